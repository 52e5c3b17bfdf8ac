// Code that checks itself: tests, assertions and types.
import type { Claim } from '../../receipt/schema/reading';
import { clip } from '../content/lines';
import { TYPE_ERROR } from '../content/noise';
import { anyOf } from '../content/patterns';
import { isShell } from '../content/tags';
import { bareText } from '../content/tokens';
import { outlineOf, roleOf } from './statements';

const SCRIPT_TESTS = /^[ \t]{0,40}(?:(?:describe|it|test)(?:\.\w+){0,2}\((?:""|\[)|(?:await )?expect\()/m;
/** Tests that only a runner would start. */
const TESTS: Record<string, RegExp> = {
  python: /^(?:async )?def test\w*\(|^class (?:Test\w*[(:]|\w+\([\w.]*TestCase\))/m,
  javascript: SCRIPT_TESTS,
  typescript: SCRIPT_TESTS,
  go: /^func Test\w*\(\w+ \*testing\.T\)/m,
};
const STARTS_ITS_TESTS = /\b(?:unittest|pytest)\.main\(|^(?: {4})?test\w*\((?!""|\[)|^func main\(/m;
const ASSERTS =
  /\b(?:(?:static_)?assert\w*(?:!?\(|\.\w+\(| [^=\s])|expect\(.*\)\s{0,40}\.(?:to|not|re)|pytest\.raises\()|\bt\.(?:Error|Fatal|Fail)|@Test\b/;
/** Then the assertions state the fault, and not what should be. */
const SAYS_IT_PASSES = /\b(?:this (?:test|assert\w*)|currently) passes\b|\bpasses,? but\b/i;
const SAYS_TYPE_ERROR =
  /\btype[- ](?:check\w* )?errors?\b|\b(?:typescript|ts|tsc|compiler?) (?:errors?|complains)\b|(?:\bnot|n['’]t|fails? to) (?:type-?check|compile)\b/i;
const ASKS_FOR_REFUSAL = anyOf(
  /\b(?:[Ss]hould|must) (?:be (?:disallowed|rejected|forbidden|prohibited|refused|an? (?:[\w-]+ )?error)|fail|throw|raise)\b/,
  /\b(?:[Ss]hould|must)(?: not|n['’]t) (?:compile|be (?:allowed|accepted|permitted))\b/,
  /^\W*(?:[Dd]isallow|[Rr]eject|[Ff]orbid|[Pp]rohibit) /,
);

export function holdsTests(code: string, language: string): boolean {
  const bare = TESTS[language] ? bareText(code, language) : '';
  return TESTS[language]?.test(bare) === true && !STARTS_ITS_TESTS.test(bare);
}

/** A test that asserts nothing may only be there to show how the runner behaves, unless the report says that it fails. */
export function claimsToPass(code: string, language: string, isTests: boolean, words: string): boolean {
  const lines = /assert|expect|raises|testing|@Test/.test(code) ? bareText(code, language).split('\n') : [];
  const asserts = !isShell(language) && lines.some((line) => ASSERTS.test(clip(line)));
  const told = `${words}\n${code}`;
  if (SAYS_IT_PASSES.test(told) && !/\bfail/i.test(told)) return false;
  return (
    (asserts && (isTests || !endsByShowing(code, language))) ||
    (isTests && /\btests? fails?\b|\bfailing test/i.test(words))
  );
}

/** Assertions that lead up to a printed result only guard the way to it. */
function endsByShowing(code: string, language: string): boolean {
  const last = outlineOf(code, language).statements.at(-1);
  return last !== undefined && roleOf(last) === 'prints' && !/["'`]/.test(last.code) && !ASSERTS.test(clip(last.code));
}

/** A title that asks for the code to be refused. That it runs is then the fault, and an error is the fix. */
export function refusalWanted(title: string): Claim | undefined {
  return ASKS_FOR_REFUSAL.test(title) ? { stance: 'expected', kind: 'error', text: '', from: 'title' } : undefined;
}

/** The claim of a type error: one of those that were found, or else one from the report's words. */
export function typeErrorAmong(claims: Claim[], words: string): Claim | undefined {
  const errors = claims.filter(({ kind, stance }) => kind === 'error' && stance === 'actual');
  const shown = errors.find(({ text }) => TYPE_ERROR.test(text) || /^Type '/.test(text));
  if (shown ?? errors.some(({ text }) => text !== '')) return shown;
  if (!TYPE_ERROR.test(words) && !SAYS_TYPE_ERROR.test(words)) return undefined;
  return errors[0] ?? { stance: 'actual', kind: 'error', text: /\bTS\d{4,5}\b/.exec(words)?.[0] ?? '', from: 'prose' };
}
