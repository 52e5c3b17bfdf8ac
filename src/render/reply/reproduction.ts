import { errorIn } from '../../languages/errors';
import { compareClaims } from '../../answer/match/compare';
import type { Comparison } from '../../answer/match/types';
import type { Run } from '../../receipt/schema/run';
import { diffText } from '../format/diff';
import { type Block, code, type Line, listing, say, strong } from '../format/document';
import type { Runs } from './groups';
import { shortened } from '../format/text';

const ERROR_CHARS = 200;
const SHOWN_DIFFERENCES = 3;

/** How a run stands to what the reporter saw, and to what they wanted. */
interface Standing {
  same: Comparison[];
  others: Comparison[];
  /** The first expectation that was missed, or else the first that was met. */
  expected?: Comparison;
  /** The report shows several results for one piece of code, as on two versions, and this is the place of ours. */
  among?: string;
}

function standing(run: Run, receipt: Runs): Standing {
  const all = compareClaims(run, receipt, errorIn);
  const actual = all.filter(({ claim }) => claim.stance === 'actual');
  const wanted = all.filter(({ claim, match }) => claim.stance === 'expected' && match !== 'same-start');
  const same = actual.filter(({ match }) => match === 'same');
  const others = actual.filter(({ match }) => match !== 'same');
  // Output with a warning on stderr agrees both with a report of that warning and with the wish to be rid of it.
  const isShown = ({ claim }: Comparison): boolean => same.some((one) => one.claim.step === claim.step);
  const expected = wanted.find(({ match }) => match !== 'same') ?? wanted.find((one) => !isShown(one));
  const areRivals = actual.every(
    ({ claim }) => claim.step === actual[0]?.claim.step && claim.kind === actual[0]?.claim.kind,
  );
  const place = actual.findIndex(({ match }) => match === 'same') + 1;
  const among = areRivals && place > 0 && others.length > 0 ? `result ${place} of the ${actual.length}` : undefined;
  return { same, others, expected, among };
}

/** "Does it reproduce?" in a word or two, for a table. */
export function reproductionInBrief(run: Run, receipt: Runs): Line {
  const { same, others, expected, among } = standing(run, receipt);
  if (among) return [among];
  if (same.length > 0 && others.length === 0) return ['reproduces'];
  if (expected?.match === 'same') return ['as expected'];
  if (others.some(({ match }) => match !== 'same-start')) return [same.length > 0 ? 'reproduces in part' : 'differs'];
  if (others.length > 0) return ['starts the same'];
  return expected ? ['not as expected'] : [];
}

/** "Does it reproduce?", with the difference where there is one. */
export function reproduction(run: Run, receipt: Runs): Block[] {
  const { same, others, expected, among } = standing(run, receipt);
  const met = expected?.match === 'same';
  const success = met
    ? [say`${strong('As expected:', 'good')} this is the ${expected.about} that the report asks for.`]
    : [];
  // That a mended result is unlike the faulty one needs no diff.
  if (met && same.length === 0)
    return others.length > 0 ? [...success, say`The result that the report shows does not reproduce.`] : success;
  const what = [...new Set(same.map(({ about }) => `the same ${about}`))].join(' and ');
  const title = strong(others.length === 0 ? 'Reproduces:' : 'Reproduces in part:');
  const unmet = expected && !met ? ', and not what it expected' : '';
  const headline = among
    ? say`${strong(`Gives ${among}`)} that the report shows${unmet}.`
    : say`${title} ${what} as the report shows${unmet}.`;
  return [
    ...(same.length > 0 ? [headline] : []),
    ...others
      .slice(0, SHOWN_DIFFERENCES)
      .flatMap((other) => mismatch(other, same.length + others.length > 1, among !== undefined)),
    ...success,
    ...(expected && !met && same.length === 0 ? missed(expected, others.length > 0) : []),
  ];
}

function mismatch(comparison: Comparison, amongSeveral: boolean, isRival: boolean): Block[] {
  const { claim, about, match, claimed, found } = comparison;
  const where = amongSeveral && claim.block ? ` in block ${claim.block}` : '';
  if (match === 'same-start') {
    return [say`${strong(`Starts as the report shows${where}:`)} the rest is too long to compare.`];
  }
  const title = isRival
    ? strong(`Not the other result${where}:`)
    : strong(`Differs from the report${where}:`, 'warning');
  if (about === 'output')
    return [say`${title} this is not the output that it shows.`, difference(comparison, 'report')];
  const [theirs, ours] = [code(shortened(claimed, ERROR_CHARS)), code(shortened(found, ERROR_CHARS))];
  const alike = match === 'same-kind' ? ' Only the message differs.' : '';
  return [say`${title} it shows ${theirs}, and this run gave ${found ? ours : 'no such error'}.${alike}`];
}

function missed(expected: Comparison, hasOtherDifference: boolean): Block[] {
  if (hasOtherDifference) return [say`Nor is it what the report expected.`];
  const title = strong('Not as expected:', 'warning');
  return [say`${title} the report asks for another ${expected.about}.`, difference(expected, 'expected')];
}

function difference({ claimed, found }: Comparison, name: string): Block {
  return listing(diffText(claimed, found, [name, 'this run']), 'diff');
}
