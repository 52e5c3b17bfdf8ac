import { compareClaim } from '../compare/claims';
import type { Difference } from '../compare/difference';
import type { CommentClaim, Example } from '../types';
import type { Failure } from './mismatches';
import type { Observed } from './observe';

/** The claims that are wrong, and how many were compared. */
export function checkClaims({ claims }: Example, { given }: Observed): { failures: Failure[]; compared: number } {
  const comparisons = claims.map((claim, index) => ({ claim, ...compareClaim(claim, given.get(index) ?? []) }));
  return {
    failures: comparisons.flatMap((each) => (each.result === 'differs' ? failureOf(each.claim, each.actual) : [])),
    compared: comparisons.filter(({ result }) => result !== 'unclear').length,
  };
}

function failureOf(claim: CommentClaim, value: string): Failure {
  const { line, statement, kind, text, shown } = claim;
  const [expected, actual] = [`${text || 'an error'}\n`, `${value}\n`];
  const message =
    kind === 'error' ? 'It does not raise the error in its comment.' : 'The value differs from its comment.';
  const mismatch = { line, code: statement.code, message, expected, actual };
  const correction: Difference['correction'] = () => {
    const [written = ''] = shown?.lines ?? [];
    const at = written.lastIndexOf(text);
    const isWritable = kind === 'value' && at >= 0 && !/[\x00-\x1f]|\*\/|^(?:undefined|None|nil|)$/.test(value);
    const lines = [{ text: written.slice(0, at) + value + written.slice(at + text.length) }];
    return shown && isWritable ? { shown, lines } : undefined;
  };
  const printed = { stdout: value, stderr: '', failed: false };
  return {
    mismatch,
    difference: { expected, actual, printed, correction, holdsFor: ({ stdout }) => stdout === value },
  };
}
