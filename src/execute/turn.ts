import { Excerpt } from '../receipt/excerpt';
import type { Step } from '../receipt/request';
import { cachesFor } from './tools/caches';
import type { Unbuilt } from './compile';
import type { RunOptions } from './context';
import type { Desk } from './written-files';
import { Ledger, type Outcome } from './output/step-results';
import { markerBytes } from './output/markers';
import { Pieces } from './output/output-splitter';
import { type Launch, Planner, type PlanOptions } from './planner';
import { situationOf, type Stage, toolsOf, type Turn } from './run-context';
import type { Streams } from './output/streams';
import { combined, needsEntropy, type Surroundings, surroundingsOf } from './tools/process-env';

type TurnOptions = PlanOptions & Pick<RunOptions, 'onPiece' | 'stepTimeoutMs'>;

/** Runs the steps of one turn in order, under the turn's limits together. */
export class TurnRunner {
  private readonly ledger: Ledger;

  constructor(
    private readonly stage: Stage,
    private readonly desk: Desk,
    private readonly turn: Turn,
    private readonly streams: Streams,
    private readonly options: TurnOptions = {},
  ) {
    const rows = turn.steps.map((step) => toolsOf(stage, step).row);
    this.ledger = new Ledger(rows, options.onPiece);
  }

  async run(): Promise<Outcome> {
    const { stage, desk, turn, ledger, options } = this;
    const planner = new Planner(stage, desk, turn, options);
    await desk.write(turn.files);
    // An interpreter that dies takes only its step with it: the next step starts a new one.
    for (let index = ledger.next; index !== undefined; index = ledger.next) {
      const step = turn.steps[index];
      if (!step) break;
      await desk.write(options.filesBefore?.[index]);
      const launch = await planner.launch(index, step);
      if ('run' in launch) await this.start(launch, step.stdin);
      else this.recordUnbuilt(index, launch);
    }
    return ledger.outcome();
  }

  private recordUnbuilt(step: number, { status, exitCode, log }: Unbuilt): void {
    const [stdout, stderr] = [new Excerpt(), new Excerpt()];
    stderr.write(this.streams.write('stderr', Buffer.from(log)));
    this.ledger.record({ step }, { status, exitCode, signal: null, stdout, stderr });
  }

  private async start({ run, assets, steps, places, marker }: Launch, stdin: string): Promise<void> {
    const { ledger, streams, turn } = this;
    const surroundings = combined([await this.surroundings(steps), { assets }]);
    const limits = {
      ...turn.limits,
      timeoutMs: Math.max(1, turn.limits.timeoutMs - ledger.usage.wallMs),
      outputBytes: streams.bytesLeft + 2 * (places.length - 1) * markerBytes(marker),
    };
    const clock = stepClock(this.options.stepTimeoutMs);
    const pieces = new Pieces(marker, places, streams, (place, piece, isStepOver) => {
      ledger.record(place, piece);
      if (isStepOver) clock?.restart();
    });
    try {
      const spec = { ...surroundings, ...pieces.sinks, command: run, stdin, limits, signal: clock?.signal };
      const exit = await this.desk.workspace.run(spec);
      ledger.spend(exit);
      pieces.end(exit);
    } finally {
      clock?.stop();
    }
  }

  private async surroundings(steps: Step[]): Promise<Surroundings> {
    const { stage, desk, turn } = this;
    const { layers, bridge, experiment = {} } = stage;
    const situation = situationOf(stage, turn.limits);
    const used = [...new Set(steps.map((step) => toolsOf(stage, step)))];
    const seedsItself = situation.seeded && used.some((tools) => needsEntropy(tools, situation));
    const parts = [seedsItself ? { ...experiment, pins: { ...experiment.pins, randomness: false } } : experiment];
    for (const tools of used) if (!tools.row.isCompiled) parts.push(await cachesFor(stage, desk.workspace, tools));
    return combined([
      ...parts,
      surroundingsOf(used, layers, situation),
      // Last, so that a credential's variable cannot take the place of one of ours.
      bridge ? { env: bridge.env, mounts: bridge.mounts, bridgeSocket: bridge.socket } : {},
    ]);
  }
}

/** Aborts once one step has taken its time. */
function stepClock(timeoutMs?: number): { signal: AbortSignal; restart(): void; stop(): void } | undefined {
  if (timeoutMs === undefined) return undefined;
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), timeoutMs);
  return { signal: controller.signal, restart: () => void timer.refresh(), stop: () => clearTimeout(timer) };
}
