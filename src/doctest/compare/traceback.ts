import { exceptionIn } from '../../languages/traceback';

const HEADING = /^\s*(?:\+ Exception Group )?Traceback \((?:most recent call|innermost) last\):$/;
/** A syntax error has a frame and no heading. */
const FRAME = /^\s*File "[^"]*", line /;
const SYNTAX_ERROR = /^(?:Syntax|Indentation|Tab)Error\b/;
const GROUP_MARGIN = /^\s*\| /;

/** An output that may end in a Python traceback. */
export interface TracebackParts {
  before: string[];
  /** The heading and the frames, which are never compared. */
  frames: string[];
  /** The lines from the exception on. Empty when there is no traceback. */
  tail: string[];
  /** What doctest compares: the kind, the whole message and the notes. */
  exception: string[];
  /** Those of an exception group, where they are shown. */
  members: string[];
}

export function splitTraceback(lines: string[]): TracebackParts {
  const isSyntaxError = SYNTAX_ERROR.test(lines.at(-1) ?? '');
  const start = lines.findIndex((line) => HEADING.test(line) || (isSyntaxError && FRAME.test(line)));
  if (start < 0 || start === lines.length - 1)
    return { before: lines, frames: [], tail: [], exception: [], members: [] };
  const text = lines.slice(start).join('\n').replace('(innermost last)', '(most recent call last)');
  // A wildcard may stand for the kind, and then only the last line can be the exception.
  const { kind = '', rest = [], members = [] } = exceptionIn(text, 'python') ?? {};
  const group = lines.findIndex((line) => members.length > 0 && GROUP_MARGIN.test(line) && line.includes(`| ${kind}`));
  const at = group > start ? group : Math.max(lines.length - 1 - rest.length, start + 1);
  const tail = lines.slice(at);
  return {
    before: lines.slice(0, start),
    frames: lines.slice(start, at),
    tail,
    exception: group > start ? [tail[0]?.replace(GROUP_MARGIN, '') ?? '', ...rest] : tail,
    members: members.map((member) => `${member.kind}: ${member.message}`.trimEnd()),
  };
}

/** The lines to write for a traceback that a page does not show yet: as doctest has it, with dots for the frames. */
export function openingOf({ frames: [first = ''] }: TracebackParts): string[] {
  return [HEADING.test(first) ? 'Traceback (most recent call last):' : '  File "<stdin>", line 1', '  ...'];
}

/** A group's members, without their own frames. */
export function withoutFrames(tail: string[]): string[] {
  return tail.filter((line) => !/^\s*\| (?: {2}|(?:Exception Group )?Traceback \()/.test(line));
}
