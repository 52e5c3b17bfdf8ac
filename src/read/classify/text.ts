import { count, type LineKind } from '../content/lines';
import { ERROR_START, PLACEHOLDER } from '../content/noise';
import { kindOfShown } from './pasted';
import { type Evidence, type Classified, leaveOut, type Reason } from './types';

interface Facts extends Evidence {
  base: Classified;
  /** Of the lines that are not blank. */
  share: (kind: LineKind) => number;
  /** The fence or the label says outright that this is output. */
  announced: boolean;
}

/** What a block that is not code may be. The first row that fits decides. */
const KINDS: [Reason | 'shown', (facts: Facts) => boolean][] = [
  ['empty', ({ base }) => !base.text.trim()],
  ['diff', ({ tag, share }) => tag.kind === 'diff' || share('diff') > 0],
  ['versions', ({ label }) => label.environment],
  ['shown', ({ lines }) => lines.some(({ kind, text }) => kind === 'log' && ERROR_START.test(text))],
  ['placeholder', isPlaceholder],
  ['log', ({ share, announced, base }) => share('log') > 0.5 && (!announced || /\blogs?\b/i.test(base.block.label))],
  ['prose', isStory],
  ['foreign', ({ tag, announced }) => tag.kind === 'foreign' && !announced],
  ['shown', ({ label, announced }) => announced || label.stance !== undefined],
  ['versions', ({ share }) => share('version') >= 0.5],
  ['data', ({ tag, share }) => tag.kind === 'data' || share('data') > 0.3],
  ['log', ({ share }) => share('log') > 0],
  ['prose', ({ share }) => share('prose') > 0.5],
];

export function asText(base: Classified, evidence: Evidence): Classified {
  const { tag, label, lines } = evidence;
  if (label.stdin) return { ...base, part: 'stdin' };
  const filled = lines.filter(({ text }) => text !== '').length;
  const announced = label.outputTitle || label.output || tag.kind === 'output';
  const facts: Facts = { ...evidence, base, announced, share: (kind) => count(lines, kind) / filled };
  const kind = KINDS.find(([, fits]) => fits(facts))?.[0] ?? 'unknown';
  return kind === 'shown' ? asShown(base) : leaveOut(base, kind);
}

export function asShown(base: Classified, stance = base.label.stance ?? 'actual'): Classified {
  const kind = kindOfShown(base.text);
  return { ...base, part: kind, shown: { stance, kind, text: base.text } };
}

/** A template's comment, or "N/A". Python prints `None`, and output may well start with `#`. */
function isPlaceholder({ lines, label, base }: Facts): boolean {
  const words = lines.filter(({ kind }) => kind !== 'quiet');
  if (words.length === 0) return label.stance === undefined;
  return words.every(({ text }) => PLACEHOLDER.test(text.trim())) && base.text.trim() !== 'None';
}

/** Under a title such as "What happened?" people write sentences, and a form's own fence makes a block of them. */
function isStory({ tag, label, share, announced }: Facts): boolean {
  const isFormsFence = tag.language !== undefined && tag.named === undefined;
  return (
    label.field &&
    !announced &&
    (share('prose') > 0.5 || (isFormsFence && share('prose') + share('other') > 0.5 && share('prose') > 0))
  );
}
