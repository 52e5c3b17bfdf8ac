import { covers } from '../bridge/hosts/rules';
import { NoticeError, quoted } from '../receipt/error';
import type { Request } from '../receipt/schema/request';
import { checkCeilings, combineLimits, MAX_TURNS, setupLimits } from '../settings/limits';
import type { Settings } from '../settings/settings';

/** Refuses a request that is over this machine's ceilings, or that names a host or credential outside its settings. */
export function admit(request: Request, settings: Settings): void {
  checkSize(request, settings);
  const host =
    request.network?.find((wanted) => !covers(settings.network, wanted)) ??
    request.project?.network.find((wanted) => !openToSetup(wanted, settings));
  const credential = request.credentials?.find(({ name }) => !Object.hasOwn(settings.credentials, name))?.name;
  if (host !== undefined) refuse(`the host ${quoted(host)}`);
  if (credential !== undefined) refuse(`the credential ${quoted(credential)}`);
  if (request.project && !settings.project) refuse('a `project`');
  const isAutomatic = request.variants.some((variant) => 'setup' in variant && variant.setup);
  if (isAutomatic && settings.project?.setup !== 'auto') refuse('`project.setup: auto`');
}

function refuse(what: string): never {
  throw new NoticeError(
    'no-permission',
    `The receipt asks for ${what}, which the settings do not have. Run the command again.`,
  );
}

export function checkSize({ limits, earlier = [], variants }: Request, settings: Settings): void {
  for (const each of [limits, ...earlier.map((turn) => turn.limits)]) checkCeilings(each, settings.ceilings);
  if (variants.length > settings.maxVariants) {
    throw new NoticeError(
      'bad-limit',
      `The receipt has ${variants.length} runs, over the ceiling of ${settings.maxVariants}. ` +
        'Raise `ceilings.variants` in the settings.',
    );
  }
  if (earlier.length > MAX_TURNS) {
    throw new NoticeError('too-large', `The receipt is oversized: a chain holds at most ${MAX_TURNS} earlier turns.`);
  }
}

function openToSetup(wanted: string, { project }: Settings): boolean {
  return project !== undefined && (project.network.includes(wanted) || covers(project.network, wanted));
}

/** The request as it may be replayed here: with only the hosts, and the setup limits, that these settings grant. */
export function narrowed(request: Request, settings: Settings): Request {
  const { project } = request;
  const network = request.network?.filter((wanted) => covers(settings.network, wanted));
  return {
    ...request,
    network: network?.length ? network : undefined,
    project: project && {
      ...project,
      network: project.network.filter((wanted) => openToSetup(wanted, settings)),
      limits: combineLimits(project.limits, settings.project?.limits ?? setupLimits(settings.ceilings), Math.min),
    },
  };
}
