import { correct, type Dialect, matches } from './compare';
import { type Printed, readingsOf, shownReadings } from './readings';
import type { Correction } from '../update/rewrite';
import { asInSession, withoutRemarks } from './session-lines';
import type { Example, Shown } from '../types';
import { trimLines } from './wildcards';

/** An output that is not as shown. */
export interface Difference {
  expected: string;
  /** What the page would have to show. */
  actual: string;
  printed: string;
  /** Undefined where no lines would match. */
  correction: () => Correction | undefined;
  /** Whether the page, once corrected, would hold for what another run printed in the same place. */
  holdsFor: (printed: string) => boolean;
}

const REPORTED_CHARS = 64 * 1024;

export function differenceIn(example: Example, whole: Shown, printed: Printed): Difference | undefined {
  const { statements, language } = example;
  const statement = statements?.[whole.statement ?? -1];
  const directives = [...example.markers, ...(statement?.directives ?? [])];
  const dialect: Dialect = { doctest: statement && language === 'python', directives };
  const readings = readingsOf(example, whole, printed);
  const [text = ''] = readings;
  const shown = withoutRemarks(whole, example, text);
  const allowed = [...new Set([whole, shown])].flatMap((each) => shownReadings(example, each, printed.failed));
  if (allowed.some((lines) => readings.some((reading) => matches(lines, reading, dialect)))) return undefined;

  // Worked out anew for each use, since a long output takes far more memory as lines, and failures wait for their turn.
  const corrected = (): string[] => correct(shown.lines, text, dialect).map((line) => line.text);
  const correction = (): Correction | undefined => {
    const lines = correct(shown.lines, text, dialect);
    const holds = matches(
      lines.map((line) => line.text),
      text,
      dialect,
    );
    return holds ? { shown, lines: statement ? asInSession(lines, shown, language) : lines } : undefined;
  };
  return {
    expected: reported(trimLines(shown.lines)),
    actual: reported(corrected()),
    printed: text,
    correction,
    holdsFor: (other) => other === text || matches(corrected(), other, dialect),
  };
}

function reported(lines: string[]): string {
  const text = lines.map((line) => `${line}\n`).join('');
  return text.length > REPORTED_CHARS ? `${text.slice(0, REPORTED_CHARS).toWellFormed()}…\n` : text;
}
