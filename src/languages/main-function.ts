const COMMENT_OR_STRING =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|R"(\w{0,16})\([^]*?(?:\)\1"|$)|`[^`]*`?|"(?:\\.|[^"\\\n])*"?|'(?:\\[^'\n]{1,9}|\\?.)'/g;

/** A declaration or a statement that stands outside every function. */
interface Item {
  /** From 0. */
  line: number;
  /** Without comments and strings. */
  text: string;
}

interface Grammar {
  /** Whether an item ends with this line, once its brackets are closed. */
  ends: RegExp;
  /** An item that cannot stand inside a function. */
  isFileScope(text: string): boolean;
  opening: string;
  closing(statements: Item[]): string;
}

const C_FUNCTION = /^(?!(?:if|for|while|switch|else|do|try|catch)\b)[^=({;]+\([^{;]*\)[^{;=]*\{/;
const C_FILE_SCOPE =
  /^(?:#\s*(?:include|endif)|template\b|namespace\b|extern\b|(?:class|struct|enum|union)\b[^=;(]*\{)/;
const GO_FUNCTION = /^func\s*(?:\w|\([^)]*\)\s*\w+\s*\()/;

const C: Grammar = {
  ends: /[;}]$|^#.*[^\\]$/,
  isFileScope: (text) => C_FILE_SCOPE.test(text) || (text.endsWith('}') && C_FUNCTION.test(text.slice(0, 500))),
  opening: 'int main() { ',
  closing: () => ';}',
};

const GO: Grammar = {
  ends: /[^,.+|&]$/,
  isFileScope: (text) => /^(?:package|import|type)\b/.test(text) || GO_FUNCTION.test(text),
  opening: 'func main() { ',
  // Go refuses a variable that is never used.
  closing(statements) {
    const lists = statements.flatMap(
      ({ text }) => /^(?:var )?(\w+(?:, ?\w+){0,9})(?: ?:=|(?<=^var .*) )/.exec(text.slice(0, 200))?.[1] ?? [],
    );
    const names = new Set(lists.flatMap((list) => list.split(/, ?/)).filter((name) => name !== '_'));
    return `${[...names].map((name) => `_ = ${name}; `).join('')}}`;
  },
};

const GRAMMARS: Record<string, Grammar> = { c: C, cpp: C, go: GO };

/**
 * C, C++ or Go whose last statements are the body of a `main`, on the same lines. Code that only defines functions is
 * left alone, since it would pass without calling them, unless all that matters is whether it compiles.
 */
export function withMain(code: string, language: string, isAboutCompiling: boolean): string {
  const grammar = Object.hasOwn(GRAMMARS, language) ? GRAMMARS[language] : undefined;
  if (!grammar) return code;
  const items = itemsOf(code, grammar);
  const rest = items.slice(items.findLastIndex(({ text }) => grammar.isFileScope(text)) + 1);
  const statements = rest.filter(({ text }) => !/^[#;]/.test(text));
  if (statements.length === 0 && !isAboutCompiling) return code;
  const lines = code.trimEnd().split('\n');
  const start = statements[0]?.line ?? lines.length;
  return [
    ...lines.slice(0, start),
    grammar.opening + lines.slice(start).join('\n'),
    grammar.closing(statements),
    '',
  ].join('\n');
}

function itemsOf(code: string, { ends }: Grammar): Item[] {
  const bare = code.replace(COMMENT_OR_STRING, (text) => (text.startsWith('/') ? '' : '""') + text.replace(/.+/g, ''));
  const items: Item[] = [];
  let open: Item | undefined;
  let depth = 0;
  for (const [line, text] of bare
    .split('\n')
    .map((one) => one.trim())
    .entries()) {
    if (!text) continue;
    if (open) open.text += ` ${text}`;
    else items.push((open = { line, text }));
    depth += text.split(/[({[]/).length - text.split(/[)}\]]/).length;
    if (depth <= 0 && ends.test(text)) open = undefined;
  }
  return items;
}
