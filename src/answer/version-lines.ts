import { mayAskForVersion } from '../languages/versions';
import type { Request } from '../receipt/schema/request';
import type { Run } from '../receipt/schema/run';

const VERSION_WORDS = /^(v|ver|version|release|using|running|installed|library|package|is)$/;
const ANY_VERSION = /(?<![\d.])\d+\.\d[\w.+-]*/g;
/** Of a project's names and versions. A receipt could list enough to make comparing slow. */
const MAX_LISTED = 12;

/** A version that a line holds, and the line without it. */
interface Stated {
  version: string;
  rest: string;
}

/** Whether a version, such as 1.5, could as well be a result. */
export function looksLikeNumber(version: string): boolean {
  return /^\d+(\.\d+)?$/.test(version);
}

/**
 * Tells the lines that differ only because each run printed its own version of the project. A result may equal the
 * version too, so unless a line names the project, no more lines are excused than the code has questions for a version.
 * A command may also print its version unasked, above its output.
 */
export function versionExcuser(a: Run, b: Run, { files, steps }: Request): (left: string, right: string) => boolean {
  const [first, second] = (a.stdout.text ?? a.stdout.head ?? '').split('\n', 2);
  const banner = second && steps[0]?.language.endsWith('sh') && versionsIn(first ?? '', a).length > 0 ? 1 : 0;
  let questions = Math.max(banner, files.flatMap(({ text }) => text.split('\n').filter(mayAskForVersion)).length);
  const states = (run: Run, { version }: Stated): boolean => run.project?.versions.includes(version) ?? false;
  return (left, right) => {
    const others = versionsIn(right, b);
    // Two values that both commits state are results.
    const stated = versionsIn(left, a).find((one) =>
      others.some((other) => one.rest === other.rest && !(states(b, one) && states(a, other))),
    );
    return stated !== undefined && (wordsOf(stated.rest).some((word) => namesOf(a).has(word)) || questions-- > 0);
  };
}

/** The versions that a run may have printed, where its code asks for one. */
export function versionsAskedFor(project: Run['project'], { files }: Request): string[] {
  const asks = files.some(({ text }) => text.split('\n').some(mayAskForVersion));
  return asks ? (project?.versions ?? []).slice(0, MAX_LISTED) : [];
}

/** Whether a report's line is ours with the reporter's version in place of the project's. */
export function isOtherVersion(claimed: string, found: string, versions: string[]): boolean {
  const bare = (line: string): string => line.replace(ANY_VERSION, '').replace(/\s+/g, '');
  return (
    versions.some((version) => found.includes(version)) &&
    claimed.search(ANY_VERSION) >= 0 &&
    bare(claimed) === bare(found)
  );
}

function versionsIn(line: string, run: Run): Stated[] {
  const present = (run.project?.versions ?? []).slice(0, MAX_LISTED).filter((version) => line.includes(version));
  return present.flatMap((version) => {
    const rest = line.replace(wholeVersion(version), '\0');
    const isLabel = (word: string): boolean => VERSION_WORDS.test(word) || namesOf(run).has(word);
    const couldBeResult = looksLikeNumber(version) && !wordsOf(rest).every(isLabel);
    return rest === line || couldBeResult ? [] : [{ version, rest }];
  });
}

function wholeVersion(version: string): RegExp {
  return new RegExp(String.raw`(?<![\d.])${version.replace(/[^\w]/g, '\\$&')}(?!\w|\.\d)`, 'g');
}

function namesOf({ project }: Run): Set<string> {
  return new Set(project?.names.slice(0, MAX_LISTED).flatMap(wordsOf));
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}
