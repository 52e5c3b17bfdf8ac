const TRACEBACK_START = /^(Traceback \(most recent|\w+ +Traceback \(most recent| {2}File "|\s*Cell In ?\[)/;
const TRACEBACK_END = /^[A-Za-z_][\w.]*(: |:?$)/;
/** A frame of node, Java or Ruby, node's title for a long error, and the rule that IPython draws above a traceback. */
const DECORATION = /^\s+at \S|^\s+from \S+:\d+:in |^(?:Uncaught|Thrown):$|^-{75}$/;
/** A source file before its line's number, as in `a.py:3:`, `a.sh: line 3`, `a.php on line 3` and `a.pl line 3`. */
const PLACE =
  /(?<![^\s"'(])(?:[^\s"'(]*\.(?:py|[cm]?[jt]s|rb|php|p[lm]|lua|sh|c|cpp|cc|go|rs|java)(?::|"?[:,]? (?:on )?line )|\/\S+ on line )(\d+)(?::\d+)?/g;
/** The name of a shell or a number of node's process, before a message. */
const SPEAKER = /^-?(?:ba|z)?sh: (?:line \d+: )?|^\(node:\d+\) /;
const PHP_LOG = /^PHP (\w+:) +/;
const GAP = /^\s*(?:\.{3}|…|\[\.{3}\])$/;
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

/** A line of stderr without what tells the reporter's machine from ours. */
export function withoutPlaces(line: string, andNumbers = true): string {
  if (!/[:‘]| line /.test(line)) return line;
  const start = withPlainQuotes(line.slice(0, LINE_CHARS)).replace(SPEAKER, '').replace(PHP_LOG, '$1 ');
  return start.replace(PLACE, andNumbers ? '…' : '…$1') + line.slice(LINE_CHARS);
}

/** GCC curls its quotes in some locales. */
export function withPlainQuotes(text: string): string {
  return text.replace(/[‘’]/g, "'");
}

/** Whether the lines are all of stdout with some of stderr among them, as a terminal shows the two. */
export function isInterleaving(
  lines: string[],
  stdout: string[],
  stderr: string[],
  asInStderr: (line: string) => string,
): boolean {
  let [out, err] = [0, 0];
  for (const line of lines) {
    if (isSameLine(line, stdout[out])) out++;
    else if ((err = stderr.indexOf(asInStderr(line), err) + 1) === 0) return false;
  }
  return out === stdout.length;
}

/** Whether the lines are the start and the end of stdout, with `...` for what lies between. */
export function isAbridgement(lines: string[], stdout: string[]): boolean {
  const gap = lines.findIndex((line) => GAP.test(line));
  if (gap < 0 || lines.length === 1 || lines.length > stdout.length) return false;
  const shift = stdout.length - lines.length;
  return lines.every((line, index) => index === gap || isSameLine(line, stdout[index < gap ? index : index + shift]));
}

/** Whether all of `some` are in `lines`, in that order. */
export function isAmong(some: string[], lines: string[]): boolean {
  let after = 0;
  return some.every((line) => line === '' || (after = lines.indexOf(line, after) + 1) > 0);
}

/** A terminal turns tabs into spaces, up to its next stop. */
function isSameLine(claimed: string, printed: string | undefined): boolean {
  if (claimed === printed || !printed?.includes('\t')) return claimed === printed;
  const cells = printed.split('\t');
  return claimed === cells.reduce((line, cell) => line.padEnd(line.length + 8 - (line.length % 8)) + cell);
}
