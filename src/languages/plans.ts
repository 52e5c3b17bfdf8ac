import { extname } from 'node:path';
import type { SourceFile } from '../receipt/schema/request';
import { asset } from './asset';
import type { StepInput, Plan } from './types';

/** C's stdio holds output back on a pipe, and what it holds is lost at a timeout or a crash. */
export const UNBUFFERED = ['stdbuf', '-o0'];

/** A file's name as an argument that no program takes for an option. */
export function operand(file: string): string {
  return /^[-+@]/.test(file) ? `./${file}` : file;
}

/** The step's file with other text, or nothing when the text is the same. */
export function rewritten({ step, code }: StepInput, text: string): SourceFile[] {
  return text === code ? [] : [{ path: step.file, text }];
}

/** The step's file with the prelude above it. `reset` is a line that makes the language count from 1 again. */
export function withPrelude(input: StepInput, reset = ''): SourceFile[] {
  return input.prelude ? rewritten(input, `${input.prelude.trimEnd()}\n${reset}${input.code}`) : [];
}

/** The prelude as a file of its own, which shifts no line number, and the arguments that load it. */
export function preludeFile(
  { prelude }: Pick<StepInput, 'prelude'>,
  name: string,
  load: (path: string) => string[],
): { assets: SourceFile[]; args: string[] } {
  if (!prelude) return { assets: [], args: [] };
  const file = asset(name, prelude);
  return { assets: [file], args: load(file.path) };
}

/** An interpreter that loads the prelude by an option. */
export function interpreted(load: (path: string) => string[], before: string[] = []): (input: StepInput) => Plan {
  return (input) => {
    const { assets, args } = preludeFile(input, `prelude${extname(input.step.file)}`, load);
    return { run: [...before, input.program, ...args, operand(input.step.file)], assets };
  };
}

/** The step's file and those beside it that belong to the same program: no other entry point, and none included. */
export function unitsOf({ step, code, companions }: StepInput, extensions: string[], entry: RegExp): string[] {
  const belongs = ({ path, text }: SourceFile): boolean =>
    extensions.includes(extname(path)) && !entry.test(text) && !code.includes(`"${path}"`);
  return [step.file, ...companions.filter(belongs).map(({ path }) => path)].map(operand);
}

/** Three quarters of the memory limit, which leaves room for the runtime itself. */
export function heapMiB(memoryBytes: number): number {
  return Math.max(16, Math.floor((memoryBytes * 0.75) / 2 ** 20));
}
