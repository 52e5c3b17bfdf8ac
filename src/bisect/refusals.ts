import { describeEnding } from '../answer/differences';
import type { Reason } from '../answer/reasons';
import { NoticeError, quoted } from '../receipt/error';
import type { Run } from '../receipt/schema/run';
import { causeOf } from '../render/reply/setup';
import { short } from './prober';

// Each is a way in which a bisection would have named a commit with confidence, and wrongly.

function refusal(message: string, cause?: Reason): NoticeError {
  return new NoticeError('nothing-to-bisect', message, { cause });
}

export function sameCommit(commit: string): NoticeError {
  return refusal(`GOOD and BAD are the same commit, \`${short(commit)}\`. Give an older commit as GOOD.`);
}

export function unrelatedEnds(): NoticeError {
  return refusal('GOOD and BAD share no history, so no commit lies between them. Give two commits of one project.');
}

export function reversedEnds(good: string, bad: string): NoticeError {
  return refusal(
    'BAD is older than GOOD. To find the commit that changed the behaviour, a fix included, put the older one first: ' +
      `\`--bisect ${short(bad)}..${short(good)}\`.`,
  );
}

export function failedSetup(end: string, commit: string, { setupLog = '' }: Run): NoticeError {
  return refusal(
    `The project's setup fails at ${end} (\`${short(commit)}\`), so there is no behaviour to compare. ` +
      `From its log: ${quoted(causeOf(setupLog).line)}. See more with \`--ref ${short(commit)}\`, or choose another ${end}.`,
  );
}

export function incompleteTree(end: string, commit: string): NoticeError {
  return refusal(
    `A submodule or a Git LFS file of ${end} cannot be had, and could decide the result. ` +
      `See which with \`--ref ${short(commit)}\`.`,
  );
}

export function sameEnds(run: Run): NoticeError {
  const error = run.steps.find((step) => step.error)?.error;
  const what = error ? quoted(`${error.kind}: ${error.message}`) : `${describeEnding(run)}, with the same output`;
  const advice =
    run.status === 'ok'
      ? 'Make the snippet print what is wrong, or choose an older GOOD.'
      : 'If that is not the reported bug, the snippet never reaches it: mend it, or add what it lacks to `prelude`. ' +
        'If it is, choose an older GOOD.';
  return refusal(`GOOD and BAD behave the same (${what}), so there is nothing to bisect. ${advice}`);
}

export function notRepeating(where: string, commit: string, first: Run, second: Run): NoticeError {
  const [before, after] = [describeEnding(first), describeEnding(second)];
  const how = before === after ? 'printed different output' : `gave ${quoted(before)} and then ${quoted(after)}`;
  return refusal(
    `The snippet does not repeat at ${where} (\`${short(commit)}\`): two runs ${how}. ` +
      'A bisection would blame a commit by chance. ' +
      `Run it with \`--ref ${short(commit)}\` to see why, and leave out what varies.`,
    'varies',
  );
}

export function changedOnGoodSide(base: string, good: string, bad: string, isLikeBad: boolean): NoticeError {
  const [from, toGood, toBad] = [short(base), short(good), short(bad)];
  return refusal(
    `GOOD is not an ancestor of BAD, and \`${from}\`, where they part, is already unlike GOOD. So GOOD's own branch ` +
      `changed the behaviour: find where with \`--bisect ${from}..${toGood}\`.` +
      (isLikeBad ? '' : ` BAD's branch changed it too: \`--bisect ${from}..${toBad}\`.`),
  );
}
