// Code without its comments and the insides of its strings. Each pattern takes an unclosed one to its end, and so is linear.
import { anyOf } from './patterns';

const [HASH, SLASHES, DASHES] = [/#.*/, /\/\/.*|\/\*[^]*?(?:\*\/|$)/, /--\[\[[^]*?(?:\]\]|$)|--.*/];
const ON_ONE_LINE = /"(?:\\[^]|[^"\\\n])*"?|'(?:\\[^]|[^'\\\n])*'?/;
const OVER_LINES = /"(?:\\[^]|[^"\\])*"?|'(?:\\[^]|[^'\\])*'?/;
const BACKTICKS = /`(?:\\[^]|[^`\\])*`?/;
const TRIPLE = /"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)/;
const PATTERN = /(?<=^|\n|\bp |[(,=:!&|?~[] ?)\/(?![/* >])(?:\\.|\[(?:\\.|[^\]\\\n]){0,80}\]|[^/\\\n[]){1,200}\/[a-z]*/;
const DOCUMENT = /<<[<~-]?["']?(?<end>[A-Z_]{2,20})\b[^]*?(?:\n[ \t]{0,40}\k<end>\b|$)/;
const C_LIKE = { comment: SLASHES, text: anyOf(/\bR"\([^]*?(?:\)"|$)/, TRIPLE, ON_ONE_LINE, BACKTICKS) };
const SCRIPT = { comment: anyOf(SLASHES, /^#!.*/), text: anyOf(ON_ONE_LINE, BACKTICKS, PATTERN) };
const SHELL = { comment: /(?<!\S)#.*/, text: anyOf(DOCUMENT, OVER_LINES) };
const PERL_LIKE = {
  comment: anyOf(/(?<!\$)#(?!\{).*/, /\n__(?:END|DATA)__[^]*/),
  text: anyOf(DOCUMENT, /(?:%[wiqQ]|\bq[qw]?)[[({][^\])}]{0,400}[\])}]/, OVER_LINES, PATTERN),
};

const LEXICON: Record<string, { comment: RegExp; text: RegExp }> = {
  python: { comment: /#.*/, text: new RegExp(`(?:\\b[rbfuRBFU]{1,2})?(?:${anyOf(TRIPLE, ON_ONE_LINE).source})`) },
  bash: SHELL,
  sh: SHELL,
  javascript: SCRIPT,
  typescript: SCRIPT,
  ruby: PERL_LIKE,
  perl: PERL_LIKE,
  php: { comment: anyOf(SLASHES, HASH), text: anyOf(DOCUMENT, OVER_LINES) },
  lua: { comment: DASHES, text: anyOf(/\[\[[^]*?(?:\]\]|$)/, ON_ONE_LINE) },
  sql: { comment: anyOf(DASHES, /\/\*[^]*?(?:\*\/|$)/), text: OVER_LINES },
  // An attribute counts as a comment, since its words are no names.
  rust: {
    comment: anyOf(SLASHES, /#!?\[[^\]\n]{0,200}\]/),
    text: /\bb?r#"[^]*?(?:"#|$)|\bb?r"[^"]*"?|(?:\bb)?"(?:\\[^]|[^"\\])*"?|b?'(?:\\[^']{0,9}'?|[^'\\])'/,
  },
};

const scanners = new Map<string, RegExp>();

/** Matches each comment, which is its first group, and each string. */
export function scannerFor(language: string): RegExp {
  const { comment, text: quoted } = LEXICON[language] ?? C_LIKE;
  const scanner = scanners.get(language) ?? new RegExp(`(${comment.source})|${quoted.source}`, 'g');
  scanners.set(language, scanner);
  return scanner;
}

/** A comment becomes nothing, and a string `""`. */
export function bareText(text: string, language: string): string {
  return text.replace(scannerFor(language), (_, remark?: string) => (remark === undefined ? '""' : ''));
}
