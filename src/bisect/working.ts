import { answerOfRun, type Report } from '../answer/one-run';
import type { Run } from '../receipt/schema/run';

/** What code gives for a property that does not exist yet. */
const NOTHING = /^(?:|undefined|null|None|nil)$/;
/** What it says of a function, an argument or a command that does not, in an error that the code may catch and print. */
const NOT_THERE =
  /is not a (?:function|constructor)|has no attribute|unexpected keyword argument|undefined (?:method|function)|(?:unknown|unrecognized|no such) (?:command|option|flag|argument)/i;

/** Whether an older commit is known to have worked. One that lacks the fault may only lack the whole feature. */
export function isWorking(run: Run, report: Report): boolean {
  const { word, expected, fault } = answerOfRun(run, report);
  if (word !== 'does-not-reproduce' || [run.stdout, run.stderr].some(({ text }) => NOT_THERE.test(text ?? '')))
    return false;
  if (expected) return true;
  return run.status === 'ok' && (fault?.about !== 'output' || !NOTHING.test(fault.found));
}
