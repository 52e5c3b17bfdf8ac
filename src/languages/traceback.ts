// What a traceback says beyond the kind and first line of its error, which errors.ts finds.
import { errorIn, type ErrorSummary, linesOf } from './errors';

export interface Exception extends ErrorSummary {
  /** Python: the further lines of the message, and then the notes. */
  rest: string[];
  /** Python: the exceptions in a group, at any depth. */
  members: ErrorSummary[];
}

export interface Frame {
  file: string;
  line: number;
  /** Python: the line of code that the traceback shows. */
  code?: string;
}

const HEADING = /^\s*(?:\+? ?Exception Group )?Traceback \(most recent call last\)/;
const GROUP_HEADING = /^ {0,2}\+? ?Exception Group Traceback \(most recent call last\)/;
const GROUP_RULE = /^\s*\+-[-+]/;
const GROUP_MARGIN = /^\s*\| ?/;
const MEMBER = /^(?<kind>[A-Za-z_][\w.]*)(?:: ?(?<message>.*))?$/;
const PYTHON_FRAME = /^[\s|]*File "(?<file>[^"]+)", line (?<line>\d+)/;
/** A frame of node, Java, Ruby, Go or Rust, or the place that a compiler's error or node's excerpt starts with. */
const OTHER_FRAMES = [
  /^\s+at (?:.*\()?(?:file:\/\/)?(?<file>[^\s()]+?):(?<line>\d+)(?::\d+)?\)?(?: \{)?$/,
  /^(?:\s+from |\t| *--> |file:\/\/)?(?<file>[^\s:]+\.\w+):(?<line>\d+)(?:$|:\d+$| \+0x|:in |(?::\d+)?: (?!warning|note))/,
  /^(?<file>[^\s(]+)\((?<line>\d+),\d+\): error /,
  /^thread '.*' (?:\(\d+\) )?panicked at (?<file>\S+):(?<line>\d+):\d+/,
];

/** The error that ended a program, with all that tells it from another of its kind. */
export function exceptionIn(text: string, language?: string): Exception | undefined {
  const error = errorIn(text, language);
  if (!error) return undefined;
  const lines = linesOf(text);
  const group = lines.findLastIndex((line) => GROUP_HEADING.test(line));
  const start = group >= 0 && error.kind.endsWith('Group') ? group : lines.findLastIndex((line) => HEADING.test(line));
  const at = lines.findIndex((line, index) => index > start && line.replace(GROUP_MARGIN, '').startsWith(error.kind));
  if (start < 0 || at < 0) return { ...error, rest: [], members: [] };
  const beneath = lines.slice(at + 1, lines.findLastIndex(Boolean) + 1);
  const rule = beneath.findIndex((line) => GROUP_RULE.test(line));
  if (rule < 0) return { ...error, rest: beneath, members: [] };
  const inside = beneath.map((line) => line.replace(GROUP_MARGIN, ''));
  return { ...error, rest: inside.slice(0, rule), members: inside.slice(rule).flatMap(memberIn) };
}

function memberIn(line: string): ErrorSummary[] {
  const { kind, message = '' } = MEMBER.exec(line)?.groups ?? {};
  return kind ? [{ kind, message }] : [];
}

/** The frames of the last error in a text, innermost first. */
export function framesIn(text: string): Frame[] {
  const lines = linesOf(text);
  const last = lines.slice(
    Math.max(
      0,
      lines.findLastIndex((line) => HEADING.test(line)),
    ),
  );
  const python = last.flatMap((line, index) => {
    const beneath = last[index + 1] ?? '';
    const code = /^ {4}/.test(beneath) && !PYTHON_FRAME.test(beneath) ? beneath.trim() : undefined;
    return frameIn(line, PYTHON_FRAME).map((frame) => ({ ...frame, code }));
  });
  if (python.length > 0) return python.reverse();
  return lines.flatMap((line) => OTHER_FRAMES.flatMap((pattern) => frameIn(line, pattern)).slice(0, 1));
}

function frameIn(text: string, pattern: RegExp): Frame[] {
  const { file, line } = pattern.exec(text)?.groups ?? {};
  return file ? [{ file, line: Number(line) }] : [];
}
