// The claims of blocks that hold a whole step's output or error.
import type { Claim } from '../../receipt/schema/reading';
import type { Classified, Reason, Shown } from '../classify/types';
import { reasonFor } from '../plan/reading';
import type { Plan, Planned } from '../plan/steps';

/** Code that was left out for one of these reasons owns whatever is shown beneath it. */
const OWNS_ALL: (Reason | undefined)[] = ['skip', 'unmarked', 'unchosen', 'otherLanguage', 'proposal'];
/** These own output but not errors, which are often shown beneath the library's line that raised them. */
const OWNS_OUTPUT: (Reason | undefined)[] = [
  ...(['excerpt', 'fragment', 'noMain', 'elided', 'noLanguage'] as const),
  ...(['setup', 'beside', 'remote', 'ownState', 'lacksFile'] as const),
];
const WISH_IN_WORDS = /^(?:no (?:\w+ )?(?:error|exception|crash|warning)|(?:it |this |the code )?should ).{0,200}$/i;
const TITLE_CHARS = 40;
const SIDE_TITLE = /^(expected|actual|got)(?: output| result)?: *\n?/im;

/** `unclaimed` is the output of code that does not run. */
export function outputClaims(all: Classified[], plan: Plan): { claims: Claim[]; unclaimed: Classified[] } {
  const { planned } = plan;
  const about = (step: number): Pick<Claim, 'step'> => (planned.length > 1 && step >= 0 ? { step } : {});
  const claims = planned.flatMap((one, step) => ownClaims(one).map((claim) => ({ ...claim, ...about(step) })));
  const end = claims.length === 0 && areOneProgram(all, planned) ? (planned.at(-1)?.after ?? 0) : Infinity;
  const printsSides = planned.some(({ source }) => /expected|assert/i.test(source.text));
  const started = new Set(
    planned
      .flatMap(({ source }) => [source.from, ...(plan.definitions.get(source.from) ?? [])])
      .map(({ number }) => number),
  );
  const unclaimed: Classified[] = [];
  let owner: Reason | undefined;
  for (const one of all) {
    const { part, shown, number, path } = one;
    const reason = path === undefined && !plan.named.has(one) ? reasonFor(one, plan) : undefined;
    if (started.has(number)) owner = undefined;
    else if (OWNS_ALL.includes(reason) || OWNS_OUTPUT.includes(reason)) owner = reason;
    if (!shown || (part !== 'output' && part !== 'error')) continue;
    const step = planned.findLastIndex(({ after }) => after < number);
    if (isDescribed(shown, planned)) continue;
    if (isOthers(one, owner, step < 0)) unclaimed.push(one);
    else {
      const place = { block: number, ...(number > end ? {} : about(step)) };
      claims.push(...(printsSides ? [shown] : sidesOf(shown)).map((side) => ({ ...side, ...place })));
    }
  }
  return { claims, unclaimed };
}

/** A form may put a fence round whatever is typed under "Expected", though it is a wish in words. */
function isDescribed({ stance, kind, text }: Shown, planned: Planned[]): boolean {
  const isWords = stance === 'expected' && kind === 'output' && WISH_IN_WORDS.test(text.trim());
  return isWords && !planned.some(({ source }) => source.text.includes(text.trim()));
}

/** What its launch lines show, or else what stands beneath the code in its own block. */
function ownClaims({ launches, source: { from, path } }: Planned): Claim[] {
  const claims = launches.flatMap(({ shown, by }) => (shown ? [{ ...shown, block: by.number }] : []));
  const isOwn = claims.length === 0 && launches.length > 0 && path === from.path;
  return isOwn && from.shown ? [{ ...from.shown, block: from.number }] : claims;
}

/** One block may hold both, as "Expected: 3" above "Actual: 2" does. */
function sidesOf(shown: Shown): Shown[] {
  const [above, ...parts] = shown.text.split(SIDE_TITLE);
  const sides = [0, 2].map((at): Shown => {
    const stance = /^e/i.test(parts[at] ?? '') ? 'expected' : 'actual';
    return { ...shown, stance, text: parts[at + 1] ?? '' };
  });
  const isPair = shown.kind === 'output' && above === '' && parts.length === 4 && sides[0]?.stance !== sides[1]?.stance;
  return isPair ? sides : [shown];
}

/** Blocks with no word between them are one program in pieces, and the output below them is that of all. */
function areOneProgram(all: Classified[], planned: Planned[]): boolean {
  const later = all.slice(planned[0]?.after, planned.at(-1)?.after);
  return later.length === planned.length - 1 && later.every(({ part, block }) => part !== 'stdin' && !block.prose);
}

/** A form's field speaks of the report's program wherever it stands. Other output belongs to what is above it. */
function isOthers({ part, block, label }: Classified, owner: Reason | undefined, isFirst: boolean): boolean {
  if (owner === 'unchosen' || (!label.field && OWNS_ALL.includes(owner))) return true;
  return part === 'output' && !label.field && (owner !== undefined || (isFirst && block.label.length > TITLE_CHARS));
}
