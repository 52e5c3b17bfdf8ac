import { quoted } from '../../receipt/error';
import { nearest } from '../../settings/nearest';

const OWN = ['run', 'skip', 'fails', 'continue', 'output', 'stdin'] as const;

/** doctest's options for comparing. A project sets them for all its pages at once, so they are markers too. */
const DIRECTIVES = ['ELLIPSIS', 'NORMALIZE_WHITESPACE', 'IGNORE_EXCEPTION_DETAIL'] as const;

export type Marker = (typeof OWN)[number] | (typeof DIRECTIVES)[number];

/** `repro` is the comment's word. The others are rustdoc's, so that a book keeps its meaning. */
const MARKERS = new Map<string, Marker>([
  ...OWN.map((marker) => [marker, marker] as const),
  ...DIRECTIVES.map((name) => [`+${name.toLowerCase()}`, name] as const),
  ['repro', 'run'],
  ['ignore', 'skip'],
  ['no_run', 'skip'],
  ['should_panic', 'fails'],
  ['compile_fail', 'fails'],
]);

export function markersIn(words: readonly string[]): Marker[] {
  return words.flatMap((word) => MARKERS.get(word) ?? []);
}

export function isMarker(word: string): boolean {
  return MARKERS.has(word);
}

/** A warning for a word of an info string that is one slip from a marker. Other tools put words there too. */
export function misspelling(word: string): string | undefined {
  const guess = isMarker(word) || word.length < 3 ? undefined : nearest(word, OWN, 1);
  return guess && `${quoted(word)} is not a marker, so it does nothing. Did you mean \`${guess}\`?`;
}

export function unknownMarker(word: string): string {
  const guess = nearest(word, OWN, 2);
  const advice = guess ? `Did you mean \`${guess}\`?` : `The markers are ${OWN.map(quoted).join(', ')}.`;
  return `There is no marker ${quoted(word)}. ${advice}`;
}

/** What a comment says to us, in the form of an info string. It names us, or else holds nothing but markers. */
export function readComment(comment: string): { info: string; named: boolean; wholeFile: boolean } | undefined {
  const text = comment.trim();
  const [name] = /^echo-sandbox(?:-file)?(?:\s*:|\s)/i.exec(text) ?? [];
  if (!name) {
    const isOurs = text.split(/[\s,]+/).every((word) => OWN.some((marker) => marker === word.toLowerCase()));
    return isOurs ? { info: text, named: false, wholeFile: false } : undefined;
  }
  const rest = text.slice(name.length);
  const info = rest.replace(/(?:^|[-\s])file(?![^\s:,]):?/i, ' ');
  return { info, named: true, wholeFile: /file/i.test(name) || info !== rest };
}
