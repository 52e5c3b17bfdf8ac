import type { ErrorSummary } from '../languages/errors';
import { type Frame, framesIn } from '../languages/traceback';
import type { Request } from '../receipt/schema/request';
import type { Output, Run, Status, StepResult } from '../receipt/schema/run';

const WORKSPACE = /^(?:\/sandbox\/(?:work|build)\/|\.\/)/;
/** Frames of the runtime and of our drivers, which say nothing about whose error it is. */
const RUNTIME = /^(?:node:|\/sandbox\/lib\/|<frozen |REPL\d)/;
const ENDED_WELL = { status: 'ok', error: undefined, signal: undefined } as const;

/** What one step, or one top-level statement of it, gave. */
export interface Part {
  step: number;
  /** For a statement: where it starts in the step's file. */
  line?: number;
  language?: string;
  stdout: string;
  stderr: string;
  /** False when `stdout` is only the start. */
  whole: boolean;
  status: Status;
  error?: ErrorSummary;
  /** What killed it, unless that was a limit. */
  signal?: string;
}

/** Where an error was raised. */
export interface Origin {
  /** Innermost first, without the runtime's. */
  frames: Frame[];
  /** The snippet's own frames among them, with the workspace's paths. */
  own: Frame[];
  isInSnippet: boolean;
}

/** One part for each step that started. */
function stepsOf(run: Run, { steps }: Pick<Request, 'steps'>): Part[] {
  const [stdout, stderr] = [cutter(run.stdout), cutter(run.stderr)];
  return run.steps.map((result, step) => {
    const { status, exitCode, error, stdoutBytes, stderrBytes } = result;
    const [out, err] = [stdout(stdoutBytes), stderr(stderrBytes)];
    const isLast = step === run.steps.length - 1;
    return {
      step,
      language: steps[step]?.language,
      stdout: out.text,
      // An error is at the end of a long stderr.
      stderr: err.whole || !isLast ? err.text : `${err.text}\n${run.stderr.tail ?? ''}`,
      whole: out.whole,
      status,
      error,
      signal: status === 'failed' && exitCode === null ? (run.signal ?? undefined) : undefined,
    };
  });
}

/** The run in its smallest parts: statements where it recorded them, and otherwise steps. */
export function partsOf(run: Run, request: Pick<Request, 'steps'>): Part[] {
  return stepsOf(run, request).flatMap((part) => statementsOf(part, run.steps[part.step]?.statements));
}

function statementsOf(step: Part, statements: StepResult['statements'] = []): Part[] {
  const [stdout, stderr] = [cutter({ head: step.stdout }), cutter({ head: step.stderr })];
  // A line comes again when its promise settles.
  const byLine = new Map<number, Part>();
  for (const { line, error, stdoutBytes, stderrBytes } of statements) {
    const [out, err] = [stdout(stdoutBytes), stderr(stderrBytes)];
    const part = byLine.get(line) ?? { ...step, line, stdout: '', stderr: '', ...ENDED_WELL };
    const ending = error ? { status: 'failed' as const, error } : {};
    byLine.set(line, {
      ...part,
      stdout: part.stdout + out.text,
      stderr: part.stderr + err.text,
      whole: out.whole,
      ...ending,
    });
  }
  const parts = [...byLine.values()];
  const rest = { ...step, stdout: stdout(Infinity).text, stderr: stderr(Infinity).text };
  const last = parts.at(-1);
  if (!last || rest.stdout !== '' || rest.stderr !== '') return [...parts, rest];
  const isExplained = step.status === 'failed' && !step.signal && parts.some(({ error }) => error);
  const { status, error, signal } = step;
  return isExplained ? parts : parts.with(-1, { ...last, status, error, signal });
}

/** Gives one piece of an output after another. */
function cutter({ text, head = '' }: Partial<Output>): (bytes: number) => { text: string; whole: boolean } {
  const all = Buffer.from(text ?? head);
  let end = 0;
  return (bytes) => {
    const piece = all.subarray(end, (end += bytes));
    return { text: piece.toString(), whole: piece.length === bytes };
  };
}

export function originOf({ stderr }: Part, { files }: Pick<Request, 'files'>): Origin {
  const frames = framesIn(stderr).filter(({ file }) => !RUNTIME.test(file));
  const asOwn = (frame: Frame): Frame[] => {
    const file = frame.file.replace(WORKSPACE, '');
    return files.some(({ path }) => file === path || file.startsWith(`${path}.`)) ? [{ ...frame, file }] : [];
  };
  return { frames, own: frames.flatMap(asOwn), isInSnippet: !frames[0] || asOwn(frames[0]).length > 0 };
}
