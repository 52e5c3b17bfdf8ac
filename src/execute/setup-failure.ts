import { visibleText } from '../receipt/output';
import type { Request, Step } from '../receipt/request';
import type { RunOptions } from './context';
import { perform, type Result } from './perform';
import { type Stage, toolsOf } from './run-context';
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
export async function faultOfProject(stage: Stage, result: Result): Promise<string | undefined> {
  const statuses = result.steps.map(({ status }) => status);
  if (statuses.includes('setup-failed')) return logOf(result);
  const step = stage.request.steps.find((one, index) => isFailure(statuses[index]) && toolsOf(stage, one).prelude);
  if (!step) return undefined;
  const alone = await perform({ ...stage, request: helloRequest(stage, step) }, { collect: false });
  return isFailure(alone.status) ? `The prelude failed:\n${logOf(alone)}` : undefined;
}

function isFailure(status?: Result['status']): boolean {
  return status === 'failed' || status === 'compile-error';
}

function logOf({ stderr }: Result): string {
  return visibleText(stderr).slice(-LOG_CHARS);
}

function helloRequest(stage: Stage, step: Step): Request {
  const { row } = toolsOf(stage, step);
  const text = row.hello ?? '';
  const file = row.fileFor(text);
  const steps = [{ language: step.language, file, args: [], stdin: '', line: 1 }];
  return { ...stage.request, files: [{ path: file, text }], steps, earlier: undefined };
}
