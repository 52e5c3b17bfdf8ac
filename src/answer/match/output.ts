import type { Claim } from '../../receipt/schema/reading';
import { errorLine } from './error';
import { comparableLines, isAbridgement, isInterleaving, withoutFrames, withoutPlaces } from './lines';
import { withoutNotes, withoutRemarks, withoutRunner } from './pasted';
import { rowsOfTables } from './tables';
import type { Comparison, Observed } from './types';

export function compareOutput(claim: Claim, observed: Observed): Comparison {
  const { stdout, stderr, whole, steps, language } = observed;
  const isTranscript = claim.kind === 'transcript';
  // Node's prompt answers `undefined` to a statement with no value, and reporters trim those as they please.
  const kept = (lines: string[]): string[] =>
    isTranscript ? withoutFrames(lines).filter((l) => l !== 'undefined') : lines;
  const all = withoutInterrupt(comparableLines(claim.text), observed);
  const [pasted = [], printed = [], err = []] = [all, stdout, stderr].map(kept);
  // We may have run the reporter's own command, and so have its banner too.
  const bare = withoutRunner(pasted);
  const isWrapped = bare.length > 0 && bare.join('\n') !== pasted.join('\n');
  const [claimed, out] = isWrapped ? [bare, withoutRunner(printed)] : [pasted, printed];
  const raised = isTranscript && steps.some((step) => step.error);
  const sides = { claimed: claimed.join('\n'), found: [...out, ...(raised ? err : [])].join('\n') };
  const comparison = { claim, about: 'output' as const, ...sides };
  if (claim.cut || !whole) {
    const startsAlike =
      (!whole && sides.claimed.startsWith(sides.found)) || (claim.cut && sides.found.startsWith(sides.claimed));
    return { ...comparison, match: startsAlike ? 'same-start' : 'different' };
  }
  // Nobody who asks for some output means it to be followed by a crash.
  const ending =
    claim.stance === 'expected' && !raised && claimed.length <= out.length ? endingOf(observed) : undefined;
  if (ending) return { ...comparison, match: 'different', found: [...out, ending].join('\n') };
  // What the report wants may be just another line's number.
  const plain = (line: string): string => withoutPlaces(line, claim.stance === 'actual');
  const errors = claimed.length > out.length || raised ? err.map(plain) : [];
  const agrees = (lines: string[]): boolean =>
    isInterleaving(lines, out, errors, plain) && !(raised && lines.length === out.length);
  const texts = isTranscript && claim.stance === 'actual' ? [claimed, kept(withoutNotes(all, language))] : [claimed];
  const same =
    sides.claimed === sides.found ||
    texts.some((lines) => readingsOf(lines, claim, language).some(agrees)) ||
    (!raised && isAbridgement(claimed, out)) ||
    // PHP's prompt ends the line that an `echo` leaves open.
    (language === 'php' && isTranscript && !raised && claimed.join('') === out.join(''));
  return { ...comparison, match: same ? 'same' : 'different' };
}

/** The reporter stopped a program that hung, as our limit did. */
function withoutInterrupt(lines: string[], { steps }: Observed): string[] {
  const isStopped = lines.at(-1) === '^C' && steps.some(({ status }) => status === 'timeout');
  return isStopped ? lines.slice(0, -1) : lines;
}

/** What the lines may stand for. Those that say what is wanted are taken more strictly. */
function readingsOf(lines: string[], { stance, kind }: Claim, language?: string): string[][] {
  const tables = language === 'sql' ? rowsOfTables(lines, stance === 'actual') : undefined;
  const unremarked = stance === 'actual' ? withoutRemarks(lines, kind === 'transcript' ? language : undefined) : lines;
  return tables ? [lines, tables] : [lines, unremarked];
}

/** The error, signal or limit that stopped a program. An exit code of its own choosing is none. */
function endingOf({ steps, signal }: Observed): string | undefined {
  const error = steps.find((step) => step.error)?.error;
  if (error) return errorLine(error);
  return signal ?? steps.find(({ status }) => status !== 'ok' && status !== 'failed')?.status;
}
