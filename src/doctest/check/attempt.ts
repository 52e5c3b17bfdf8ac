import type { Context, Piece, RunOptions } from '../../execute/context';
import { runVariant } from '../../execute/run';
import { toolsFor } from '../../execute/tools/tools';
import { NoticeError } from '../../receipt/error';
import type { Request } from '../../receipt/schema/request';
import type { Run } from '../../receipt/schema/run';
import { type Finding, judge, type Observed } from './mismatches';
import { requestFor } from './request';
import type { Chain } from '../types';

/** One run of a chain, judged. */
export interface Attempt {
  /** Absent when the chain was refused. */
  run?: Pick<Run, 'status' | 'setupLog'>;
  /** By the index in the chain. An example that never started has no entry. */
  examples: ({ findings: Finding[]; wallMs: number } | undefined)[];
  /** Why some never started. */
  stopped?: string;
}

export async function attempt(chain: Chain, context: Context): Promise<Attempt> {
  try {
    const { request, options } = requestFor(chain, context.settings);
    const { run, steps } = await observe(request, context, options);
    const examples = steps.map((observed, index) => {
      const example = chain[index];
      return example && { findings: judge(example, observed, context.settings.limits), wallMs: observed.wallMs };
    });
    const last = chain[steps.length - 1];
    const stopped = last && `It shares a sandbox with the example at line ${last.line}, which hit a limit.`;
    return { run: { status: run.status, setupLog: run.setupLog }, examples, stopped };
  } catch (error) {
    if (!isFaultOfExample(error)) throw error;
    return refused(chain, error, context);
  }
}

/** A run, and what each of its steps did. */
export async function observe(
  request: Request,
  context: Context,
  options: RunOptions,
): Promise<{ run: Run; steps: Observed[] }> {
  const [pieces, ends]: [Piece[][], number[]] = [[], []];
  const onPiece = (piece: Piece): void => {
    (pieces[piece.step] ??= []).push(piece);
    ends[piece.step] = performance.now();
  };
  const run = await runVariant(request, {}, context, { ...options, onPiece });
  // Counted back from the end, since the start also holds the wait for the project's setup.
  const start = Math.min((ends.at(-1) ?? 0) - run.usage.wallMs, ends[0] ?? 0);
  const steps = run.steps.map(({ status, exitCode }, index) => {
    const wallMs = Math.round((ends[index] ?? start) - (ends[index - 1] ?? start));
    return { status, exitCode, wallMs, pieces: pieces[index] ?? [] };
  });
  return { run, steps };
}

/** Any other refusal, such as a want of consent, would meet every example, so it ends the check. */
function isFaultOfExample(error: unknown): error is NoticeError {
  return (
    error instanceof NoticeError &&
    ['missing-toolchain', 'unknown-language', 'too-large', 'bad-input'].includes(error.code)
  );
}

/** A chain is refused whole. The fault goes to the example that has it, and those before that one still run. */
async function refused(chain: Chain, { message }: NoticeError, context: Context): Promise<Attempt> {
  const index = await firstRefused(chain, context);
  const line = chain[index]?.line ?? 0;
  const before = index > 0 ? await attempt(chain.slice(0, index), context) : { examples: [] };
  const examples: Attempt['examples'] = [...before.examples];
  examples[index] = { findings: [{ mismatch: { line, message } }], wallMs: 0 };
  return { ...before, examples, stopped: `It shares a sandbox with the example at line ${line}, which cannot run.` };
}

async function firstRefused(chain: Chain, context: Context): Promise<number> {
  for (const [index, example] of chain.entries()) {
    try {
      await toolsFor(requestFor([example], context.settings).request, {}, context);
    } catch {
      return index;
    }
  }
  return 0;
}
