import { posix } from 'node:path';
import { runInNewContext } from 'node:vm';
import { messageOf, NoticeError, orNothing } from '../../receipt/error';
import type { SourceFile } from '../../receipt/schema/request';
import type { StepInput } from '../types';
import { withShown } from './rewrite';
import { asCommonJs, withoutTypes } from './strip';
import { hasTopLevelAwait, isModule } from './module-kind';

const RELATIVE_IMPORT = /\b((?:from|import|require)\s{0,9}\(?\s{0,9})(['"])(\.\.?(?:\/[^'"\n]{0,300})?)\2/g;
const COMMON_JS = /\brequire\s*[(.]|\bmodule\.exports\b|\b__(dir|file)name\b|^export\s*=/m;
/** The parser backtracks, so hostile code could keep it busy for ever. */
const TIMEOUT_MS = 10_000;

type Transpiled = { entry: SourceFile; files: SourceFile[]; prelude?: string; imports: string[] } | { fault: string };

/** Removes the types, line for line. Each file gets a JavaScript twin, and imports lead from twin to twin. */
export function transpile(input: StepInput): Transpiled {
  try {
    return runInNewContext('build()', { build: () => twinsOf(input) }, { timeout: TIMEOUT_MS }) as Transpiled;
  } catch (error) {
    const message = messageOf(error).replace(/^Error transforming /, '');
    return { fault: error instanceof NoticeError ? message : `SyntaxError: ${message}` };
  }
}

function twinsOf({ step, code, files, prelude, imports }: StepInput): Transpiled {
  const texts = new Map(files.filter(({ path }) => /\.[cm]?ts$/.test(path)).map(({ path, text }) => [path, text]));
  const reached = new Map([[step.file, code]]);
  for (const [path, text] of reached) {
    for (const [, , , name = ''] of text.matchAll(RELATIVE_IMPORT)) {
      const target = resolved(path, name, texts)?.path;
      if (target) reached.set(target, texts.get(target) ?? '');
    }
  }
  const extension = needsModules(reached) ? '.mjs' : '.cjs';
  const twins = [...reached].map(([path, text]) => {
    const linked = text.replace(RELATIVE_IMPORT, (whole, before: string, quote: string, name: string) => {
      const target = resolved(path, name, texts);
      return target ? `${before}${quote}${target.name}${extension}${quote}` : whole;
    });
    const plain = withoutTypes(path, linked);
    const echoed = path === step.file ? withShown(plain, step) : plain;
    // After the echo, which must not see the statements that this adds.
    const runnable = extension === '.cjs' ? asCommonJs(echoed) : echoed;
    return { path: path + extension, text: `${runnable}\n//# sourceURL=${encodeURI(path)}\n` };
  });
  const plain = (text: string): string => withoutTypes('prelude', text, { keepUnusedImports: true });
  return {
    entry: twins[0] ?? { path: step.file, text: code },
    files: twins,
    prelude: prelude && plain(prelude),
    imports: imports.map((text) => orNothing(() => plain(text)) ?? ''),
  };
}

function needsModules(files: Map<string, string>): boolean {
  const texts = [...files.values()];
  const awaits = [...files].some(
    ([path, text]) => text.includes('await') && hasTopLevelAwait(withoutTypes(path, text)),
  );
  if (awaits || texts.some((text) => text.includes('import.meta'))) return true;
  return texts.some(isModule) && !texts.some((text) => COMMON_JS.test(text));
}

/** The TypeScript file that an import means. It may say `.js`, or no extension at all. */
function resolved(
  importer: string,
  name: string,
  texts: Map<string, string>,
): { name: string; path: string } | undefined {
  return [name, name.replace(/\.([cm]?)js$/, '.$1ts'), `${name}.ts`, `${name}/index.ts`]
    .map((candidate) => ({ name: candidate, path: posix.join(posix.dirname(importer), candidate) }))
    .find(({ path }) => texts.has(path));
}
