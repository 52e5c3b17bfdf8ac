import { dirname, extname } from 'node:path';
import type { SourceFile } from '../receipt/schema/request';
import { asset } from './asset';
import type { Job, Plan } from './types';

/** C's stdio holds output back on a pipe, and what it holds is lost at a timeout or a crash. */
export const UNBUFFERED = ['stdbuf', '-o0'];

/** A file's name as an argument that no program takes for an option. */
export function operand(file: string): string {
  return /^[-+@]/.test(file) ? `./${file}` : file;
}

/** The step's file with other text, or nothing when the text is the same. */
export function rewritten({ step, code }: Job, text: string): SourceFile[] {
  return text === code ? [] : [{ path: step.file, text }];
}

/** The step's file with the prelude above it. `reset` is a line that makes the language count from 1 again. */
export function withPrelude(job: Job, reset = ''): SourceFile[] {
  return job.prelude ? rewritten(job, `${job.prelude.trimEnd()}\n${reset}${job.code}`) : [];
}

/** The prelude as a file of its own, which shifts no line number, and the arguments that load it. */
export function preludeFile(
  { prelude }: Pick<Job, 'prelude'>,
  name: string,
  load: (path: string) => string[],
): { assets: SourceFile[]; args: string[] } {
  if (!prelude) return { assets: [], args: [] };
  const file = asset(name, prelude);
  return { assets: [file], args: load(file.path) };
}

/** An interpreter that loads the prelude by an option. */
export function interpreted(load: (path: string) => string[], before: string[] = []): (job: Job) => Plan {
  return (job) => {
    const { assets, args } = preludeFile(job, `prelude${extname(job.step.file)}`, load);
    return { run: [...before, job.program, ...args, operand(job.step.file)], assets };
  };
}

/** The step's file and those beside it that belong to the same program: no other entry point, and none included. */
export function unitsOf({ step, code, companions }: Job, extensions: string[], entry: RegExp): string[] {
  const belongs = ({ path, text }: SourceFile): boolean =>
    extensions.includes(extname(path)) && !entry.test(text) && !code.includes(`"${path}"`);
  return [step.file, ...companions.filter(belongs).map(({ path }) => path)].map(operand);
}

export function inSameFolder(job: Job): Job {
  return { ...job, companions: job.companions.filter(({ path }) => dirname(path) === dirname(job.step.file)) };
}

/** C and C++. */
export function native(extensions: string[], flags: string[]): (job: Job) => Plan {
  return (job) => {
    const prelude = [job.prelude, ...job.imports.map(ifPresent)].filter(Boolean).join('\n');
    const { assets, args } = preludeFile({ prelude }, 'prelude.h', (path) => ['-include', path]);
    const units = unitsOf(job, extensions, /\bmain\s*\(/);
    return {
      compile: [job.program, ...flags, ...args, '-I.', '-o', job.binary, ...units, '-pthread', '-lm'],
      run: [...UNBUFFERED, job.binary],
      assets,
    };
  };
}

function ifPresent(include: string): string {
  return include.replace(/^#\s*include\s*(<[^>\n]+>|"[^"\n]+").*/gm, '#if __has_include($1)\n$&\n#endif');
}

/** Three quarters of the memory limit, which leaves room for the runtime itself. */
export function heapMiB(memoryBytes: number): number {
  return Math.max(16, Math.floor((memoryBytes * 0.75) / 2 ** 20));
}
