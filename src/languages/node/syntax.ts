import { parse, type Program } from 'acorn';
import { base, simple } from 'acorn-walk';
import { orNothing } from '../../receipt/error';

const IMPORT_OR_EXPORT = /^[ \t]*(import(\s+[\w$]|\s*[{*'"])|export(\s+[a-z]|\s*[{*]))|\bimport\.meta\b/m;
const COMMENT_OR_STRING = /\/\/.*|\/\*[^]*?(?:\*\/|$)|`(?:\\[^]|[^\\`])*`?|(["'])(?:\\.|(?!\1)[^\\\n])*\1?/g;

export function isModule(code: string): boolean {
  return IMPORT_OR_EXPORT.test(bare(code)) || hasTopLevelAwait(code);
}

/** In code that does not parse, any `await` counts unless there is an async function that could hold it. */
export function hasTopLevelAwait(code: string): boolean {
  if (!/\bawait\b/.test(code)) return false;
  const nodes = parsed(code);
  if (nodes.length === 0) return /\bawait[\s(]/.test(bare(code)) && !/\basync\b/.test(bare(code));
  let found = false;
  const visitors = {
    AwaitExpression: () => (found = true),
    ForOfStatement: (loop: { await: boolean }) => (found ||= loop.await),
  };
  // The walk takes more stack than the parser does.
  orNothing(() => nodes.forEach((node) => simple(node, visitors, { ...base, Function: () => undefined })));
  return found;
}

/** CommonJS cut from the inside of an async function. As a file it is neither CommonJS nor a module. */
export function awaitsAndRequires(code: string): boolean {
  return /\brequire\(/.test(code) && hasTopLevelAwait(code) && !IMPORT_OR_EXPORT.test(bare(code));
}

/** The top-level statements. None for code that does not parse: Node then says what is wrong with it. */
export function parsed(code: string): Program['body'] {
  const options = { ecmaVersion: 'latest', locations: true, allowReturnOutsideFunction: true } as const;
  const as = (sourceType: 'module' | 'script'): Program | undefined =>
    orNothing(() => parse(code, { ...options, sourceType }));
  return (as('module') ?? as('script'))?.body ?? [];
}

function bare(code: string): string {
  return code.replace(COMMENT_OR_STRING, (text) => (text.startsWith('/') ? '' : "''"));
}
