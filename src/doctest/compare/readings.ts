import type { Piece } from '../../execute/context';
import { errorIn } from '../../languages/errors';
import type { Example, Shown } from '../types';
import { interleave } from './streams';
import { splitTraceback } from './traceback';
import { isAnyLines, toLines, trimLines } from './wildcards';

export type Printed = Pick<Piece, 'stdout' | 'stderr' | 'cut'> & { failed: boolean };

/** One way to hold what a page shows against what was printed. */
export interface Pairing {
  shown: string[];
  text: string;
}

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
  if (markers.has('fails') || (shown && splitTraceback(trimLines(shown.lines)).tail.length > 0)) return true;
  return shown?.statement !== undefined && shown.lines.some((line) => ERROR_LINE.test(line));
}

/** Whether the error that ended the code may be written in place of what is shown. Only its message may change. */
export function isSameFailure(example: Example, shown: Shown, { stdout, stderr }: Printed): boolean {
  const kindIn = (text: string): string | undefined => errorIn(text, example.language)?.kind.split('.').at(-1);
  const [theirs, ours] = [kindIn(shown.lines.join('\n')), kindIn(stderr) ?? kindIn(stdout)];
  if (theirs !== undefined) return theirs === ours;
  return (
    example.markers.has('fails') &&
    !/^(?:command not found|(?:Name|Reference|ModuleNotFound|Import)Error)$/.test(ours ?? '')
  );
}

/** The text of the first is the one to write. */
export function readingsOf(example: Example, shown: Shown, printed: Printed, ellipsis: boolean): Pairing[] {
  const { statements, language, group } = example;
  const [noise, quiet = ''] = (statements && NOISE[language]) ?? [];
  const cleaners = [(text: string): string => text];
  if (noise) cleaners.unshift((text) => text.replace(noise, quiet));
  // Sphinx runs examples in no module, so their classes have no prefix.
  if (group !== undefined) cleaners.push((text) => text.replaceAll('__main__.', ''));
  const readings = cleaners.flatMap((clean) => {
    const cleaned = { ...printed, stdout: clean(printed.stdout), stderr: clean(printed.stderr) };
    return streamsOf(example, shown, cleaned, ellipsis);
  });
  if (!noise || !printed.failed || shown.statement === undefined) return readings;
  // The frames beneath a session's error are never compared.
  const withoutFrames = (lines: string[]): string[] => toLines(`${lines.join('\n')}\n`.replace(noise, quiet));
  return [...readings, ...readings.map((reading) => ({ ...reading, shown: withoutFrames(reading.shown) }))];
}

function streamsOf(example: Example, whole: Shown, { stdout, stderr, failed }: Printed, ellipsis: boolean): Pairing[] {
  const shown = trimLines(whole.lines);
  const as = (...texts: string[]): Pairing[] => texts.map((text) => ({ shown, text }));
  if (stderr === '') return as(stdout);
  const [output, errors] = [toLines(stdout), toLines(stderr)];
  const ended = stdout === '' || stdout.endsWith('\n') ? stdout : `${stdout}\n`;
  const inTurn = as(ended + stderr, stdout + stderr, stderr + stdout);
  const [theirs, ours] = [splitTraceback(shown), splitTraceback(errors)];
  const isRaised = failed && ours.tail.length > 0;
  const mixed = interleave(isRaised ? theirs.before : shown, output, isRaised ? ours.before : errors, ellipsis);
  if (!failed) return [...as(mixed.text, stdout), { shown: mixed.others, text: stdout }, ...inTurn];

  const isInShell = whole.statement !== undefined && example.language === 'bash';
  if (!isInShell && !expectsFailure(example, whole)) return as(stdout);
  const showsError = !isRaised && (mixed.others.length < shown.length || shown.some(isAnyLines));
  const withError = [
    ...(isRaised ? as(mixed.text + [...ours.frames, ...ours.tail].join('\n')) : []),
    ...inTurn,
    ...(isInShell ? [] : as(ended + (isRaised ? ours.exception : errors.slice(-1)).join('\n'))),
    ...(showsError ? [{ shown: mixed.others, text: stdout }] : []),
  ];
  // Only a marker lets the error itself go unshown.
  if (!example.markers.has('fails')) return withError;
  const isStdoutAlone =
    whole.statement === undefined && stdout !== '' && shown.length <= output.length && theirs.tail.length === 0;
  return isStdoutAlone ? [...as(stdout), ...withError] : [...withError, ...as(stdout, ended + (errors.at(-1) ?? ''))];
}
