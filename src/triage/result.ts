import { answerOf } from '../answer/answer';
import type { Receipt } from '../receipt/schema/receipt';
import type { Row } from './types';

/** What a triage receipt shows. Its last run is on the default branch. */
export function triagedFrom(receipt: Receipt): Omit<Row, 'number' | 'file' | 'title'> {
  const { request, bisect, search } = receipt;
  const { result, reason, runs } = answerOf(receipt);
  const undone = search?.outOfTime ?? (bisect?.left?.reason === 'budget' || undefined);
  const landing = { pullRequest: bisect?.pullRequest, release: bisect?.release, undone };
  if (result === 'cannot-tell' && runs.at(-1) !== 'reproduces') return { result, reason, undone };
  if (runs.at(-1) !== 'reproduces') {
    return runs[0] === 'reproduces' ? { result, fixedIn: bisect?.commit, ...landing } : { result, undone };
  }
  if (runs.length > 1 && runs[0] === 'reproduces')
    return { result: 'reproduces', since: request.variants[0]?.label, undone };
  // At a parent where the code fails in another way, the fault may have been there already.
  const isShown = runs[0] === 'does-not-reproduce' && bisect?.commit;
  return isShown ? { result: 'reproduces', brokeIn: bisect.commit, ...landing } : { result: 'reproduces', undone };
}
