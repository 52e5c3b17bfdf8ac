import { sha256 } from '../../receipt/hash';
import { asset } from '../asset';
import { operand, rewritten } from '../plans';
import seedSource from './seed.sh';
import { statementsOf } from '../statements';
import type { Driver, Environment, StepInput, Plan, EnvironmentInput } from '../types';

/** Linux takes 128 KiB in one argument. */
const ARGUMENT_BYTES = 100_000;

export function planShell(input: StepInput): Plan {
  const run = [input.program, operand(input.step.file)];
  if (!input.prelude) return { run };
  const prelude = asset('prelude.sh', input.prelude);
  return { run, assets: [prelude], files: rewritten(input, `. ${prelude.path}; ${input.code}`) };
}

export function bashEnvironment({ seeded }: EnvironmentInput): Environment {
  const seed = asset('seed.sh', seedSource);
  return seeded ? { env: { BASH_ENV: seed.path }, assets: [seed] } : { env: {} };
}

/** Replays statements in one shell, which keeps its folder, its variables and `$?` from one to the next. */
export function shellDriver(start: string): Driver {
  return {
    plan(inputs, { marker }) {
      const [{ program, prelude, step }] = inputs;
      const statements = inputs.flatMap(statementsOf).map(({ code }) => `command eval ${quote(code.trimEnd())}`);
      // Descriptors 8 and 9 keep the way to both streams, whatever a statement does with 1 and 2.
      const mark = `__mark() { for __fd in 8 9; do command printf '%s%03d' ${quote(marker)} "$1" >&$__fd; done; return "$1"; }`;
      const opening = [start, 'exec 8>&1 9>&2', mark, ...(prelude ? [`eval ${quote(prelude)}`] : [])].join('; ');
      const script = `${opening}; ${statements.join(' 8>&- 9>&-; { __mark $? && :; } 2>/dev/null\n')}`;
      const file = asset(`transcript-${sha256(script).slice(0, 8)}.sh`, script);
      const fits = Buffer.byteLength(script) < ARGUMENT_BYTES && !script.includes('\0');
      return fits
        ? { run: [program, '-c', script, step.language, ...step.args] }
        : { run: [program, file.path, ...step.args], assets: [file] };
    },
  };
}

function quote(text: string): string {
  return `'${text.replaceAll("'", String.raw`'\''`)}'`;
}
