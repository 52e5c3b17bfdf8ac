const TRACEBACK_START = /^(Traceback \(most recent|\w+ +Traceback \(most recent| {2}File "|\s*Cell In ?\[)/;
const TRACEBACK_END = /^[A-Za-z_][\w.]*(: |:?$)/;
/** A frame of node or Java, node's title for a long error, and the rule that IPython draws above a traceback. */
const DECORATION = /^\s+at \S|^-{75}$|^(?:Uncaught|Thrown):$/;
/** A line that only points or lists a frame. */
const SAYS_NOTHING = /^[^a-z]*$|^\s*(?:at |\d+: )/i;
const ARROW = /(?<=\S) {1,80}<-{1,9} .*/;
const COMMENT = /(?<=\S) {1,80}(?:#|\/\/) .*/;
/** A file before its line's number, as in `a.py:3:`, `a.sh: line 3`, `a.php on line 3` and `a.pl line 3`. */
const PLACE = /(?<![^\s"'(])[^\s"'(]*[./][A-Za-z]\w*(?::\d+(?::\d+)?|"?[:,]? (?:on )?line \d+)/g;
const LINE_CHARS = 1000;

/** Lines without what pasting changes (line ends, outer space, colours) or what no two runs share (addresses). */
export function comparableLines(text: string): string[] {
  const lines = text
    .replace(/\x1b\[[\d;]{0,64}m/g, '')
    .replace(/\bat 0x[\da-f]{6,16}\b/gi, 'at 0x…')
    .split('\n')
    .map((line) => line.trimEnd());
  return lines.slice(Math.max(0, lines.findIndex(Boolean)), lines.findLastIndex(Boolean) + 1);
}

/** Each traceback as its last line alone, since frames name the reporter's paths. Empty lines go too. */
export function withoutFrames(lines: string[]): string[] {
  let inside = false;
  return lines.flatMap((line) => {
    inside = TRACEBACK_START.test(line) || (inside && !TRACEBACK_END.test(line));
    return inside || line === '' || DECORATION.test(line) ? [] : [line.replace(/^Uncaught:? /, '')];
  });
}

/** What stands for an error that is in no language's form. */
export function lastWords(text: string): string {
  const lines = comparableLines(text);
  return (lines.findLast((line) => !SAYS_NOTHING.test(line)) ?? lines.at(-1) ?? '').trim();
}

/** Reporters point at the wrong line, and in a session they comment on values as on code. */
export function withoutRemarks(lines: string[], isTranscript: boolean): string[] {
  return lines.map((line) => (isTranscript ? line.replace(COMMENT, '') : line).replace(ARROW, ''));
}

/** A line of stderr without what names the reporter's machine: files, places in them, and the style of quotes. */
export function withoutPlaces(line: string): string {
  return withPlainQuotes(line.slice(0, LINE_CHARS)).replace(PLACE, '…');
}

/** GCC curls its quotes in some locales. */
export function withPlainQuotes(text: string): string {
  return text.replace(/[‘’]/g, "'");
}

/** Whether the lines are all of stdout with some of stderr among them, as a terminal shows the two. */
export function isInterleaving(lines: string[], stdout: string[], stderr: string[]): boolean {
  const errors = stderr.map(withoutPlaces);
  let [out, err] = [0, 0];
  for (const line of lines) {
    if (line === stdout[out]) out++;
    else if ((err = errors.indexOf(withoutPlaces(line), err) + 1) === 0) return false;
  }
  return out === stdout.length;
}
