import { anyOf, inOrder } from '../content/patterns';
import { type Continuation, scriptContinuation, shellContinuation, sqlContinuation } from './continuation';

/** One kind of interactive session. */
export interface Dialect {
  language: string;
  /** Matches the prompt and the one space after it. */
  prompt: RegExp;
  /** The prompt of a statement's later lines. */
  more?: RegExp;
  /** A further statement that was pasted with the first, so it got no prompt. */
  pasted?: RegExp;
  /** What the session puts before a value, which a replay does not print. */
  valueMark?: RegExp;
  /** Other text starts lines the same way, so the first line or the fence's tag must speak for it. */
  ambiguous?: true;
  /** Its prompt counts only in a block that starts like this. */
  opening?: RegExp;
  continuation(): Continuation;
}

/** A copy from a web page may have made it non-breaking. */
const SPACE = /[ \xa0]|$/;
const spaced = (mark: RegExp): RegExp => inOrder(mark, SPACE);

const hashed = (): Continuation => scriptContinuation('#');
const slashed = (): Continuation => scriptContinuation('//');

/** `me@host:~/dir$`, `[me@host dir]#`, `me@host dir %`, `bash-5.2$`, `~/dir $` and `➜  dir git:(main)`. */
const LONG_SHELL_PROMPT = inOrder(
  /^(?:\([\w.-]{1,40}\) ?)?/,
  anyOf(
    /\[?[\w.-]{1,40}@[\w.-]{1,60}(?:[: \]][^$#%\n]{0,120})?[$#%]|\[\d{1,5}\] [$%]/,
    /(?:ba|z)?sh(?:-[\d.]{1,8}[$#]|>)|[a-z][\w-]{1,20}(?: [~/][\w./-]{0,80})?\$/,
    /[\w.-]{1,40}:[\w~./-]{1,80} [\w.-]{1,40}\$|[~/][\w./-]{0,120}(?: ?[$#❯]| %)/,
    /[\w.@-]{1,60}:(?:~|~?\/[\w./-]{1,80})>/,
    // The arrow of a Powerline font.
    /.{0,120}\ue0b0/,
    /➜ {1,2}[\w.~-]{1,60}(?: git:\([^)]{1,80}\))?(?: ✗)?/,
  ),
  SPACE,
);

/** Those of PostgreSQL, ClickHouse and DuckDB. Code and logs start lines in the same ways. */
const SHORT_SQL_PROMPT = spaced(/^[a-z]\w{0,40}=[*!]?[#>]|^(?:[\w.-]{1,60} )?:\)|^(?:memory )?D/);
const SQL_STATEMENT = /\(?\s{0,9}(?:select|create|insert|with|from|set|pragma|begin|drop)\s[^;]{1,2000};/;
const SQL = {
  language: 'sql',
  more: spaced(/^ {0,4}(?:\.\.\.|-)>|^[a-z]\w{0,40}[-(][*!]?[#>]|^·/),
  pasted: /^(?:select|insert|create|update|delete|drop|alter|pragma|with|begin|commit)\b.*[;(]$/i,
  continuation: sqlContinuation,
};

/** The first whose prompt starts a line is the block's dialect. */
export const DIALECTS: readonly Dialect[] = [
  {
    language: 'python',
    prompt: /^>>>>?(?:[ \xa0]|$|(?=[A-Za-z_]))/,
    more: spaced(/^(?:\.{3,4}|…)/),
    continuation: hashed,
  },
  {
    language: 'python',
    prompt: spaced(/^In[ \xa0]?\[[\d ]{0,6}\]:/),
    more: spaced(/^ {0,12}\.{3,8}:/),
    valueMark: spaced(/^Out ?\[\d{0,6}\]:/),
    continuation: hashed,
  },
  {
    language: 'ruby',
    prompt: spaced(
      /^(?:irb\([^)]{1,40}\):\d+(?::0)?>|(?:\[\d+\] )?pry\([^)]{1,40}\)>|(?:(?:j?ruby-)?\d\.\d\.\d[\w.-]{0,9} :\d+|:\d{3}) >)/,
    ),
    more: spaced(
      /^(?:irb\([^)]{1,40}\):\d+(?::\d+)?[*>"']|(?:\[\d+\] )?pry\([^)]{1,40}\)\*|(?:\d\.\d\.\d[\w-]{0,9} :\d+|:\d{3})\?>)/,
    ),
    valueMark: /^[ \xa0]?=>[ \xa0]/,
    continuation: hashed,
  },
  {
    ...SQL,
    prompt: spaced(
      /^(?:sqlite|turso|limbo|mysql|duckdb|MariaDB \[[\w()]{1,60}\]|\w{1,40}@[\w.-]{1,60}:\d{2,5}\/[\w/]{0,80})>/,
    ),
  },
  { ...SQL, prompt: SHORT_SQL_PROMPT, opening: new RegExp(inOrder(SHORT_SQL_PROMPT, SQL_STATEMENT), 'i') },
  { language: 'php', prompt: spaced(/^php >/), more: spaced(/^php [{('"]/), continuation: slashed },
  {
    language: 'bash',
    prompt: spaced(/^(?:\([\w.-]{1,40}\) ?)?(?:\$>?|❯{1,3}|λ)/),
    more: spaced(/^>/),
    continuation: shellContinuation,
  },
  { language: 'bash', prompt: LONG_SHELL_PROMPT, more: spaced(/^>/), continuation: shellContinuation },
  {
    language: 'javascript',
    prompt: spaced(/^>/),
    more: spaced(/^(?:\.{3,9}|\|)/),
    ambiguous: true,
    continuation: slashed,
  },
  { language: 'lua', prompt: spaced(/^>/), more: spaced(/^>>/), ambiguous: true, continuation: hashed },
  {
    language: 'ruby',
    prompt: spaced(/^>>?/),
    more: spaced(/^\?>/),
    valueMark: /^=>[ \xa0]/,
    ambiguous: true,
    continuation: hashed,
  },
  { language: 'php', prompt: spaced(/^>/), valueMark: /^=[ \xa0]/, ambiguous: true, continuation: slashed },
  { language: 'python', prompt: /^>>(?:[ \xa0]|$|(?=[a-z]))/, ambiguous: true, continuation: hashed },
  {
    language: 'bash',
    prompt: /^\$(?:[ \xa0]|$|(?=\.\/|[a-z][\w-]+ --?[a-z]))/,
    ambiguous: true,
    continuation: shellContinuation,
  },
  { language: 'bash', prompt: spaced(/^[%>]/), ambiguous: true, continuation: shellContinuation },
];
