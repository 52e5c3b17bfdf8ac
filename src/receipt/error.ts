import { FAILURES, type REFUSALS } from './codes';
import type { Notice, Problem } from './schema/notice';

type Code = (typeof REFUSALS)[number] | (typeof FAILURES)[number];

/**
 * The one error class. Its message is plain sentences: what happened, why, and what to do.
 * Text in `backticks` is shown as code, and a user's words go through `quoted`.
 */
export class NoticeError extends Error {
  readonly code: Code;
  readonly blocks: Problem['blocks'];

  constructor(code: Code, message: string, details: { cause?: unknown; blocks?: Problem['blocks'] } = {}) {
    super(message, { cause: details.cause });
    this.code = code;
    this.blocks = details.blocks;
  }
}

const QUOTED_CHARS = 120;

/** A user's words as one short code span of a message. */
export function quoted(text: string): string {
  const line = text.replaceAll('`', "'").replace(/[\p{Cc}\p{Cf}\u2028\u2029]+/gu, ' ');
  return `\`${line.length > QUOTED_CHARS ? `${line.slice(0, QUOTED_CHARS)}…` : line || ' '}\``;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A system error's message also has its code and paths, which are left off. */
export function reasonOf(error: unknown): string {
  return /^E[A-Z]+: ([^,]+)/.exec(messageOf(error))?.[1] ?? messageOf(error);
}

/** Anything thrown, as a notice. What we did not throw on purpose is our own failure. */
export function toNotice(error: unknown): Problem {
  if (error instanceof NoticeError) return { code: error.code, message: error.message, blocks: error.blocks };
  if (/^E(?:NOSPC|DQUOT)\b/.test(messageOf(error))) {
    return { code: 'internal', message: `The disk is full: ${messageOf(error)}. Free some space, and try again.` };
  }
  return { code: 'internal', message: `echo-sandbox failed: ${messageOf(error)}. Please report this as a bug.` };
}

export function isOurFailure(notice: Notice): boolean {
  return FAILURES.some((code) => code === notice.code);
}

/** For a try whose failure is no fault: a place that may be absent, or a process that may have ended. */
export function orNothing<Value>(attempt: () => Value): Value | undefined {
  try {
    return attempt();
  } catch {
    return undefined;
  }
}
