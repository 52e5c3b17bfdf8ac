import { withAnswer } from '../answer/answer';
import type { Context, RunOptions } from '../execute/context';
import { folderOfRun } from '../execute/output/out-folder';
import { runVariant } from '../execute/run';
import { NoticeError, quoted } from '../receipt/error';
import type { Receipt, Witness } from '../receipt/schema/receipt';
import type { Request, Variant } from '../receipt/schema/request';
import type { Run } from '../receipt/schema/run';
import { checkSize, narrowed } from './admit';
import { withCheckedBisection, withReplayedRuns } from './replayed';
import { verdictOf, type Judgement, overall } from './verdict';

interface WitnessOptions {
  /** Gets the whole outputs and files of the replay. */
  outFolder?: string;
  /** This process made the receipt, so it is believed, and neither the machine nor the toolchain can be a cause. */
  justRanHere?: boolean;
  /** Use this machine's usual toolchains, even where the versions that the run recorded are installed too. */
  usualToolchains?: boolean;
}

interface Replayed extends Judgement {
  variant: Variant;
  run: Run;
  replay?: Run;
}

/** Refusals that mean this machine lacks something, and not that the receipt is at fault. */
const LACKS: readonly string[] = ['missing-toolchain', 'unknown-language', 'no-project', 'bad-ref'];

const OFF_THE_TAPE = 'The replay made a request that is not on the tape, so it had no recorded response.';

/** Replays a receipt within this machine's ceilings and allow-lists, and gives it back with the verdict and the replay's answer. */
export async function witness(receipt: Receipt, context: Context, options: WitnessOptions = {}): Promise<Receipt> {
  checkSize(receipt.request, context.settings);
  const request = narrowed(receipt.request, context.settings);
  const replayed: Replayed[] = [];
  for (const [index, run] of receipt.runs.entries()) {
    const variant = request.variants[index] ?? {};
    const outFolder = options.outFolder && folderOfRun(options.outFolder, index, receipt.runs.length);
    const how = { ...asRecorded(request, run, options), outFolder };
    replayed.push({ variant, run, ...(await replayOne(receipt, request, { variant, run, how }, context)) });
  }
  const { verdict, reason } = overall(replayed);
  const replays = replayed.flatMap(({ replay }) => replay ?? []);
  const found = await explain(replayed, request, context, options);
  const witnessed = {
    ...receipt,
    // Runs pair with variants by position, so the list ends at the first that could not be replayed.
    witness: { verdict, reason, ...found, runs: replays.slice(0, firstGap(replayed)), machine: context.host.machine },
  };
  if (options.justRanHere) return withAnswer(witnessed);
  return withAnswer(await withCheckedBisection(withReplayedRuns(witnessed), context.projects));
}

function firstGap(replayed: Replayed[]): number | undefined {
  const index = replayed.findIndex(({ replay }) => !replay);
  return index < 0 ? undefined : index;
}

async function replayOne(
  receipt: Receipt,
  request: Request,
  { variant, run, how }: { variant: Variant; run: Run; how: RunOptions },
  context: Context,
): Promise<Judgement & { replay?: Run }> {
  const impossible = whyImpossible(request, run, context);
  if (impossible) return { verdict: 'inconclusive', reason: impossible };
  try {
    const replay = await runVariant(request, variant, context, how);
    if (replay.tape?.missed) return { verdict: 'inconclusive', reason: OFF_THE_TAPE, replay };
    return { ...verdictOf(run, replay, whatLacked(receipt, request, run, replay, context)), replay };
  } catch (error) {
    if (error instanceof NoticeError && LACKS.includes(error.code))
      return { verdict: 'inconclusive', reason: error.message };
    throw error;
  }
}

/** A credential always responds from the tape, even an empty one, so a replay never needs a secret or makes a bill. */
function asRecorded(request: Request, run: Run, { usualToolchains }: WitnessOptions): RunOptions {
  const versions = Object.fromEntries(run.toolchains.map(({ language, version }) => [language, version]));
  return {
    tape: request.credentials && (run.tape?.exchanges ?? []),
    pinnedPackages: request.packages && run.packages,
    preferredVersions: usualToolchains ? undefined : versions,
  };
}

function whyImpossible(request: Request, run: Run, { projects }: Context): string | undefined {
  if (run.tape && !run.tape.exchanges) {
    return 'The tape of recorded responses did not fit in this copy of the receipt. The `receipt.json` of the run has it.';
  }
  if (request.project && !projects) return 'The run was against a repository. Replay it in a clone of that repository.';
  return undefined;
}

function whatLacked(receipt: Receipt, request: Request, run: Run, replay: Run, { host }: Context): string | undefined {
  const closed = receipt.request.network?.find((wanted) => !request.network?.includes(wanted));
  if (closed !== undefined) {
    return `The run could reach ${quoted(closed)} over the network, and the replay could not. That takes \`--net\`, and the host under \`network\` in the settings.`;
  }
  const closedToSetup = receipt.request.project?.network.find((wanted) => !request.project?.network.includes(wanted));
  if (closedToSetup !== undefined && replay.status === 'setup-failed') {
    return `Setup failed without ${quoted(closedToSetup)}, which the settings here do not list under \`project.network\`. Replay it in a clone of the repository, whose settings list it.`;
  }
  const limited = run.status === 'process-limit' || replay.status === 'process-limit';
  const sameProtections =
    receipt.machine.protections.includes('cgroup') === host.machine.protections.includes('cgroup');
  return limited && !sameProtections
    ? 'One of the two machines has no cgroup, so the limits were not the same.'
    : undefined;
}

async function explain(
  replayed: Replayed[],
  request: Request,
  context: Context,
  options: WitnessOptions,
): Promise<Pick<Witness, 'causes' | 'notTried'>> {
  const differing = replayed.find(({ verdict }) => verdict === 'differs');
  if (!differing?.replay) return { causes: [] };
  const { variant, run, replay } = differing;
  const { findCauses } = await import('./causes');
  return findCauses(request, variant, run, replay, context, {
    elsewhere: !options.justRanHere,
    ...asRecorded(request, run, options),
  });
}
