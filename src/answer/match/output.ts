import type { Claim } from '../../receipt/schema/reading';
import { isOtherVersion } from '../version-lines';
import { unlike } from './display';
import { errorLine } from './error';
import { comparableLines, isAbridgement, isAmong, isInterleaving, withoutFrames, withoutPlaces } from './lines';
import { withoutNotes, withoutRemarks, withoutRunner } from './pasted';
import { rowsOfTables } from './tables';
import type { Match, Observed, Sides } from './types';
import { sameValue, sameWhenPrinted } from './value';

export function compareOutput(claim: Claim, observed: Observed): Sides {
  const { stdout, stderr, whole, parts, language } = observed;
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
  const raised = isTranscript && parts.some((part) => part.error);
  const sides = { claimed: claimed.join('\n'), found: [...out, ...(raised ? err : [])].join('\n') };
  if (claim.cut || !whole) {
    const startsAlike =
      (!whole && sides.claimed.startsWith(sides.found)) || (claim.cut && sides.found.startsWith(sides.claimed));
    return { ...sides, match: startsAlike ? 'too-long' : 'different' };
  }
  // Nobody who asks for some output means it to be followed by a crash.
  const ending =
    claim.stance === 'expected' && !raised && claimed.length <= out.length ? endingOf(observed) : undefined;
  if (ending) return { ...sides, match: 'different', found: [...out, ending].join('\n') };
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
  if (same || raised) return { ...sides, match: same ? 'same' : 'different' };
  return { ...sides, match: loosely(claim, claimed, out, observed) };
}

/** The same values in another spelling, or only some of the lines. */
function loosely({ kind, stance }: Claim, claimed: string[], out: string[], observed: Observed): Match {
  const [theirs, ours] = [claimed.join('\n'), out.join('\n')];
  if (theirs === '') return 'different';
  // An indent that differs is no other spelling of a value, unless the value is in brackets.
  const isValue = claimed.length === 1 || out.length === 1 || /^[\w ]*[[{(]/.test(theirs);
  const isSame = (line: string, index: number): boolean =>
    line.search(/\S/) === out[index]?.search(/\S/) &&
    (sameValue(line, out[index]) || (out.length > 1 && isOtherVersion(line, out[index], observed.versions)));
  if ((isValue && sameWhenPrinted(theirs, ours)) || (claimed.length === out.length && claimed.every(isSame))) {
    return 'close';
  }
  // What a report wants may be just that a line goes, so its excerpt counts only where we added lines ourselves.
  const isExcerpt = observed.showsValues
    ? isAmong(claimed, out)
    : kind === 'output' && stance === 'actual' && `\n${ours}\n`.includes(`\n${theirs}\n`);
  if (isExcerpt) return 'close';
  return stance === 'expected' && isAmong(claimed, out) ? 'display' : unlike(theirs, ours, observed.timing);
}

/** The reporter stopped a program that hung, as our limit did. */
function withoutInterrupt(lines: string[], { parts }: Observed): string[] {
  const isStopped = lines.at(-1) === '^C' && parts.some(({ status }) => status === 'timeout');
  return isStopped ? lines.slice(0, -1) : lines;
}

/** What the lines may stand for. Those that say what is wanted are taken more strictly. */
function readingsOf(lines: string[], { stance, kind }: Claim, language?: string): string[][] {
  const tables = language === 'sql' ? rowsOfTables(lines, stance === 'actual') : undefined;
  const unremarked = stance === 'actual' ? withoutRemarks(lines, kind === 'transcript' ? language : undefined) : lines;
  return tables ? [lines, tables] : [lines, unremarked];
}

/** The error, signal or limit that stopped a program. An exit code of its own choosing is none. */
function endingOf({ parts, signal }: Observed): string | undefined {
  const error = parts.find((part) => part.error)?.error;
  if (error) return errorLine(error);
  return signal ?? parts.find(({ status }) => status !== 'ok' && status !== 'failed')?.status;
}
