import type { Claim } from '../../receipt/schema/reading';
import type { Receipt } from '../../receipt/schema/receipt';
import type { Output, Run } from '../../receipt/schema/run';
import { crashIn } from './crash';
import { compareError } from './error';
import { comparableLines, isAmong } from './lines';
import { compareOutput } from './output';
import type { Comparison, ErrorFinder, Observed } from './types';

/** Each comparison reads a whole output, and no report that a person wrote has more. */
const MAX_CLAIMS = 50;
const COMPILERS_WARNING = /^(?:\S+:\d+(?::\d+)?: )?warning(?:\[\w+\])?: /m;
const COMPILED = ['c', 'cpp', 'rust', 'java'];

type Printed = Pick<Observed, 'whole' | 'steps'> & { stdout: string; stderr: string };

/** Each claim of a report against a run. A claim about code that never ran is passed over. */
export function compareClaims(
  run: Run,
  { request, reading }: Pick<Receipt, 'request' | 'reading'>,
  errorIn: ErrorFinder,
): Comparison[] {
  if (run.status === 'setup-failed') return [];
  const byStep = new Map<number | undefined, Observed | undefined>();
  return (reading?.claims ?? []).slice(0, MAX_CLAIMS).flatMap((claim) => {
    const language = request.steps[claim.step ?? 0]?.language;
    if (!byStep.has(claim.step)) byStep.set(claim.step, observe(run, claim.step, language, errorIn));
    const observed = byStep.get(claim.step);
    if (!observed || (claim.cut && claim.text === '')) return [];
    const comparison = compare(claim, observed, errorIn);
    return isAboutWarnings(comparison, observed) ? [] : [comparison];
  });
}

/** The reader knows only the commonest forms of errors, so what it took for output may end in one. */
function compare(claim: Claim, observed: Observed, errorIn: ErrorFinder): Comparison {
  if (claim.kind === 'error') return compareError(claim, observed, errorIn(claim.text, observed.language));
  const output = compareOutput(claim, observed);
  if (output.match !== 'different' || claim.stance === 'expected' || !observed.hasFailed) return output;
  const theirs = errorIn(claim.text, observed.language);
  const lines = comparableLines(claim.text);
  const endsBadly = crashIn(lines.slice(-2)) ?? (claim.kind === 'output' ? theirs : undefined);
  return endsBadly && isAmong(observed.stdout, lines) ? compareError(claim, observed, theirs) : output;
}

/** The warnings of a build that works are not kept, so they can be neither found nor missed. */
function isAboutWarnings({ claim, match }: Comparison, { language = '', steps }: Observed): boolean {
  const isSilent = steps.every(({ status, stdoutBytes }) => status === 'ok' && stdoutBytes === 0);
  const warns = claim.kind === 'output' && COMPILED.includes(language) && COMPILERS_WARNING.test(claim.text);
  return warns && isSilent && match === 'different';
}

function observe(
  run: Run,
  step: number | undefined,
  language: string | undefined,
  errorIn: ErrorFinder,
): Observed | undefined {
  const printed = printedBy(run, step);
  if (!printed) return undefined;
  const [stdout, stderr] = [comparableLines(printed.stdout), comparableLines(printed.stderr)];
  const errors = [...printed.steps.map(({ error }) => error), errorIn(printed.stderr, language)];
  const isKilled = printed.steps.some(({ status, exitCode }) => status === 'failed' && exitCode === null);
  const signal = (isKilled ? run.signal : undefined) ?? crashIn(stderr.slice(-2))?.signal;
  const hasFailed = printed.steps.some(({ status }) => status !== 'ok');
  return { ...printed, language, stdout, stderr, hasFailed, errors: errors.filter((error) => !!error), signal };
}

function printedBy({ steps, stdout, stderr }: Run, step: number | undefined): Printed | undefined {
  const whole = stdout.text !== undefined;
  if (step === undefined || (step === 0 && steps.length <= 1)) {
    return { stdout: start(stdout), stderr: stderr.text ?? `${stderr.head ?? ''}\n${stderr.tail ?? ''}`, whole, steps };
  }
  const result = steps[step];
  if (!result) return undefined;
  const part = (output: Output, key: 'stdoutBytes' | 'stderrBytes'): Buffer => {
    const offset = steps.slice(0, step).reduce((sum, earlier) => sum + earlier[key], 0);
    return Buffer.from(start(output)).subarray(offset, offset + result[key]);
  };
  const printed = part(stdout, 'stdoutBytes');
  if (printed.length === 0 && result.stdoutBytes > 0) return undefined;
  return {
    stdout: printed.toString(),
    stderr: part(stderr, 'stderrBytes').toString(),
    whole: printed.length === result.stdoutBytes,
    steps: [result],
  };
}

function start(output: Output): string {
  return output.text ?? output.head ?? '';
}
