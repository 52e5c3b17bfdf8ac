import * as z from 'zod';
import { parseRule } from '../bridge/hosts/rules';
import type { Settings } from '../settings/settings';
import type { Job } from './job';
import { warn } from './step';

const endSchema = z.object({ repo: z.object({ full_name: z.string() }).nullish() });
const endsSchema = z.object({ head: endSchema, base: endSchema });

/** Whether the checkout is a stranger's. A deleted fork leaves no repository at the head. */
export function isFromFork({ event }: Job): boolean {
  const ends = endsSchema.safeParse(event.payload.pull_request).data;
  return ends !== undefined && ends.head.repo?.full_name !== ends.base.repo?.full_name;
}

/** What a fork's own settings may say. Listing an address would open the runner's own network to setup. */
export function asForks(settings: Settings): Settings {
  const { project } = settings;
  const closed = project?.network.filter(isAddress) ?? [];
  for (const entry of closed) warn(`A fork's settings cannot open the address ${entry}, so it stays closed for setup.`);
  return {
    ...settings,
    untrusted: true,
    project: project && { ...project, network: project.network.filter((entry) => !closed.includes(entry)) },
  };
}

function isAddress(entry: string): boolean {
  return /^(?:[\d.]+|\[.*\]|(?:.*\.)?localhost)$/.test(parseRule(entry)?.host ?? '');
}
