import { findLanguage, languagesWith } from '../../languages/lookup';
import type { Request, Step } from '../../receipt/schema/request';
import type { Run } from '../../receipt/schema/run';

/** The request with `echo` on each program that printed nothing in any run, or undefined when there is none. */
export function withEcho(request: Request, runs: Run[]): Request | undefined {
  const rows = languagesWith(request.languages);
  const wantsEcho = (step: Step, index: number): boolean => {
    const code = request.files.find(({ path }) => path === step.file)?.text ?? '';
    const isSilent =
      runs.every(({ steps }) => !steps[index]?.stdoutBytes) && runs.some((run) => endedQuietly(run, index));
    const showsValues = step.statements ?? step.echo ?? step.values ?? step.tests;
    return isSilent && !showsValues && !!findLanguage(step.language, rows)?.mayEcho?.(code);
  };
  const steps = request.steps.map((step, index) => (wantsEcho(step, index) ? { ...step, echo: true as const } : step));
  return steps.some((step, index) => step !== request.steps[index]) ? { ...request, steps } : undefined;
}

/** A library's warning is not the program's own output. */
function endedQuietly({ steps, stderr }: Run, index: number): boolean {
  const step = steps[index];
  return step?.status === 'ok' && (step.stderrBytes === 0 || /Warning: /.test(stderr.text ?? ''));
}

/** Whether echoing made no difference to anything that a run leaves. */
export function sameResults(a: Run[], b: Run[]): boolean {
  const results = (runs: Run[]): string =>
    JSON.stringify(runs.map(({ status, stdout, stderr, files }) => [status, stdout.sha256, stderr.sha256, files]));
  return results(a) === results(b);
}
