import type { Context, Piece, RunOptions } from '../../execute/context';
import { runVariant } from '../../execute/run';
import type { Request } from '../../receipt/schema/request';
import type { Run, StepResult } from '../../receipt/schema/run';
import type { Given } from '../compare/claims';
import type { Example } from '../types';
import type { ChainRequest } from './request';
import { readRecords } from './sources/records';
import { isShell, type Notes, readNotes } from './sources/shell';
import type { Source } from './sources/source';

/** What a program, or one statement of a transcript, printed, without anything of ours. */
export type ObservedPiece = Piece & Partial<Notes>;

/** What one example did in one run. */
export interface Observed extends Pick<StepResult, 'status' | 'exitCode'> {
  pieces: ObservedPiece[];
  /** Our own first statement, when that failed. */
  unprepared?: Piece;
  /** By the index of a claim. */
  given: Map<number, Given[]>;
  wallMs: number;
}

/** A run, and what each of its steps did. The witness's experiments change the request and the options. */
export async function observe(
  { chain, sources, ...plan }: ChainRequest,
  context: Context,
  request: Request = plan.request,
  options: RunOptions = {},
): Promise<{ run: Run; steps: Observed[] }> {
  const [pieces, ends]: [Piece[][], number[]] = [[], []];
  const onPiece = (piece: Piece): void => {
    (pieces[piece.step] ??= []).push(piece);
    ends[piece.step] = performance.now();
  };
  const run = await runVariant(request, {}, context, { ...plan.options, ...options, onPiece });
  // Counted back from the end, since the start also holds the wait for the project's setup.
  const start = Math.min((ends.at(-1) ?? 0) - run.usage.wallMs, ends[0] ?? 0);
  const steps = run.steps.flatMap(({ status, exitCode }, index) => {
    const [example, source] = [chain[index], sources[index]];
    const wallMs = Math.round((ends[index] ?? start) - (ends[index - 1] ?? start));
    return example && source ? { status, exitCode, wallMs, ...asWritten(example, source, pieces[index] ?? []) } : [];
  });
  return { run, steps };
}

/** The pieces as the example would have given them, had it run as the page has it. */
function asWritten(example: Example, source: Source, all: Piece[]): Pick<Observed, 'pieces' | 'unprepared' | 'given'> {
  const [first] = all;
  const records = example.claims.length > 0 && first ? readRecords(first.stdout) : undefined;
  const pieces = all.slice(source.isPrepared ? 1 : 0).map((piece, index): ObservedPiece => {
    const stdout = records?.stdout ?? piece.stdout;
    return {
      ...piece,
      statement: example.statements ? index : undefined,
      // Node's prompt shows that running the file gave no value.
      stdout: source.language && piece.exitCode === 0 ? stdout.replace(/undefined\n$/, '') : stdout,
      ...(isShell(example) && readNotes(piece)),
    };
  });
  const unprepared = source.isPrepared && first?.exitCode !== 0 ? first : undefined;
  return { pieces, unprepared, given: records?.given ?? new Map<number, Given[]>() };
}
