import type { Request, Turn } from '../receipt/schema/request';

/** What is run in a turn, whether it is an earlier one or the request's own. */
export type TurnInput = Omit<Turn, 'stdoutSha256'>;

export function turnsOf(request: Request): TurnInput[] {
  return [...(request.earlier ?? []), request];
}
