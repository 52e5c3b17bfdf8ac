import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod';
import { NoticeError } from '../receipt/error';

const RETRIES = 4;
const FIRST_BACKOFF_MS = 500;
/** What GitHub asks for when a secondary rate limit names no time. */
const UNSTATED_WAIT_MS = 60_000;
/** A runner is paid for by the minute, and the result is in the summary anyway. */
const LONGEST_WAIT_MS = 180_000;

const faultSchema = z.object({
  status: z.number(),
  message: z.string(),
  response: z.object({ headers: z.record(z.string(), z.unknown()) }).optional(),
});

type Fault = z.infer<typeof faultSchema>;

/** The response behind a failed request. Octokit gives a lost connection the status 500. */
export function faultOf(error: unknown): Fault | undefined {
  return faultSchema.safeParse(error instanceof NoticeError ? error.cause : error).data;
}

/** How long a rate limit asks us to wait. Undefined for any other fault. */
export function rateLimitMs({ status, message, response }: Fault): number | undefined {
  if (status !== 403 && status !== 429) return undefined;
  const header = (name: string): number => Number(response?.headers[name]);
  if (header('retry-after') >= 0) return header('retry-after') * 1000;
  if (header('x-ratelimit-remaining') === 0 && header('x-ratelimit-reset') > 0) {
    return Math.max(0, header('x-ratelimit-reset') * 1000 - Date.now()) + 1000;
  }
  return status === 429 || /rate limit/i.test(message) ? UNSTATED_WAIT_MS : undefined;
}

/** Repeats an attempt after a 5xx or a rate limit. A 5xx may follow a write that worked, so it must be repeatable. */
export async function retrying<T>(attempt: () => Promise<T>): Promise<T> {
  let waitedMs = 0;
  for (let tries = 0; ; tries++) {
    try {
      return await attempt();
    } catch (error) {
      const fault = faultOf(error);
      const waitMs = fault && (rateLimitMs(fault) ?? (fault.status >= 500 ? FIRST_BACKOFF_MS * 2 ** tries : undefined));
      if (waitMs === undefined) throw error;
      waitedMs += waitMs;
      // Without its cause the error is final, so an enclosing `retrying` does not start all over again.
      if (tries === RETRIES || waitedMs > LONGEST_WAIT_MS) throw withoutCause(error);
      await sleep(waitMs);
    }
  }
}

function withoutCause(error: unknown): NoticeError {
  return new NoticeError('github', (error as NoticeError).message);
}
