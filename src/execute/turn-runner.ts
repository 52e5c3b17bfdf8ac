import { mostLineMarkers } from '../languages/statements';
import type { Step } from '../receipt/schema/request';
import { cachesFor } from './tools/caches';
import type { Unbuilt } from './compile';
import type { RunOptions } from './context';
import type { WrittenFiles } from './written-files';
import { StepResults, type TurnResult } from './output/step-results';
import { markersFor } from './output/markers';
import { nothingPrinted, OutputSplitter } from './output/output-splitter';
import { type Launch, Planner, type PlanOptions } from './planner';
import { stepInputOf, environmentInputOf, type RunContext, toolsOf } from './run-context';
import type { TurnInput } from './turns';
import type { Streams } from './output/streams';
import { combined, needsEntropy, type ProcessEnv, processEnvOf } from './tools/process-env';

type TurnOptions = PlanOptions & Pick<RunOptions, 'onPiece' | 'stepTimeoutMs'>;

/** Runs the steps of one turn in order, under the turn's limits together. */
export class TurnRunner {
  private readonly results: StepResults;

  constructor(
    private readonly runContext: RunContext,
    private readonly written: WrittenFiles,
    private readonly turn: TurnInput,
    private readonly streams: Streams,
    private readonly options: TurnOptions = {},
  ) {
    const steps = turn.steps.map((step) => ({ step, row: toolsOf(runContext, step).row }));
    this.results = new StepResults(steps, options.onPiece);
  }

  async run(): Promise<TurnResult> {
    const { runContext, written, turn, results, options } = this;
    const planner = new Planner(runContext, written, turn, options);
    await written.write(turn.files);
    // An interpreter that dies takes only its step with it: the next step starts a new one.
    for (let index = results.next; index !== undefined; index = results.next) {
      const step = turn.steps[index];
      if (!step) break;
      await written.write(options.filesBefore?.[index]);
      const launch = await planner.launch(index, step);
      if ('run' in launch) await this.start(launch, step.stdin);
      else this.recordUnbuilt(index, launch);
    }
    const outcome = results.outcome();
    const steps = outcome.steps.map((result, index) => {
      const step = turn.steps[index];
      return step && planner.leftUnchecked(step) ? { ...result, typesUnchecked: true as const } : result;
    });
    return { ...outcome, steps };
  }

  private recordUnbuilt(step: number, { status, exitCode, log }: Unbuilt): void {
    const { stdout, stderr } = nothingPrinted();
    stderr.write(this.streams.write('stderr', Buffer.from(log)));
    this.results.record({ step }, { status, exitCode, signal: null, stdout, stderr, parts: [] });
  }

  private async start({ run, assets, steps, places }: Launch, stdin: string): Promise<void> {
    const { runContext, results, streams, turn } = this;
    const processEnv = combined([await this.processEnv(steps), { assets }]);
    const markers = {
      ...markersFor(environmentInputOf(runContext, turn.limits).sources),
      mostLines: steps.reduce((sum, step) => sum + mostLineMarkers(stepInputOf(runContext, turn, step)), 0),
    };
    const clock = stepClock(this.options.stepTimeoutMs);
    const splitter = new OutputSplitter(markers, places, streams, (place, piece, isStepOver) => {
      results.record(place, piece);
      if (isStepOver) clock?.restart();
    });
    const limits = {
      ...turn.limits,
      timeoutMs: Math.max(1, turn.limits.timeoutMs - results.usage.wallMs),
      outputBytes: streams.bytesLeft + splitter.markerBytes,
    };
    try {
      const spec = { ...processEnv, ...splitter.sinks, command: run, stdin, limits, signal: clock?.signal };
      const exit = await this.written.workspace.run(spec);
      results.spend(exit);
      splitter.end(exit);
    } finally {
      clock?.stop();
    }
  }

  private async processEnv(steps: Step[]): Promise<ProcessEnv> {
    const { runContext, written, turn } = this;
    const { layers, bridge, experiment = {} } = runContext;
    const input = environmentInputOf(runContext, turn.limits);
    const used = [...new Set(steps.map((step) => toolsOf(runContext, step)))];
    const seedsItself = input.seeded && used.some((tools) => needsEntropy(tools, input));
    const parts = [seedsItself ? { ...experiment, pins: { ...experiment.pins, randomness: false } } : experiment];
    for (const tools of used)
      if (!tools.row.isCompiled) parts.push(await cachesFor(runContext, written.workspace, tools));
    return combined([
      ...parts,
      processEnvOf(used, layers, input),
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
