import { basename, dirname } from 'node:path';
import { asset } from '../asset';
import { heapMiB, operand, rewritten, unitsOf } from '../plans';
import type { Environment, StepInput, Language, Plan, EnvironmentInput } from '../types';
import reportSource from './report.pl';

const MOST_PACKAGES = 200;
const PACKAGE = /^([ \t]*package[ \t]+)\w+(?=[ \t]*(?:$|;|\/[/*]))/m;
const IMPORT = /^import +(?:([\w.]+) +)?"([^"\n]{1,300})"$/;
const COMMENT_OR_STRING = /\/\/.*|\/\*[^]*?(?:\*\/|$)|`[^`]*`?|(["'])(?:\\.|(?!\1)[^\\\n])*\1?/g;

export function planGo(input: StepInput): Plan {
  // Imports reach only their own file, so a prelude is one more file of the package.
  const prelude = input.prelude
    ? [{ path: input.step.file.replace(/[^/]*$/, 'prelude.go'), text: inMain(input.prelude) }]
    : [];
  const [own = '', ...others] = unitsOf(inSameFolder(input), ['.go'], /^func main\(|^func Test/m);
  const units = [...others, ...prelude.map(({ path }) => path)];
  const text = inMain(input.code, importsUsed(input));
  if (input.step.tests) {
    // Go looks for tests only in a file with this ending. The directive keeps the block's own name in messages.
    const path = input.step.file.replace(/(_test)?(\.go)?$/, '_test.go');
    const report = asset('go-report.pl', reportSource);
    return {
      compile: [input.program, 'test', '-c', '-vet=off', '-o', input.binary, operand(path), ...units],
      run: ['perl', report.path, input.binary],
      files: [{ path, text: `/*line ${basename(input.step.file)}:1:1*/${text}` }, ...prelude],
      assets: [report],
    };
  }
  return {
    compile: [input.program, 'build', '-o', input.binary, own, ...units],
    run: [input.binary],
    files: [...rewritten(input, text), ...prelude],
  };
}

function inSameFolder(input: StepInput): StepInput {
  return { ...input, companions: input.companions.filter(({ path }) => dirname(path) === dirname(input.step.file)) };
}

/** Go builds a package of any other name into an archive, which cannot be started. */
function inMain(code: string, imports: string[] = []): string {
  const rest = ['main', ...imports].join('; ');
  return PACKAGE.test(code) ? code.replace(PACKAGE, (_, start: string) => start + rest) : `package ${rest}; ${code}`;
}

/** Go refuses an import that a file does not use, or has already. */
function importsUsed({ code, imports }: StepInput): string[] {
  const used = new Set(code.replace(COMMENT_OR_STRING, ' ').match(/(?<![\w.])\w+(?=\.)/g));
  return imports.filter((statement) => {
    const [, alias, path] = IMPORT.exec(statement) ?? [];
    if (!path || code.includes(`"${path}"`)) return false;
    const folder = path.replace(/[/.]v\d+$/, '').replace(/.*\//, '');
    return alias === '.' || alias === '_' || (alias ? [alias] : folder.split(/[-.]/)).some((name) => used.has(name));
  });
}

export function goEnvironment({ limits, seeded }: EnvironmentInput): Environment {
  return {
    env: {
      GOMEMLIMIT: `${heapMiB(limits.memoryBytes)}MiB`,
      GOMAXPROCS: String(Math.ceil(limits.cpus)),
      // Otherwise a go.mod can ask for another Go to be downloaded.
      GOTOOLCHAIN: 'local',
      ...(seeded && { GODEBUG: 'randautoseed=0' }),
    },
  };
}

/** Builds the packages of the standard library that the code names. Any other quoted word is dropped. */
export const goCache: Language['cache'] = {
  variable: 'GOCACHE',
  usedBy: /\bgo +(build|run|test|vet|install)\b/,
  fill(program, sources) {
    const imports = sources.matchAll(/(?:^|\bimport|[(;])[ \t]*(?:[\w.]+[ \t]+)?"([a-z][a-z0-9]*(?:\/[a-z0-9]+)*)"/gm);
    const names = new Set(Array.from(imports, ([, name = '']) => name).filter((name) => !name.startsWith('cmd')));
    if (names.has('testing')) names.add('testing/internal/testdeps');
    const script = `go=$1; shift
      for name; do shift; ls "$GOROOT/src/$name"/*.go >/dev/null 2>&1 && set -- "$@" "$name"; done
      exec "$go" build runtime "$@"`;
    return ['sh', '-c', script, 'sh', program, ...[...names].slice(0, MOST_PACKAGES)];
  },
};
