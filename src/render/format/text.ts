const COLOUR = /\x1b\[[\d;:]{0,64}m/g;
/** Control, format (bidi among them) and line-separating characters, and halves of surrogate pairs. */
const HIDDEN = /(?![\t\n])[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;
/** Emoji and several scripts are spelt with joiners, which cannot reorder or hide anything there. */
const SPELLING_JOINER = /^[\p{Lo}\p{M}\p{So}\p{Cs}][\u200c\u200d][\p{Lo}\p{M}\p{So}\p{Cs}]$/u;
const CONTROL_PICTURES = 0x2400;

export const GAP = '[…]';

/** Every character that could act or hide, as a picture of itself. */
export function revealed(text: string): string {
  return text.replace(HIDDEN, (character, at: number) => {
    if (SPELLING_JOINER.test(text.slice(Math.max(0, at - 1), at + 2))) return character;
    const point = character.codePointAt(0) ?? 0;
    if (point < 0x20) return String.fromCodePoint(CONTROL_PICTURES + point);
    return `‹U+${point.toString(16).toUpperCase().padStart(4, '0')}›`;
  });
}

/** Text as a person would read it: colours go, lines end in LF, and whatever else could act is revealed. */
export function printable(text: string): string {
  return revealed(text.replace(COLOUR, '').replaceAll('\r\n', '\n'));
}

export function oneLine(text: string, chars = Infinity): string {
  return printable(shortened(text, chars)).replace(/[\t\n]/g, ' ');
}

/**
 * A runner obeys `::command::` at the start of a line and `##[command]` anywhere. The break is a visible character,
 * since a comparison of strings may pass over an invisible one.
 */
export function withoutLogCommands(text: string): string {
  return text.replace(/^([^\S\n]*):(?=:.*::)/gm, '$1:\\').replaceAll('##[', '##\\[');
}

/** Safe for a workflow's log. */
export function logSafe(text: string): string {
  return withoutLogCommands(printable(text));
}

/** Safe for a terminal. The same as for a log, since the command line also runs in workflows. */
export function terminalSafe(text: string): string {
  return logSafe(text);
}

export function shortened(text: string, chars: number): string {
  return text.length <= chars ? text : `${start(text, chars - 1)}…`;
}

/** The head and the tail of a text that has too many lines or characters. */
export function excerpt(text: string, { lines, chars }: { lines: number; chars: number }): string {
  if (text.length <= chars && text.split('\n', lines + 1).length <= lines) return text;
  const [endChars, endLines] = [Math.floor(chars / 2), Math.floor(lines * 0.4)];
  const head = start(text, endChars).split('\n');
  const tail = end(text, endChars).split('\n');
  // A line that the count of characters cut is dropped, unless it is most of what there is to show.
  if (head.length > 2) head.pop();
  if (tail.length > 2) tail.shift();
  return [...head.slice(0, endLines), GAP, ...tail.slice(-endLines)].join('\n');
}

function start(text: string, chars: number): string {
  return text.slice(0, chars).replace(/[\ud800-\udbff]$/, '');
}

function end(text: string, chars: number): string {
  return text.slice(Math.max(0, text.length - chars)).replace(/^[\udc00-\udfff]/, '');
}
