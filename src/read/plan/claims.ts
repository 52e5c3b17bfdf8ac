import type { Claim } from '../../receipt/schema/reading';
import { type Finding, leaveOut, type Reason, runs, type Shown } from '../judge/finding';
import type { Placed } from './steps';

/** Code that was left out for one of these reasons owns whatever is shown beneath it. */
const OWNS_ALL: Reason[] = ['skip', 'unmarked', 'unchosen', 'otherLanguage', 'proposal'];
/** These own output but not errors, which are often shown beneath the library's line that raised them. */
const OWNS_OUTPUT: Reason[] = [
  'excerpt',
  'fragment',
  'noMain',
  'elided',
  'noLanguage',
  'setup',
  'beside',
  'remote',
  'ownState',
  'lacksFile',
];
const TITLE_CHARS = 40;
const SIDE_TITLE = /^(expected|actual|got)(?: output| result)?: *\n?/im;

/** What the report says each step printed or should print. */
export function claimsOf(findings: Finding[], placed: Placed[]): Claim[] {
  const about = (step: number): Pick<Claim, 'step'> => (placed.length > 1 && step >= 0 ? { step } : {});
  const claims = placed.flatMap((one, step) => ownClaims(one, findings).map((claim) => ({ ...claim, ...about(step) })));
  const end = claims.length === 0 && areOneProgram(findings, placed) ? (placed.at(-1)?.after ?? 0) : Infinity;
  const printsSides = findings.some((finding) => runs(finding) && /expected|assert/i.test(finding.text));
  let unrun: Reason | undefined;
  for (const finding of findings) {
    const { part, shown, number, reason } = finding;
    if (runs(finding)) unrun = undefined;
    else if (part === 'none' && reason && (OWNS_ALL.includes(reason) || OWNS_OUTPUT.includes(reason))) unrun = reason;
    if ((part !== 'output' && part !== 'error') || !shown) continue;
    const step = placed.findLastIndex(({ after }) => after < number);
    if (isOthers(finding, unrun, step < 0)) leaveOut(finding, 'othersOutput');
    else {
      const place = { block: number, ...(number > end ? {} : about(step)) };
      for (const side of printsSides ? [shown] : sidesOf(shown)) claims.push({ ...side, ...place });
    }
  }
  return claims.sort((a, b) => (a.block ?? 0) - (b.block ?? 0));
}

/** What a step's own block shows, and any other result that the report shows for the same code. */
function ownClaims({ shown, by, again = [] }: Placed, findings: Finding[]): Claim[] {
  const repeats = findings.filter((finding) => finding.repeats === by).map((finding) => ({ ...finding, by: finding }));
  const byText = new Map<string, Claim>();
  for (const one of [{ shown, by }, ...again, ...repeats]) {
    if (one.shown && !byText.has(one.shown.text)) byText.set(one.shown.text, { ...one.shown, block: one.by.number });
  }
  return [...byText.values()];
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
function areOneProgram(findings: Finding[], placed: Placed[]): boolean {
  const later = findings.slice(placed[0]?.after, placed.at(-1)?.after);
  return later.length === placed.length - 1 && later.every((finding) => runs(finding) && !finding.block.prose);
}

/** A form's field speaks of the report's program wherever it stands. Other output belongs to what is above it. */
function isOthers({ part, block }: Finding, unrun: Reason | undefined, isFirst: boolean): boolean {
  const isField = block.heading !== '' && block.label === block.heading;
  if (unrun === 'unchosen' || (unrun && !isField && OWNS_ALL.includes(unrun))) return true;
  return part === 'output' && !isField && (unrun !== undefined || (isFirst && block.label.length > TITLE_CHARS));
}
