import { assess, missesExpectation, type Runs } from '../answer/answer';
import type { Proof } from './types';

/** The answer for a pull request's base and head, in the words of the check, and whether the check passes. */
export function outcomeOf(receipt: Runs): Pick<Proof, 'outcome' | 'passes'> {
  const { result, reason, sides } = assess(receipt);
  const [base, head] = sides;
  if (result === 'fixed') return { outcome: result, passes: true };
  if (result === 'broken' || result === 'unchanged') return { outcome: result, passes: false };
  if (reason === 'varies') return { outcome: 'unsteady', passes: false };
  const mendsSetup = base?.reason === 'setup-failed' && reason === 'setup-failed' && head?.reason !== 'setup-failed';
  if (!head || !(result === 'changed' || mendsSetup)) return { outcome: 'not-checked', passes: false };
  if (head.word === 'reproduces' || missesExpectation(head)) return { outcome: 'changed', passes: false };
  return head.own && base?.word !== 'reproduces'
    ? { outcome: 'not-checked', passes: false }
    : { outcome: 'changed', passes: true };
}
