import { visibleText } from '../receipt/output';
import type { Request, Step } from '../receipt/schema/request';
import type { RunOptions } from './context';
import { perform, type Result } from './perform';
import { type RunContext, toolsOf } from './run-context';
import { Streams } from './output/streams';

const LOG_CHARS = 8000;

/** A run in which nothing of the snippet counts. */
export function setupFailure(setupLog: string, { outFolder }: RunOptions): Result {
  const streams = new Streams(0, outFolder);
  streams.close();
  const nothing = { exitCode: null, signal: null, files: [], steps: [], usage: { wallMs: 0 } };
  return { status: 'setup-failed', ...nothing, ...streams.outputs(), setupLog };
}

/**
 * The log of a failure that is the commit's and not the snippet's: the project does not compile, or the prelude fails
 * by itself. The prelude is tried alone only after a failure, so a run that works pays nothing.
 */
export async function faultOfProject(runContext: RunContext, result: Result): Promise<string | undefined> {
  const statuses = result.steps.map(({ status }) => status);
  if (statuses.includes('setup-failed')) return logOf(result);
  const step = runContext.request.steps.find(
    (one, index) => isFailure(statuses[index]) && toolsOf(runContext, one).prelude,
  );
  if (!step) return undefined;
  const alone = await perform({ ...runContext, request: helloRequest(runContext, step) }, { collect: false });
  return isFailure(alone.status) ? `The prelude failed:\n${logOf(alone)}` : undefined;
}

function isFailure(status?: Result['status']): boolean {
  return status === 'failed' || status === 'compile-error';
}

function logOf({ stderr }: Result): string {
  return visibleText(stderr).slice(-LOG_CHARS);
}

function helloRequest(runContext: RunContext, step: Step): Request {
  const { row } = toolsOf(runContext, step);
  const text = row.hello ?? '';
  const file = row.fileFor(text);
  const steps = [{ language: step.language, file, args: [], stdin: '', line: 1 }];
  return { ...runContext.request, files: [{ path: file, text }], steps, earlier: undefined, repairs: undefined };
}
