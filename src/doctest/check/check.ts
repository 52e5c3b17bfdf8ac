import { setTimeout as sleep } from 'node:timers/promises';
import type { Context } from '../../execute/context';
import { byPlace, countOutcomes, OUTCOMES, type Report } from '../report/report';
import { type Attempt, attempt } from './attempt';
import { isSkipped, ownExamples } from '../find/chains';
import { inPool } from './pool';
import { type Checked, firstVerdicts, isFailure, secondVerdicts } from './results';
import type { Suite } from '../find/suite';
import type { Chain } from '../types';
import { updatePages } from '../update/update';

export interface Progress {
  done: number;
  total: number;
  failing: number;
  /** The failures are being run a second time. */
  again: boolean;
}

interface CheckOptions {
  jobs: number;
  update: boolean;
  /** Opens the sandbox. It is not called when nothing has to run. */
  context: () => Promise<Context>;
  onProgress?: (progress: Progress) => void;
}

const NO_EXAMPLE =
  'No example was found. An example is a block followed by an `output` block, a transcript that shows output, ' +
  'or a block marked `run`.';
const SETUP_FAILED = "The project's setup failed, so no example could run. Correct `project.setup` in the settings.";
/** Looking for a cause takes dozens of runs, and past the first few examples nobody waits for it. */
const CAUSE_SEARCHES = 10;

/** Runs every example, and once more those that fail, to tell flaky from wrong. */
export async function checkSuite(suite: Suite, options: CheckOptions): Promise<Report> {
  const started = performance.now();
  const checked: Checked[] = [];
  const failing: { chain: Chain; first: Attempt }[] = [];
  const progress = { done: 0, total: suite.chains.flatMap(ownExamples).length, failing: 0, again: false };
  let setupLog: string | undefined;
  let opening: Promise<Context> | undefined;
  const context = (): Promise<Context> => (opening ??= options.context());

  options.onProgress?.(progress);
  await inPool(suite.chains, options.jobs, async (chain) => {
    const runs = setupLog === undefined && chain.every((example) => !isSkipped(example) && !example.fault);
    const first = runs ? await attempt(chain, await context()) : undefined;
    setupLog ??= first?.run?.status === 'setup-failed' ? (first.run.setupLog ?? '') : undefined;
    const verdicts = firstVerdicts(chain, first);
    const failures = verdicts.filter(isFailure).length;
    if (first?.run && failures > 0) failing.push({ chain, first });
    else for (const verdict of verdicts) checked.push(verdict);
    progress.done += ownExamples(chain).length;
    progress.failing += failures;
    options.onProgress?.(progress);
  });

  // Two runs within one second agree on the time of day, which would then be taken for an output that repeats.
  if (failing.length > 0) await sleep(1010 - (Date.now() % 1000));
  const searches = { left: CAUSE_SEARCHES };
  Object.assign(progress, { done: 0, total: failing.length, again: true });
  await inPool(failing, options.jobs, async ({ chain, first }) => {
    options.onProgress?.(progress);
    for (const verdict of await secondVerdicts(chain, first, await context(), searches)) checked.push(verdict);
    progress.done++;
  });

  if (options.update) updatePages(checked);
  const examples = checked.flatMap(({ example, result }) => (example.replayed ? [] : result)).sort(byPlace);
  const error = suite.isEmpty ? NO_EXAMPLE : setupLog === undefined ? undefined : SETUP_FAILED;
  const { files, otherBlocks, warnings } = suite;
  return {
    ok: error === undefined && examples.every(({ status }) => OUTCOMES[status].holds && status !== 'not-run'),
    error,
    setupLog,
    counts: countOutcomes(examples),
    files,
    otherBlocks,
    wallMs: Math.round(performance.now() - started),
    examples,
    warnings,
  };
}
