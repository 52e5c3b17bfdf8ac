// Values as people and programs write them: JSON, Python's `repr` and Node's inspect form.

const TOKEN = /(?:\bu)?(["'`])((?:\\.|(?!\1)[^\\\n])*)\1|[\p{L}\p{N}_$.]+|\S|(?<=\w)[ \t]+(?=\w)/gu;
const CLOSERS: Record<string, string> = { '(': ')', '[': ']', '{': '}' };
const SYNONYMS: Record<string, string> = { True: 'true', False: 'false', None: 'null' };
const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r' };
/** Node writes a date bare, and JSON in quotes. */
const DATE = /(?<!['"])\b\d{4}-\d\d-\d\dT[\d:.]{8,12}Z/g;
/** Node names an object's class before its brace. */
const CLASS_NAME = /(?:\[Object: null prototype\]|(?<![\w$])(?!Set|Map)[A-Z][\w$]{0,80}) (?=\{)/g;
const VALUE_CHARS = 100_000;
const MAX_DEPTH = 100;

interface Group {
  opener: string;
  items: string[][];
}

/** Whether two texts spell the same value. Quotes, spacing, trailing commas and the order of keys do not count. */
export function sameValue(a: string, b: string): boolean {
  if (a.trim() === b.trim()) return true;
  const spelling = canonical(a);
  return spelling !== undefined && spelling === canonical(b);
}

/** As `sameValue`, and a string is also the same as its bare text, which is how a program prints it. */
export function sameWhenPrinted(a: string, b: string): boolean {
  const isBare = (bare: string, quoted: string): boolean =>
    stringIn(quoted) !== undefined && [stringIn(quoted)?.trim(), quoted.trim().slice(1, -1)].includes(bare.trim());
  const areSameStrings = stringIn(a) !== undefined && stringIn(a) === stringIn(b);
  return sameValue(a, b) || areSameStrings || isBare(a, b) || isBare(b, a);
}

/** The content of a text that is one string in quotes. Node writes one of several lines as a sum of them. */
export function stringIn(text: string): string | undefined {
  const pieces = text
    .trim()
    .slice(0, VALUE_CHARS)
    .split(/(?<=\\n["'`]) \+\n */);
  const contents = pieces.map((piece) => /^(["'`])((?:\\.|(?!\1)[^\\\n])*)\1$/.exec(piece)?.[2]);
  return contents.every((content) => content !== undefined) ? contents.map(unescaped).join('') : undefined;
}

function canonical(text: string): string | undefined {
  if (text.length > VALUE_CHARS) return undefined;
  const open: Group[] = [];
  let group: Group = { opener: '', items: [[]] };
  const plain = text.trim().replace(/;$/, '').replace(DATE, '"$&"');
  for (const [token, , content] of outsideStrings(plain, CLASS_NAME).matchAll(TOKEN)) {
    const item = group.items.at(-1) ?? [];
    if (content !== undefined) item.push(JSON.stringify(unescaped(content)));
    else if (Object.hasOwn(CLOSERS, token)) {
      if (open.push(group) > MAX_DEPTH) return undefined;
      group = { opener: token, items: [[]] };
    } else if (token === CLOSERS[group.opener]) {
      const closed = written(group) + token;
      group = open.pop() ?? group;
      group.items.at(-1)?.push(closed);
    } else if (token === ',') group.items.push([]);
    // Outside brackets, the gap between two words is part of a text.
    else if (token.trim() !== '' || open.length === 0)
      item.push(Object.hasOwn(SYNONYMS, token) ? (SYNONYMS[token] ?? token) : token);
  }
  return [...open, group].map(written).join(' ');
}

function outsideStrings(text: string, unwanted: RegExp): string {
  return text
    .split(/("(?:\\.|[^\\"\n])*"|'(?:\\.|[^\\'\n])*')/)
    .map((part, index) => (index % 2 === 1 ? part : part.replace(unwanted, '')))
    .join('');
}

function written({ opener, items }: Group): string {
  // `(1,)` is a tuple and `(1)` is not.
  const hasSpareComma = items.length > (opener === '(' ? 2 : 1) && items.at(-1)?.length === 0;
  const kept = hasSpareComma ? items.slice(0, -1) : items;
  return opener + (opener === '{' ? kept.map(withBareKey).sort() : kept.map((item) => item.join(' '))).join();
}

function withBareKey([key = '', ...rest]: string[]): string {
  return [rest[0] === ':' ? key.replace(/^"([\w$]+)"$/, '$1') : key, ...rest].join(' ');
}

function unescaped(content: string): string {
  return content.replace(/\\(u[\da-f]{4}|x[\da-f]{2}|[ntr\\'"`/])/gi, (_, code: string) =>
    code.length > 1 ? String.fromCharCode(parseInt(code.slice(1), 16)) : (ESCAPES[code] ?? code),
  );
}
