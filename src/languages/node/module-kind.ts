// Whether JavaScript is a module. This names every file, so it does without a parser, which is slow to load.
const IMPORT_OR_EXPORT = /^[ \t]*(import(\s+[\w$]|\s*[{*'"])|export(\s+[a-z]|\s*[{*]))|\bimport\.meta\b/m;
/** An escape outside a string is in a regular expression, where it may be a bracket or a quote. */
const COMMENT_OR_STRING = /\\.|\/\/.*|\/\*[^]*?(?:\*\/|$)|`(?:\\[^]|[^\\`])*`?|(["'])(?:\\.|(?!\1)[^\\\n])*\1?/g;
/** The two keywords, brackets, and what ends an expression. A line end does not, where the next line goes on with it. */
const TOKEN = /(?<![\w$.])(?:async(?=[\s(*])|await(?=[\s(]))|[()[\]{},;]|(?<!=>|\n)\n(?!\s{0,80}[{.?:&|])/g;

export function isModule(code: string): boolean {
  return IMPORT_OR_EXPORT.test(bare(code)) || hasTopLevelAwait(code);
}

/** Whether an `await` stands outside every async function. */
export function hasTopLevelAwait(code: string): boolean {
  let depth = 0;
  /** How many brackets were open where the outermost async function began. */
  let start: number | undefined;
  for (const [token] of code.includes('await') ? bare(code).matchAll(TOKEN) : []) {
    if (token === 'await' && start === undefined) return true;
    if (token === 'async') start ??= depth;
    else if ('([{'.includes(token)) depth++;
    else if (')]}'.includes(token) ? --depth < (start ?? 0) : token !== 'await' && depth === start) start = undefined;
  }
  return false;
}

/** CommonJS cut from the inside of an async function. As a file it is neither CommonJS nor a module. */
export function awaitsAndRequires(code: string): boolean {
  return /\brequire\(/.test(code) && hasTopLevelAwait(code) && !IMPORT_OR_EXPORT.test(bare(code));
}

/** Without comments and the insides of strings. A template keeps that it awaits. */
function bare(code: string): string {
  return code.replace(COMMENT_OR_STRING, (text) => {
    if (text.startsWith('/')) return '';
    return text.startsWith('`') && /\$\{\(?await /.test(text) ? "(await '')" : "''";
  });
}
