import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { Context } from '../../execute/context';
import { byPlace, countStatuses, STATUSES, type ExampleResult, type Remark, type Report } from '../report/report';
import { type Attempt, firstAttempt } from './attempt';
import { isSkipped, ownExamples } from '../find/chains';
import { type Checked, firstResults, isFailure, secondResults } from './results';
import type { Suite } from '../find/suite';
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
  /** Kept up to date as the examples run. */
  progress?: Progress;
}

const NO_EXAMPLE =
  'No example was found. An example is a block followed by an `output` block, a transcript that shows output, ' +
  'a block that gives values in comments or asserts them, or a block marked `run`.';
const NONE_CHECKED = 'No example could be checked. The reason for each is above.';
const SETUP_FAILED = "The project's setup failed, so no example could run. Correct `project.setup` in the settings.";
const ABSENT = {
  untracked:
    'The examples ran without it, since git does not track it and setup has a network. If they need it, `git add` it.',
  submodule: 'The examples ran without this submodule. Run `git submodule update --init --recursive`.',
  lfs: 'The examples ran without its content. Run `git lfs pull`.',
};
/** Only this many flaky examples get a search for the cause, since one takes dozens of runs. */
const CAUSE_SEARCHES = 10;

/** Runs every example, and once more those that fail, to tell flaky from wrong. */
export async function checkSuite(suite: Suite, options: CheckOptions): Promise<Report> {
  const started = performance.now();
  const checked: Checked[] = [];
  const failing: Attempt[] = [];
  const { progress = { done: 0, total: 0, failing: 0, again: false } } = options;
  let setupLog: string | undefined;
  const absent = new Map<string, Remark>();
  let opening: Promise<Context> | undefined;
  const context = (): Promise<Context> => (opening ??= options.context());

  await inPool(suite.chains, options.jobs, async (chain) => {
    const runs = setupLog === undefined && chain.every((example) => !isSkipped(example) && !example.fault);
    const first = runs ? await firstAttempt(chain, await context()) : undefined;
    setupLog ??= first?.run?.status === 'setup-failed' ? (first.run.setupLog ?? '') : undefined;
    for (const { path, kind } of first?.run?.absent ?? [])
      absent.set(path, { file: path, line: 1, message: ABSENT[kind] });
    const results = firstResults(first?.chain ?? chain, first);
    const failures = results.filter(isFailure).length;
    if (first?.run && failures > 0) failing.push(first);
    else for (const result of results) checked.push(result);
    progress.done += ownExamples(chain).length;
    progress.failing += failures;
  });

  // Two runs within one second agree on the time of day, which would then be taken for an output that repeats.
  if (failing.length > 0) await sleep(1010 - (Date.now() % 1000));
  const searches = { left: CAUSE_SEARCHES };
  Object.assign(progress, { done: 0, total: failing.length, again: true });
  await inPool(failing, options.jobs, async (first) => {
    for (const result of await secondResults(first, await context(), searches)) checked.push(result);
    progress.done++;
  });

  if (options.update) updatePages(checked);
  const examples = checked.flatMap(({ example, result }) => (example.replayed ? [] : result)).sort(byPlace);
  const error = setupLog === undefined ? whyNothingIsChecked(suite, examples) : SETUP_FAILED;
  const { files, otherBlocks, warnings } = suite;
  return {
    ok: error === undefined && examples.every(({ status }) => STATUSES[status].holds && status !== 'not-run'),
    error,
    setupLog,
    counts: countStatuses(examples),
    files,
    otherBlocks,
    wallMs: Math.round(performance.now() - started),
    examples,
    warnings: [...warnings, ...absent.values()],
  };
}

/** A check that checks nothing must not pass. A shard may, since the others have the examples. */
function whyNothingIsChecked({ isEmpty, isShard }: Suite, examples: ExampleResult[]): string | undefined {
  if (isEmpty) return NO_EXAMPLE;
  const { unchecked, skipped } = countStatuses(examples);
  return unchecked > 0 && unchecked + skipped === examples.length && !isShard ? NONE_CHECKED : undefined;
}

/** After an error nothing more starts, and it is thrown once the work under way has ended and closed its sandboxes. */
async function inPool<T>(items: T[], jobs: number, work: (item: T) => Promise<void>): Promise<void> {
  const errors: unknown[] = [];
  await pLimit(jobs).map(items, async (item) => {
    if (errors.length === 0) await work(item).catch((error: unknown) => errors.push(error));
  });
  if (errors.length > 0) throw errors[0];
}
