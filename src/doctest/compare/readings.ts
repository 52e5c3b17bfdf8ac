import type { Piece } from '../../execute/context';
import { showsTraceback } from './compare';
import type { Example, Shown } from '../types';
import { toLines, trimLines } from './wildcards';

export type Printed = Pick<Piece, 'stdout' | 'stderr' | 'cut'> & { failed: boolean };

/** What our replay says and a reader's own prompt would not. A page may show it or leave it out. */
const NOISE: Record<string, [RegExp, string] | undefined> = {
  bash: [/^bash: (?:eval: )?line \d+: /gm, 'bash: '],
  javascript: [/^[ \t]+at .*\n|^undefined\n(?![^])/gm, ''],
  ruby: [/^[ \t]+from .*\n|^nil\n(?![^])|^\(irb\):\d+:in .*?': /gm, ''],
  python: [/\. Did you (?:mean:?|forget to import) '.*\?$/gm, ''],
};
const ERROR_LINE = /^Uncaught\b|^[\w.]{0,200}(?:Error|Exception|Interrupt|Iteration)(?::|$)|Error\)$/;

/** Whether the page says, by a marker or by what it shows, that the code fails here. */
export function expectsFailure({ markers }: Example, shown: Shown | undefined): boolean {
  if (markers.has('fails') || (shown && showsTraceback(shown.lines))) return true;
  return shown?.statement !== undefined && shown.lines.some((line) => ERROR_LINE.test(line));
}

/** The texts that a page may show for what was printed. The first is the one to write. */
export function readingsOf(example: Example, shown: Shown, printed: Printed): string[] {
  const texts = streamsOf(example, shown, printed);
  const [noise, quiet = ''] = (example.statements && NOISE[example.language]) ?? [];
  return noise ? [...new Set([...texts.map((text) => text.replace(noise, quiet)), ...texts])] : texts;
}

function streamsOf(example: Example, shown: Shown, { stdout, stderr, failed }: Printed): string[] {
  if (!failed || stderr === '' || !expectsFailure(example, shown)) return [stdout];
  const [errors, lines] = [toLines(stderr), trimLines(shown.lines)];
  const before = stdout === '' || stdout.endsWith('\n') ? stdout : `${stdout}\n`;
  const withError = [before + stderr, before + (errors.at(-1) ?? '')];
  // Only a marker lets the error itself go unshown.
  if (!example.markers.has('fails')) return withError;
  const isStdoutAlone =
    shown.statement === undefined && stdout !== '' && lines.length <= toLines(stdout).length && !showsTraceback(lines);
  return isStdoutAlone ? [stdout, ...withError] : [...withError, stdout];
}

/** The ways to read what a page shows. The frames beneath a session's error are never compared. */
export function shownReadings({ language }: Example, { lines, statement }: Shown, failed: boolean): string[][] {
  const [noise, quiet = ''] = NOISE[language] ?? [];
  if (!noise || !failed || statement === undefined) return [lines];
  return [lines, toLines(`${lines.join('\n')}\n`.replace(noise, quiet))];
}
