import { compareClaim } from '../compare/claims';
import type { CommentClaim, Correction, Example } from '../types';
import type { Failure } from './mismatches';
import type { Observed } from './observe';

/** No value at all is more likely a fault than a new result. The others would break the comment. */
const NOT_WRITABLE = /^(?:undefined|None|nil|)$|[\x00-\x1f]|\*\//;

/** The claims that are wrong, and how many were compared. */
export function checkClaims({ claims }: Example, { given }: Observed): { failures: Failure[]; compared: number } {
  const comparisons = claims.map((claim, index) => ({ claim, ...compareClaim(claim, given.get(index) ?? []) }));
  return {
    failures: comparisons.flatMap((each) => (each.result === 'differs' ? failureOf(each.claim, each.actual) : [])),
    compared: comparisons.filter(({ result }) => result !== 'unclear').length,
  };
}

function failureOf(claim: CommentClaim, value: string): Failure {
  const { line, statement, kind, text, lines, results } = claim;
  const [expected, actual] = [
    `${(results > 1 ? lines.slice(0, results).join('\n') : text) || 'an error'}\n`,
    `${value}\n`,
  ];
  const message =
    kind === 'error' ? 'It does not raise the error in its comment.' : 'The value differs from its comment.';
  const mismatch = { line, code: statement.code, message, expected, actual };
  const correction = (): Correction | undefined =>
    kind === 'value' && !NOT_WRITABLE.test(value) ? claim.correction(value) : undefined;
  const printed = { stdout: value, stderr: '', failed: false };
  return {
    mismatch,
    difference: { expected, actual, printed, correction, holdsFor: ({ stdout }) => stdout === value },
  };
}
