import type { Context } from '../../execute/context';
import type { ExampleResult } from '../report/report';
import { type Attempt, attempt } from './attempt';
import { isSkipped } from '../find/chains';
import { explain } from './flaky';
import type { Failure } from './mismatches';
import type { Chain, Correction, Example } from '../types';

export interface Checked {
  result: ExampleResult;
  example: Example;
  /** For the outputs that are wrong and repeat. */
  corrections: (() => Correction | undefined)[];
}

export function isFailure({ result, example }: Checked): boolean {
  return result.status === 'failed' && !example.replayed;
}

/** A chain's results after one attempt, or with none. */
export function firstResults(chain: Chain, first: Attempt | undefined): Checked[] {
  return chain.map((example, index) => {
    const { page, line, language } = example;
    const result = { file: page.name, line, language, ...resultOf(example, index, first) };
    return { example, corrections: [], result };
  });
}

function resultOf(example: Example, index: number, first?: Attempt): Omit<ExampleResult, 'file' | 'line' | 'language'> {
  if (isSkipped(example)) return { status: 'skipped', wallMs: 0, mismatches: [] };
  if (example.fault)
    return { status: 'failed', wallMs: 0, mismatches: [{ line: example.line, message: example.fault }] };
  const { failures, unchecked, wallMs = 0 } = first?.examples[index] ?? {};
  if (!failures)
    return {
      status: example.isInferred && first?.stopped ? 'unchecked' : 'not-run',
      wallMs,
      mismatches: [],
      note: first?.stopped,
    };
  if (unchecked && failures.length === 0) return { status: 'unchecked', wallMs, mismatches: [], note: unchecked };
  const mismatches = failures.map(({ mismatch }) => mismatch);
  return { status: failures.length > 0 ? 'failed' : 'passed', wallMs, mismatches };
}

/** Runs a failing chain again. An example that fails in the same way is wrong, and any other is flaky. */
export async function secondResults(first: Attempt, context: Context, searches: { left: number }): Promise<Checked[]> {
  const { chain } = first;
  const checked = firstResults(chain, first);
  const second = await attempt(chain, context);
  for (const [index, entry] of checked.entries()) {
    const { result, example } = entry;
    const [before, after] = [first.examples[index]?.failures, second.examples[index]?.failures];
    if (!isFailure(entry) || !before || !after) continue;
    const byLine = new Map(after.map((failure) => [failure.mismatch.line, failure]));
    const repeated = before.filter((failure) => repeats(failure, byLine.get(failure.mismatch.line)));
    for (const failure of repeated) {
      if (!failure.difference) continue;
      const doubt = doubtAbout(failure, index, first);
      if (doubt) result.note = `${doubt}, so \`--update\` leaves its output alone.`;
      else entry.corrections.push(failure.difference.correction);
    }
    if (repeated.length === before.length && after.length === before.length) continue;

    if (example.isInferred) {
      // A comment beside a clock or a random number shows only what such a value looks like.
      result.mismatches = repeated.map(({ mismatch }) => mismatch);
      if (repeated.length === 0)
        Object.assign(result, { status: 'unchecked', note: 'Its values vary from run to run.' });
      continue;
    }
    const steady = new Set(repeated.map(({ mismatch }) => mismatch.line));
    const { line = 0 } = [...before, ...after].find(({ mismatch }) => !steady.has(mismatch.line))?.mismatch ?? {};
    const found = searches.left-- > 0 ? await explain(chain.slice(0, index + 1), line, context) : undefined;
    // A transcript with one statement that is wrong every time is wrong, whatever its others do.
    if (repeated.length === 0) result.status = 'flaky';
    const subject = repeated.length === 0 ? 'It' : `Line ${line}`;
    const again = `${subject} ${after.length === 0 ? 'passed' : 'gave another result'} when it was run again.`;
    result.note = `${again} ${found?.note ?? ''}`.trim();
    result.causes = found?.causes ?? [];
  }
  return checked;
}

/** Why an output that repeats may still not be the right one: files were missing, or code before it failed. */
function doubtAbout(failure: Failure, index: number, { chain, examples, run }: Attempt): string | undefined {
  if (run?.absent?.some(({ couldMatter }) => couldMatter)) return 'It ran without some files of the project';
  for (const [at, example] of chain.slice(0, index + 1).entries()) {
    // Each docstring starts afresh.
    if (example.docstring !== chain[index]?.docstring) continue;
    const { failures = [], lacks } = examples[at] ?? {};
    const earlier = at < index ? failures : failures.slice(0, failures.indexOf(failure));
    const line = lacks && at < index ? example.line : earlier.find(({ difference }) => !difference)?.mismatch.line;
    if (line !== undefined) return `It ran after line ${line} had failed`;
  }
  return undefined;
}

function repeats(first: Failure, second: Failure | undefined): boolean {
  if (first.mismatch.message !== second?.mismatch.message) return false;
  return second.difference === undefined || (first.difference?.holdsFor(second.difference.printed) ?? true);
}
