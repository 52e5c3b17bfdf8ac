// What reporters copy along with a program's output, and what they add to it.

const PROMPT = /^(?:\(\S+\) )?(?:(?:PS )?[A-Z]:\\[^>]*>|[\w.-]+@[\w.-]+[: ][^$%]*[$%]|[$%❯])(?:$| ?[A-Za-z./])/;
/** The command, and what an editor, a build tool or a playground says before it starts the program. */
const ABOVE = [
  PROMPT,
  /^"?(?:\/|[A-Z]:\\)\S*(?:python|node|ruby|php|java)[\d.]*(?:\.exe)?"? \S/,
  /^ *(?:Compiling \S+ v\d|Finished \S+ .*target\(s\)|Running `)/,
  /^ruby \d\S+ \(\d{4}-|^\[Running\] |^=+ RESTART: |^> Task :|^> \S+@\d\S* \w|^> node /,
  /^(?:\w+ \w+ compiler|Program) returned: \d+$|^Program stdout$/,
];
const BENEATH = [
  /^Process finished with exit code \d+$|^Program exited\b|^\[Done\] exited|^\[Finished in |^exit status \d+$/,
  /^BUILD SUCCESSFUL|^\d+ actionable task|^Press any key|^>>>$/,
];
const PLAYGROUNDS_MARK = /^\[LOG\]: /;
const ARROW = /(?<=\S) {1,80}<-{2,9} .*/;
const [HASH, SLASHES_OR_HASH] = [/(?<=\S) {1,80}# .*/, /(?<=\S) {1,80}(?:\/\/|#) .*/];
const COMMENTS: Record<string, RegExp> = { python: HASH, ruby: HASH, javascript: SLASHES_OR_HASH };
const POINTER = /^\s*\^+-+ [a-z]/;
const COMMENT = /^(?:#|\/\/) /;
const SYMPTOM = /raise|throw|hang|crash|fault|error|fail|exception/i;
const ERROR = /^[\w.]+(?:Error|Exception)\b/;
const LINE_CHARS = 400;

/** Without the lines at either end that come from whatever started the program. */
export function withoutRunner(lines: string[]): string[] {
  const isOwn = (patterns: RegExp[], line: string): boolean =>
    line !== '' && !patterns.some((pattern) => pattern.test(line.slice(0, LINE_CHARS)));
  const isBarePrompt = (line: string): boolean => /[>$%❯]$/.test(line) && PROMPT.test(line.slice(0, LINE_CHARS));
  const first = lines.findIndex((line) => isOwn(ABOVE, line));
  const last = lines.findLastIndex((line) => isOwn(BENEATH, line) && !isBarePrompt(line));
  return first < 0 ? [] : lines.slice(first, last + 1).map((line) => line.replace(PLAYGROUNDS_MARK, ''));
}

/** Without a session's lines that point at a value, stand for frames, or are set apart as a title for the next part. */
export function withoutNotes(lines: string[], session = ''): string[] {
  if (!Object.hasOwn(COMMENTS, session)) return lines;
  return lines.filter((line, index) => {
    const [above, beneath] = [lines[index - 1], lines[index + 1]];
    const isTitle = above === '' && beneath !== undefined && COMMENT.test(line) && !SYMPTOM.test(line);
    return !isTitle && !POINTER.test(line.slice(0, LINE_CHARS)) && !(line === '...' && ERROR.test(beneath ?? ''));
  });
}

/** Reporters point at the wrong line, and in a session they comment on values in its language. */
export function withoutRemarks(lines: string[], session = ''): string[] {
  const comment = Object.hasOwn(COMMENTS, session) ? COMMENTS[session] : undefined;
  return lines.map((line) => (comment ? line.replace(comment, '') : line).replace(ARROW, ''));
}
