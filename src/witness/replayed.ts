import { withAnswer } from '../answer/answer';
import { differences, differingFiles } from '../answer/differences';
import { landingOf } from '../bisect/landing';
import type { Projects } from '../project/types';
import type { Bisection } from '../receipt/schema/bisect';
import type { Receipt } from '../receipt/schema/receipt';
import type { Output, Run } from '../receipt/schema/run';
import { verdictOf } from './verdict';

/** The most names that `witness.replaced` lists. */
const MOST_NAMES = 20;

/**
 * A verdict compares only a run's ending and the hash of its stdout, and anyone can write the rest of a receipt. So
 * each run that its replay confirms is replaced by that replay, and `witness.replaced` names the parts that differed.
 */
export function withReplayedRuns(receipt: Receipt): Receipt {
  const { witness } = receipt;
  if (!witness) return receipt;
  const names = new Set(witness.replaced);
  const runs = receipt.runs.map((run, index) => {
    const replay = witness.runs[index];
    if (!replay || !confirms(replay, run)) return run;
    for (const name of unlikeParts(run, replay)) names.add(name);
    // These say how the first run was made, and are no part of its result.
    const { toolchains, usage, tape } = run;
    return { ...replay, toolchains, usage, tape };
  });
  const replaced = names.size > 0 ? [...names].slice(0, MOST_NAMES) : undefined;
  return { ...receipt, runs, witness: { ...witness, replaced } };
}

/** For a job that replays nothing: it takes `confirmed` only as far as the witness's own runs show it. */
export function asWitnessed(handed: Receipt): Receipt {
  const { runs, witness } = handed;
  if (witness?.verdict === 'confirmed' && !runs.every((run, index) => confirms(witness.runs[index], run))) {
    return withAnswer({ ...handed, witness: undefined });
  }
  const receipt = withReplayedRuns(handed);
  // The answer to a shortened receipt came from outputs that it no longer holds.
  return isShortened(receipt) ? receipt : withAnswer(receipt);
}

function isShortened({ runs, reading }: Receipt): boolean {
  const isCut = ({ stdout, stderr, filesOmitted }: Run): boolean =>
    (stdout.head ?? stderr.head ?? filesOmitted) !== undefined;
  return runs.some(isCut) || Boolean(reading?.claims.some(({ cut }) => cut));
}

function confirms(replay: Run | undefined, run: Run): boolean {
  return replay !== undefined && !replay.tape?.missed && verdictOf(run, replay).verdict === 'confirmed';
}

/** File names come from the replay alone. `files` stands for those that only the first run lists. */
function unlikeParts(run: Run, replay: Run): string[] {
  const made = new Set(replay.files.map(({ path }) => path));
  return [
    ...(['stdout', 'stderr'] as const).filter((name) => !isExcerptOf(run[name], replay[name])),
    ...differingFiles(run, replay).map((path) => (made.has(path) ? `files/${path}` : 'files')),
  ];
}

/** A receipt's `text` is checked against its hash on opening. Its `head`, `tail` and size can be checked only here. */
function isExcerptOf({ sha256, bytes, head = '', tail = '' }: Output, whole: Output): boolean {
  const [start, end] = [whole.text ?? whole.head ?? '', whole.text ?? `${whole.head}${whole.tail}`];
  return sha256 === whole.sha256 && bytes === whole.bytes && start.startsWith(head) && end.endsWith(tail);
}

/**
 * A bisection names the commits that were replayed, with what git says of them, or it is dropped. The search itself is
 * not repeated.
 */
export async function withCheckedBisection(receipt: Receipt, projects: Projects | undefined): Promise<Receipt> {
  const { witness } = receipt;
  if (!receipt.bisect || !projects || witness?.verdict !== 'confirmed') return receipt;
  const bisect = await checked(receipt.bisect, receipt, projects).catch(() => undefined);
  if (bisect) return { ...receipt, bisect };
  return {
    ...receipt,
    bisect: undefined,
    witness: { ...witness, replaced: [...(witness.replaced ?? []), 'bisect'] },
  };
}

async function checked(
  bisect: Bisection,
  { runs, request }: Receipt,
  projects: Projects,
): Promise<Bisection | undefined> {
  // Other runs may stand round the two: one that shows the reported fault, and a triage's default branch.
  const at = Math.max(
    1,
    runs.findIndex(({ commit }) => commit === bisect.commit),
  );
  const [before, after] = runs.slice(at - 1);
  if (!before?.commit || !after?.commit || differences(before, after, request).length === 0) return undefined;
  const between = await projects.history(before.commit, after.commit);
  const { commit, left } = bisect;
  if (!commit) {
    const isLeft = left?.good === before.commit && left.bad === after.commit && between.length > 0;
    return isLeft ? { ...bisect, subject: undefined } : undefined;
  }
  if (commit !== after.commit || !between[0]?.parents.includes(before.commit)) return undefined;
  const landing =
    (bisect.pullRequest ?? bisect.release) === undefined ? {} : await landingOf(commit, bisect.bad, projects);
  return { ...bisect, subject: await projects.subject(commit), ...landing };
}
