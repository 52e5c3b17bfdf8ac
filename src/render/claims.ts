import type { Claim } from '../receipt/schema/reading';
import { type Block, listing, say } from './format/document';
import { type Style, toTerminal } from './format/to-terminal';

const STANCES: Record<Claim['stance'], string> = { actual: 'Reported', expected: 'Expected' };

/** For `verify`: no hash covers the claims, and the answer depends on them. */
export function terminalClaims(claims: Claim[], style: Style): string {
  const heading = say`The answer will use these claims. They come from the receipt, so compare them with the report.`;
  return toTerminal([heading, ...claims.flatMap(describeClaim)], style);
}

function describeClaim({ stance, kind, text, cut, step, line, unsure }: Claim): Block[] {
  const place = [step !== undefined && `step ${step + 1}`, line && `line ${line}`, cut && 'in part'].filter(Boolean);
  const what = `${unsure ? 'Possible' : STANCES[stance]} ${kind}${place.length > 0 ? ` (${place.join(', ')})` : ''}`;
  return kind === 'test'
    ? [say`${what}: ${stance === 'actual' ? 'it fails' : 'it passes'}.`]
    : [say`${what}:`, listing(text)];
}
