import type * as z from 'zod';
import { type Failed, isFailed, type CommandResult } from './workspace';

/** A command's JSON answer. The project's code could have written it, so it is checked like any other input. */
export function answerOf<T extends object>(outcome: CommandResult, schema: z.ZodType<T>): T | Failed {
  if (isFailed(outcome)) return outcome;
  try {
    return schema.parse(JSON.parse(outcome.stdout));
  } catch {
    return {
      failedLog: `The project could not be examined after its setup. It answered:\n${outcome.stdout.slice(-500)}\n`,
    };
  }
}
