import { basename, dirname, join } from 'node:path';
import type { SourceFile } from '../../receipt/schema/request';
import { asset, LIB } from '../asset';
import { heapMiB, rewritten, unitsOf } from '../plans';
import type { Environment, StepInput, Plan, EnvironmentInput } from '../types';
import { blanked, inTextOrder, type Outline, outlineOf } from './outline';
import { hasLooseTests, type Tested, withTestMain } from './tests';

const PACKAGE = /^[ \t]*package\s+([\w.]+)\s*;/m;
const MODIFIERS = /^(?:[a-z-]{5,10}\s+){0,4}?(?=class|@?interface|enum|record)/;
const IMPORT = /^\s*(import|package)\s[^;]*;/;
/** One collector thread and no statistics file: a JVM starts faster, and within the limit on processes. */
const LEAN = ['-XX:+UseSerialGC', '-XX:-UsePerfData'];
/** Puts a folder before the class path, which a project may have set. */
const ON_CLASS_PATH = ['sh', '-c', 'classes=$1; shift; exec "$0" -cp "$classes:${CLASSPATH:-.}" "$@"'];
/** What jshell imports. Loose code with no import of its own was written for it, or cut from a longer file. */
const USUAL_IMPORTS = 'io math net nio.file util util.concurrent util.function util.regex util.stream'
  .split(' ')
  .map((name) => `import java.${name}.*;`)
  .join('');

export function javaFile(code: string): string {
  const { publicName, mainName } = outlineOf(code);
  return `${(publicName ?? mainName?.split('$')[0] ?? '').slice(0, 60) || 'Main'}.java`;
}

export function planJava(input: StepInput): Plan {
  const code = withLegalPackage(input.code);
  const tested = asTests(code, input.prelude);
  const text = withImports(withOnePublicType(tested?.text ?? withClass(code)), input.prelude);
  const { publicName, mainName, firstName } = outlineOf(text);
  const entry = [PACKAGE.exec(text)?.[1], mainName ?? firstName].filter(Boolean).join('.');
  const [own = '', ...others] = unitsOf(
    { ...input, companions: input.companions.filter(isUnit) },
    ['.java'],
    /\bvoid\s+main\s*\(/,
  );
  const fileName = javaFile(text);
  const copy = publicName && basename(own) !== fileName ? asset(fileName, text) : undefined;
  const java = join(dirname(input.program), 'java');
  const options = [...LEAN, '-XX:TieredStopAtLevel=1'].map((option) => `-J${option}`);
  return {
    compile: [input.program, ...options, '-g', '-encoding', 'UTF-8', '-d', input.binary, copy?.path ?? own, ...others],
    run: [
      ...ON_CLASS_PATH,
      java,
      input.binary,
      ...LEAN,
      ...(tested ? ['-ea'] : []),
      `-Xmx${heapMiB(input.limits.memoryBytes)}m`,
      entry,
    ],
    files: rewritten(input, text),
    assets: copy && [copy],
    fault: tested?.fault,
  };
}

/** A shell's `java` is sized by a script in front of it, since the JVM announces on stderr any option in a variable. */
export function javaEnvironment({ limits }: EnvironmentInput): Environment {
  const sizes = `-XX:MaxRAM=${heapMiB(limits.memoryBytes)}m -XX:MaxRAMPercentage=100.0 -XX:MinRAMPercentage=100.0`;
  const script = asset('java/java', `#!/bin/sh\nexec "$JAVA_HOME/bin/java" ${sizes} "$@"\n`);
  return { env: {}, assets: [script], path: [`${LIB}/java`] };
}

/** A file that declares no type is a quoted piece of one. */
function isUnit({ path, text }: SourceFile): boolean {
  return path.endsWith('.java') && outlineOf(text).types.size > 0;
}

/** Reporters hide their package's name behind `my.package`, which is a keyword. */
function withLegalPackage(code: string): string {
  return code.replace(PACKAGE, (line) => line.replace(/(?<=\.|package\s{1,9})package\b/g, 'package_'));
}

/** Several files may be pasted as one. The type with `main` stays public, or else the first does. */
function withOnePublicType(code: string): string {
  const { types, mainName, publicName } = outlineOf(code);
  const modifiersOf = (start = code.length): string => MODIFIERS.exec(code.slice(start, start + 60))?.[0] ?? '';
  const entry = mainName?.split('$')[0] ?? '';
  const kept = modifiersOf(types.get(entry)?.start).includes('public') ? entry : publicName;
  return atEachType(code, types, (rest, name) =>
    name === kept ? rest : rest.replace(MODIFIERS, (words) => words.replace('public', '      ')),
  );
}

/** Changes the text from the start of each top-level type up to that of the next. */
function atEachType(code: string, types: Outline['types'], change: (rest: string, name: string) => string): string {
  const all = inTextOrder(types);
  const parts = all.map(([name, { start }], index) => change(code.slice(start, all[index + 1]?.[1].start), name));
  return code.slice(0, all[0]?.[1].start) + parts.join('');
}

/** Loose tests get a class. One that stood beside them was written to stand alone, which inside ours takes `static`. */
function asTests(code: string, prelude = ''): Tested | undefined {
  const outline = outlineOf(code);
  if (outline.mainName !== undefined || !hasLooseTests(outline)) return withTestMain(code, prelude, false);
  const asStatic = (rest: string): string => (MODIFIERS.exec(rest)?.[0].includes('static') ? rest : `static ${rest}`);
  return withTestMain(wrapped(atEachType(code, outline.types, asStatic), ''), prelude, true);
}

/** Loose methods get a class round them, and loose statements a `main` too, on the same lines. */
function withClass(code: string): string {
  const { mainName, firstName, hasLooseCall } = outlineOf(code);
  if (mainName || (mainName === undefined && firstName && !hasLooseCall)) return code;
  return wrapped(code, mainName === undefined ? 'public static void main(String[] args) throws Throwable { ' : '');
}

function wrapped(code: string, main: string): string {
  const lines = code.split('\n');
  const start = lines.findLastIndex((line) => IMPORT.test(line)) + 1;
  const body = `${start === 0 ? USUAL_IMPORTS : ''}class Main { ${main}${lines.slice(start).join('\n')}`;
  return [...lines.slice(0, start), body, main ? '}}' : '}'].join('\n');
}

/** A prelude is imports, which fit on the line of the package, or else on the first. */
function withImports(code: string, prelude = ''): string {
  const imports = blanked(prelude).replace(/\s+/g, ' ');
  return PACKAGE.test(code) ? code.replace(PACKAGE, (line) => line + imports) : imports + code;
}
