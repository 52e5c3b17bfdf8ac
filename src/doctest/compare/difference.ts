import type { Correction, Example, Shown } from '../types';
import { correct, type Dialect, matches } from './compare';
import { type Printed, type Pairing, readingsOf } from './readings';
import { asInSession, withoutRemarks } from './session-lines';
import { trimLines } from './wildcards';

/** An output that is not as shown. */
export interface Difference {
  expected: string;
  /** What the page would have to show. */
  actual: string;
  printed: Printed;
  /** Undefined where no lines would match, or none can be written. */
  correction: () => Correction | undefined;
  /** Whether the page, once corrected, would hold for what another run printed in the same place. */
  holdsFor: (printed: Printed) => boolean;
}

const REPORTED_CHARS = 64 * 1024;

export function differenceIn(example: Example, whole: Shown, printed: Printed): Difference | undefined {
  const { statements, language, group } = example;
  const statement = statements?.[whole.statement ?? -1];
  const { flags } = statement ?? example;
  const dialect: Dialect = { doctest: group !== undefined && (!statements || statement !== undefined), flags };
  const readings = (shown: Shown, given = printed): Pairing[] =>
    readingsOf(example, shown, given, flags.includes('ELLIPSIS'));
  const holds = (shown: Shown, given = printed): boolean =>
    readings(shown, given).some((reading) => matches(reading.shown, reading.text, dialect));
  const shown = withoutRemarks(whole, example, printed.stdout + (printed.failed ? printed.stderr : ''));
  if (holds(whole) || (shown !== whole && holds(shown))) return undefined;

  const text = readings(shown)[0]?.text ?? '';
  // Worked out anew for each use, since a long output takes far more memory as lines, and failures wait for their turn.
  const corrected = (): string[] => correct(shown.lines, text, dialect).map((line) => line.text);
  const holdsFor = (other: Printed): boolean => holds({ ...shown, lines: corrected() }, other);
  const correction = (): Correction | undefined => {
    if (shown.isFixed === true || !holdsFor(printed)) return undefined;
    const lines = correct(shown.lines, text, dialect);
    if (statement) return { shown, lines: asInSession(lines, shown, language) };
    // Without a fence, a block starts at its first line of text and takes its margin from that.
    return shown.fence || /^\S/.test(lines[0]?.text ?? '') ? { shown, lines } : undefined;
  };
  return {
    expected: reported(trimLines(shown.lines)),
    actual: reported(corrected()),
    printed,
    correction,
    holdsFor: (other) => readings(shown, other)[0]?.text === text || holdsFor(other),
  };
}

function reported(lines: string[]): string {
  const text = lines.map((line) => `${line}\n`).join('');
  return text.length > REPORTED_CHARS ? `${text.slice(0, REPORTED_CHARS).toWellFormed()}…\n` : text;
}
