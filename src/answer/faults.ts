// A report shows much besides its fault. This finds the claims that are the fault, and the one that decides.
import type { Claim } from '../receipt/schema/reading';
import type { Request } from '../receipt/schema/request';
import { agrees, type Comparison } from './match/types';
import type { OwnError } from './own-error';

const STRING_OR_COMMENT = /"[^"]*"|'[^']*'|(?:#|\/\/).*/g;
/** Neither a member nor a key. */
const VARIABLE = /(?<![\w$.])[A-Za-z_$][\w$]*(?![\w$]|:|=[^=])/g;
const NO_VARIABLE = /^(?:print|console|new|instanceof|null|undefined|None|[Tt]rue|[Ff]alse)$/;
const LINE_CHARS = 500;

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
 * Without comments that turn out to be remarks, as none of them is what its statement gives, and without what a library
 * that is not installed gives for comparison.
 */
export function withoutAsides(all: Comparison[], request: Request, own: OwnError[]): Comparison[] {
  const areRemarks = !all.some((one) => one.claim.unsure === 'value' && agrees(one));
  const kept = all.filter(({ claim }) => !(areRemarks && claim.unsure === 'value'));
  const absent = own.flatMap(({ kind, name }) => (kind === 'package' && name ? [name] : []));
  const names = [...absent, ...(request.repairs ?? []).flatMap((one) => (one.package && one.name ? [one.name] : []))];
  const others = kept.filter(({ claim }) => !usesOnly(names, claim, request));
  return others.length > 0 ? others : kept;
}

/** Whether a claim's statement names nothing but these, besides their members and a way to print. */
function usesOnly(names: string[], { step = 0, line = 0 }: Claim, { files, steps }: Request): boolean {
  const code = files.find(({ path }) => path === steps[step]?.file)?.text.split('\n')[line - 1] ?? '';
  const bare = code.slice(0, LINE_CHARS).replace(STRING_OR_COMMENT, '');
  const used = bare.match(VARIABLE)?.filter((name) => !NO_VARIABLE.test(name)) ?? [];
  return used.length > 0 && !/[(,[{]\s*$/.test(bare) && used.every((name) => names.includes(name));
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
