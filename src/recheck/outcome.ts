import { errorIn } from '../languages/errors';
import { sameBehaviour } from '../answer/behaviour';
import { compareClaims } from '../answer/match/compare';
import type { Comparison } from '../answer/match/types';
import type { Receipt } from '../receipt/schema/receipt';
import type { Run } from '../receipt/schema/run';
import type { Outcome } from './report/proof';

/** Errors that no fix raises on purpose. */
const ACCIDENTS = [
  'NameError',
  'UnboundLocalError',
  'AttributeError',
  'ImportError',
  'ModuleNotFoundError',
  'SyntaxError',
  'IndentationError',
  'RecursionError',
  'ReferenceError',
  'NoMethodError',
  'LoadError',
  'command not found',
];

/** What a pull request does to an issue's run. The first rule that applies decides. */
export function outcomeOf(base: Run, head: Run, receipt: Pick<Receipt, 'request' | 'reading'>): Outcome {
  if (head.status === 'setup-failed') return 'broken';
  // The snippet never ran on the base, so no error of its own can have gone.
  if (base.status === 'setup-failed') return 'changed';

  const wanted = (run: Run): Comparison[] =>
    compareClaims(run, receipt, errorIn).filter(({ claim }) => claim.stance === 'expected');
  const asExpected = (run: Run): boolean => {
    const comparisons = wanted(run);
    const endsWell = run.status === 'ok' || comparisons.some(({ claim }) => claim.kind !== 'output');
    return endsWell && comparisons.length > 0 && comparisons.every(({ match }) => match === 'same');
  };
  if (asExpected(head) && !asExpected(base)) return 'fixed';
  if (sameBehaviour(base, head)) return 'unchanged';
  if (asExpected(base) && !asExpected(head)) return 'broken';

  // Where the report asks for an error, losing one is no fix, and gaining one is no harm.
  if (wanted(head).some(({ about }) => about === 'error') && !isWreck(base, head)) return 'changed';
  if (head.status === 'ok') return base.status === 'ok' ? 'changed' : 'fixed';
  // A fix may well turn a wrong answer into an error, so a new error alone does not count against it.
  const wantsOutput = base.status === 'ok' && wanted(head).length > 0;
  return isWreck(base, head) || wantsOutput ? 'broken' : 'changed';
}

/** Whether the head newly hangs, crashes, hits a limit, fails to compile or has an accident. */
function isWreck(base: Run, head: Run): boolean {
  const wreckage = ({ status, signal, steps }: Run): string[] => [
    ...(status === 'ok' || status === 'failed' ? [] : [status]),
    ...(status === 'failed' && signal ? [signal] : []),
    ...steps.flatMap(({ error }) => (error && ACCIDENTS.includes(error.kind) ? [error.kind] : [])),
  ];
  return wreckage(head).some((sign) => !wreckage(base).includes(sign));
}
