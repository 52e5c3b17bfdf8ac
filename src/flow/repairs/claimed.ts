import type { OwnError } from '../../answer/own-error';
import type { Reading } from '../../receipt/schema/reading';

const SAYS_MISSING =
  /not defined|undefined:|undeclared|not (?:been )?declared|not a (?:member|function)|name a type|cannot find|not found|No module|not supported resolving/i;
const SAYS_SYNTAX = /\b(?:Syntax|Indentation|Tab)Error\b/;
const NAME = /[\w$]+/g;
/** As compilers and runtimes name it: in quotes, or just before or after their words. */
const SUBJECT = /[‘'"`]([^‘’'"`\s]+)[’'"`]|([\w$]+) is not |undefined: (\S+)/g;

/** The names that the reported error calls missing. To supply one would mend the very fault that was reported. */
export function claimedNames(reading: Reading): string[] {
  return reportedLines(reading)
    .filter((line) => SAYS_MISSING.test(line))
    .flatMap((line) =>
      [...line.matchAll(SUBJECT)].flatMap(([, ...groups]) => groups.join('').match(NAME)?.at(-1) ?? []),
    );
}

export function isClaimed({ kind, name = '' }: OwnError, reading: Reading): boolean {
  if (kind === 'syntax') return reportedLines(reading).some((line) => SAYS_SYNTAX.test(line));
  return claimedNames(reading).includes(name.match(NAME)?.at(-1) ?? '');
}

function reportedLines({ claims }: Reading): string[] {
  const reported = claims.filter(({ stance }) => stance === 'actual');
  return reported.flatMap(({ text }) => text.split('\n').map((line) => line.slice(0, 500)));
}
