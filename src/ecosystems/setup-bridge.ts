import { openRegistryBridge, type RegistryBridge } from '../bridge/registries';
import { ECOSYSTEMS } from './list';
import type { Choices } from './types';

/** `network` holds hosts and the names of package managers. Each of those is found on the PATH of `env`. */
export async function openSetupBridge(
  network: string[],
  env: NodeJS.ProcessEnv,
  choices: Choices = {},
): Promise<RegistryBridge> {
  const named = ECOSYSTEMS.flatMap(({ registry }) => (registry && network.includes(registry.name) ? [registry] : []));
  const hosts = network.filter((entry) => !named.some(({ name }) => name === entry));
  return openRegistryBridge(hosts, await Promise.all(named.map(({ read }) => read(env, choices))), env);
}
