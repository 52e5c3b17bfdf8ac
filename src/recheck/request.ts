import type { Context } from '../execute/context';
import type { Receipt } from '../receipt/schema/receipt';
import type { Request } from '../receipt/schema/request';
import { projectOf } from '../settings/settings';
import { admit } from '../witness/admit';

/**
 * A stored request as it may run today, with one variant that names no commit. The setup is that of today's settings,
 * and the packages are those that the run resolved, so that a new release of one is not taken for a change.
 */
export function todaysRequest({ request, runs }: Receipt, repository: string, { settings }: Context): Request {
  const today: Request = {
    ...request,
    variants: [{ toolchain: request.variants.at(-1)?.toolchain }],
    project: projectOf(settings, repository),
    packages: request.packages && (runs.at(-1)?.packages ?? request.packages),
  };
  admit(today, settings);
  return today;
}
