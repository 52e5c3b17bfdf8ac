import { basename, dirname, join } from 'node:path';
import { asset, LIB } from './asset';
import { heapMiB, rewritten, unitsOf } from './plans';
import type { Environment, Job, Plan, Situation } from './types';

const COMMENT_OR_STRING = /\/\/.*|\/\*[^]*?(?:\*\/|$)|"""[^]*?(?:"""|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])'/g;
const LANDMARK =
  /\b(?<isPublic>public\s+(?:[a-z-]+\s+){0,3})?(?<!\.)(?:class|interface|enum|record)\s+(?<name>[\p{L}_$][\p{L}\p{N}_$]*)|(?<main>\bvoid\s+main\s*\()|(?<call>\)\s*;)|[{}]/gu;
const PACKAGE = /^[ \t]*package\s+([\w.]+)\s*;/m;
const IMPORT = /^\s*(import|package)\s[^;]*;/;
/** One collector thread and no statistics file: a JVM starts faster, and within the limit on processes. */
const LEAN = ['-XX:+UseSerialGC', '-XX:-UsePerfData'];
/** What jshell imports. Loose code with no import of its own was written for it, or cut from a longer file. */
const USUAL_IMPORTS = 'io math net nio.file util util.concurrent util.function util.regex util.stream'
  .split(' ')
  .map((name) => `import java.${name}.*;`)
  .join('');

interface Outline {
  /** The top-level public type, which the file must be named after. */
  publicName?: string;
  /** The binary name of the type that has `main`. Empty when `main` is in no type. */
  mainName?: string;
  firstName?: string;
  /** A call stands outside every type. */
  hasLooseCall?: boolean;
}

export function javaFile(code: string): string {
  const { publicName, mainName } = outlineOf(code);
  return `${(publicName ?? mainName?.split('$')[0] ?? '').slice(0, 60) || 'Main'}.java`;
}

export function planJava(job: Job): Plan {
  const text = withImports(withClass(job.code), job.prelude);
  const { publicName, mainName, firstName } = outlineOf(text);
  const entry = [PACKAGE.exec(text)?.[1], mainName ?? firstName].filter(Boolean).join('.');
  const [own = '', ...others] = unitsOf(job, ['.java'], /\bvoid\s+main\s*\(/);
  const fileName = javaFile(text);
  const copy = publicName && basename(own) !== fileName ? asset(fileName, text) : undefined;
  const java = join(dirname(job.program), 'java');
  const options = [...LEAN, '-XX:TieredStopAtLevel=1'].map((option) => `-J${option}`);
  return {
    compile: [job.program, ...options, '-g', '-encoding', 'UTF-8', '-d', job.binary, copy?.path ?? own, ...others],
    run: [java, ...LEAN, `-Xmx${heapMiB(job.limits.memoryBytes)}m`, '-cp', `${job.binary}:.`, entry],
    files: rewritten(job, text),
    assets: copy && [copy],
  };
}

/** A shell's `java` is sized by a script in front of it, since the JVM announces on stderr any option in a variable. */
export function javaEnvironment({ limits }: Situation): Environment {
  const sizes = `-XX:MaxRAM=${heapMiB(limits.memoryBytes)}m -XX:MaxRAMPercentage=100.0 -XX:MinRAMPercentage=100.0`;
  const script = asset('java/java', `#!/bin/sh\nexec "$JAVA_HOME/bin/java" ${sizes} "$@"\n`);
  return { env: {}, assets: [script], path: [`${LIB}/java`] };
}

function outlineOf(code: string): Outline {
  const outline: Outline = {};
  const open: (string | undefined)[] = [];
  let declared: string | undefined;
  for (const { 0: text, groups = {} } of code.replace(COMMENT_OR_STRING, ' ').matchAll(LANDMARK)) {
    if (groups.name) {
      declared = groups.name;
      outline.firstName ??= declared;
      if (groups.isPublic && open.length === 0) outline.publicName ??= declared;
    } else if (groups.main) {
      outline.mainName ??= open.filter(Boolean).join('$');
    } else if (groups.call) {
      outline.hasLooseCall ||= open.length === 0;
    } else if (text === '{') {
      open.push(declared);
      declared = undefined;
    } else open.pop();
  }
  return outline;
}

/** Loose methods get a class round them, and loose statements a `main` too, on the same lines. */
function withClass(code: string): string {
  const { mainName, firstName, hasLooseCall } = outlineOf(code);
  if (mainName || (mainName === undefined && firstName && !hasLooseCall)) return code;
  const lines = code.split('\n');
  const start = lines.findLastIndex((line) => IMPORT.test(line)) + 1;
  const main = mainName === undefined ? 'public static void main(String[] args) throws Throwable { ' : '';
  const body = `${start === 0 ? USUAL_IMPORTS : ''}class Main { ${main}${lines.slice(start).join('\n')}`;
  return [...lines.slice(0, start), body, main ? '}}' : '}'].join('\n');
}

/** A prelude is imports, which fit on the line of the package, or else on the first. */
function withImports(code: string, prelude = ''): string {
  const imports = prelude.replace(COMMENT_OR_STRING, '').replace(/\s+/g, ' ');
  return PACKAGE.test(code) ? code.replace(PACKAGE, (line) => line + imports) : imports + code;
}
