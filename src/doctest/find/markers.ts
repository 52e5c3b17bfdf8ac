import { quoted } from '../../receipt/error';
import { nearest } from '../../settings/nearest';

const OWN = ['run', 'skip', 'fails', 'continue', 'output', 'stdin'] as const;

/** doctest's flags for comparing. A project sets them for all its pages at once, so they are markers too. */
const FLAGS = [
  'ELLIPSIS',
  'NORMALIZE_WHITESPACE',
  'IGNORE_EXCEPTION_DETAIL',
  'NUMBER',
  'ALLOW_UNICODE',
  'ALLOW_BYTES',
] as const;
const RUSTDOC_FAILURES = ['should_panic', 'compile_fail'] as const;
export const EDITIONS = ['2015', '2018', '2021', '2024'] as const;

export type Marker =
  (typeof OWN | typeof FLAGS | typeof RUSTDOC_FAILURES)[number] | `edition${(typeof EDITIONS)[number]}`;

/** `repro` is the comment's word. The others are rustdoc's, so that a book keeps its meaning. */
const MARKERS = new Map<string, Marker[]>([
  ...OWN.map((marker): [string, Marker[]] => [marker, [marker]]),
  ...FLAGS.map((flag): [string, Marker[]] => [`+${flag.toLowerCase()}`, [flag]]),
  ['repro', ['run']],
  ['ignore', ['skip']],
  ['no_run', ['skip']],
  ...RUSTDOC_FAILURES.map((marker): [string, Marker[]] => [marker, ['fails', marker]]),
  ...EDITIONS.map((year): [string, Marker[]] => [`edition${year}`, [`edition${year}`]]),
]);

export function markersIn(words: readonly string[]): Marker[] {
  return words.flatMap((word) => MARKERS.get(word) ?? []);
}

export function flagsAmong(markers: ReadonlySet<Marker>): string[] {
  return FLAGS.filter((flag) => markers.has(flag));
}

/** The flags that are on after options such as `+ELLIPSIS, -NUMBER`. */
export function withOptions(flags: string[], options = ''): string[] {
  const result = new Set(flags);
  for (const [, sign, flag = ''] of options.toUpperCase().matchAll(/([+-])(\w+)/g)) {
    if (sign === '+') result.add(flag);
    else result.delete(flag);
  }
  return [...result];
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
