// A report shows much besides its fault. This finds the claims that are the fault, and the one that decides.
import type { Claim } from '../receipt/schema/reading';
import { agrees, type Comparison } from './match/types';
import type { OwnError } from './own-error';
import type { Part } from './parts';

/** What a sentence or a title says was seen gives way to a value that the report shows outright. */
export function believed(claims: Claim[]): Claim[] {
  const showsOutright = claims.some((claim) => claim.stance === 'actual' && !isTold(claim));
  return claims.filter(
    (claim) => !(showsOutright && isTold(claim) && claim.stance === 'actual' && claim.kind === 'value'),
  );
}

function isTold({ from }: Claim): boolean {
  return from === 'prose' || from === 'title';
}

/** A report also shows what works. Its fault is what it gives an expectation for, or else an error, or else all. */
export function faultsAmong(seen: Comparison[], wanted: Comparison[]): Comparison[] {
  const wishFor = ({ claim }: Comparison): Comparison | undefined =>
    wanted.find(
      ({ claim: wish }) => wish.line === claim.line && (wish.step ?? claim.step) === (claim.step ?? wish.step),
    );
  // A report may be about just the spelling, or just one line more.
  const ranked = seen.map((one) => {
    const wish = wishFor(one) ?? (one === seen.at(-1) ? wanted.at(-1) : undefined);
    const isOutdone = one.match === 'close' && wish?.match === 'same' && wish.about === one.about;
    return isOutdone ? { ...one, match: 'different' as const } : one;
  });
  const showsOutright = ranked.some(({ claim }) => !isTold(claim));
  const errors = ranked.filter((one) => one.about === 'error' && (!isTold(one.claim) || !showsOutright || agrees(one)));
  const corrected = ranked.filter((one) => one.claim.line !== undefined && wishFor(one));
  const values = ranked.filter(({ about }) => about !== 'error');
  return [corrected, errors, values].find((some) => some.length > 0) ?? [];
}

/**
 * Without comments that turn out to be remarks, as none of them is what its statement gives, and without what another
 * library gives for comparison, where that is not installed and a later statement does without it.
 */
export function withoutAsides(all: Comparison[], ownIn: (part?: Part) => OwnError | undefined): Comparison[] {
  const areRemarks = !all.some((one) => one.claim.unsure === 'value' && agrees(one));
  const kept = all.filter(({ claim }) => !(areRemarks && claim.unsure === 'value'));
  const lacksPackage = kept.some(({ part }) => ownIn(part)?.kind === 'package');
  const last = kept.at(-1);
  return lacksPackage && last && last.match !== 'unreached'
    ? kept.filter(({ match, part }) => match !== 'unreached' || !ownIn(part))
    : kept;
}

/**
 * One error that is still there is enough, but a time limit is not once other faults are gone: the statements before it
 * may have used up the time. Of values, all must be there, and the last says the most.
 */
export function decidingOne(faults: Comparison[], readsClock: boolean): Comparison | undefined {
  const isSomeGone = faults.some(({ match, part }) => match === 'different' && part?.status === 'ok');
  const isTimeout = ({ part }: Comparison): boolean => part?.status === 'timeout';
  const weighed = faults.map((one) => (isSomeGone && isTimeout(one) ? { ...one, match: 'unreached' as const } : one));
  const isTelling = (one: Comparison): boolean => one.about === 'error' && agrees(one);
  const isOpen = (one: Comparison): boolean =>
    one.match === 'unreached' || (!agrees(one) && one.part !== undefined && one.part.status !== 'ok');
  const mayBeGone = ({ match, claim }: Comparison): boolean =>
    (match === 'circumstance' && !readsClock && claim.kind === 'value') ||
    (match === 'display' && claim.unsure === 'value');
  return (
    weighed.find(isTelling) ??
    weighed.find(isOpen) ??
    weighed.findLast(({ match }) => match === 'different') ??
    weighed.findLast(mayBeGone) ??
    weighed.at(-1)
  );
}
