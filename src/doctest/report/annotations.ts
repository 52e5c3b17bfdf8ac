import { afterwordOf, details } from './terminal';
import { STATUSES, type Report } from './report';
import { excerpt } from '../../render/format/text';
import { toTerminal } from '../../render/format/to-terminal';

/** GitHub shows this many of each level for one step, and drops the rest without a word. */
const PER_LEVEL = 10;
const MESSAGE = { lines: 40, chars: 3_000 };

interface Annotation {
  level: 'error' | 'warning';
  message: string;
  file?: string;
  line?: number;
  title?: string;
}

/** Each failing example gets one before any gets a second. The summary and the log have all of them. */
export function annotationsFor({ error, examples, warnings }: Report): Annotation[] {
  const ranked = examples
    .filter(({ status }) => !STATUSES[status].holds)
    .flatMap((example) => example.mismatches.slice(0, PER_LEVEL).map((mismatch, rank) => ({ example, mismatch, rank })))
    .sort((a, b) => a.rank - b.rank);
  const failures = ranked.slice(0, PER_LEVEL).map(({ example, mismatch }): Annotation => {
    const text = [mismatch.message, afterwordOf(example)].join(' ').trim();
    return {
      level: 'error',
      message: excerpt(`${text}\n${toTerminal(details(mismatch), { colour: false })}`.trimEnd(), MESSAGE),
      file: example.file,
      line: mismatch.line,
      title: example.status === 'flaky' ? 'Flaky example' : 'Failing example',
    };
  });
  const errors: Annotation[] = error ? [{ level: 'error', message: error }, ...failures] : failures;
  return [
    ...errors.slice(0, PER_LEVEL),
    ...warnings.slice(0, PER_LEVEL).map((warning): Annotation => ({ level: 'warning', ...warning })),
  ];
}
