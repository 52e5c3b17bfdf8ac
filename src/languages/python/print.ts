const COMMENT_OR_STRING = /#.*|("""|''')(?:\\[^]|[^\\])*?(?:\1|$)|(["'])(?:\\[^]|(?!\2)[^\\\n])*\2?/g;
const PRINT_STATEMENT = /(?<=(?:^|[;:])[ \t]{0,80})print(?=[ \t]*(?:$|["'#]|>>)|[ \t]+[^\s(=.,)\]}])/gm;

/** Python 2's `print` statements as calls, on the same lines. */
export function withPrintCalls(code: string): string {
  const masked = code.replace(COMMENT_OR_STRING, (text) => (text.startsWith('#') ? '#' : '"').repeat(text.length));
  let [text, done] = ['', 0];
  for (const { index } of masked.matchAll(PRINT_STATEMENT)) {
    if (index < done) continue;
    const start = index + 'print'.length;
    const values = code.slice(start, endOfStatement(masked, start)).trimEnd();
    text += `${code.slice(done, start)}(${asArguments(values.trimStart())})`;
    done = start + values.length;
  }
  return text + code.slice(done);
}

function endOfStatement(masked: string, start: number): number {
  let [end, depth] = [start, 0];
  for (; end < masked.length; end++) {
    const character = masked.charAt(end);
    if ('([{'.includes(character)) depth++;
    if (')]}'.includes(character)) depth--;
    if (depth <= 0 && '#;\n'.includes(character) && masked[end - 1] !== '\\') break;
  }
  return end;
}

function asArguments(statement: string): string {
  const [redirection = '', file] = /^>> ?([\w.]+),? */.exec(statement) ?? [];
  const values = statement.slice(redirection.length);
  const line = values.endsWith(',') ? `${values} end=' '` : values;
  return [line, file && `file=${file}`].filter(Boolean).join(', ');
}
