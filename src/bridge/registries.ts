/**
 * The bridge for installing. Package managers use it as their proxy and see their registries' real URLs, so lock files
 * work as they are. It answers their TLS itself, which lets it add the user's token and pass nothing but reads.
 */
import type { Run } from '../receipt/schema/run';
import type { Bridge } from './bridge';
import { trustedCertificates } from './upstream/certificates';
import { openEndpoint } from './server/endpoint';
import { bundleOf, proxyEnvironment } from './environment';
import { Gate } from './hosts/gate';
import { hostOf } from './hosts/rules';
import { forward, tunnel } from './proxy';
import { refuse, refuseTunnel } from './refusal';
import { Authority } from './registries/authority';
import { Mirror } from './registries/mirror';
import type { Configuration } from './registries/types';
import type { Handlers } from './server/server';
import { Upstream } from './upstream/upstream';

export interface RegistryBridge extends Bridge {
  /** `faults` are sentences about registries that failed, for the log of an install that did. */
  close(): Promise<Pick<Run, 'network'> & { faults: string[]; tookToken: boolean }>;
}

export async function openRegistryBridge(
  hosts: string[],
  configurations: Configuration[],
  env: NodeJS.ProcessEnv,
): Promise<RegistryBridge> {
  const gate = new Gate(hosts, 'project.network');
  const upstream = new Upstream(env);
  const authority = new Authority();
  const mirror = new Mirror(configurations, gate, env);

  const handlers: Handlers = {
    async request(url, request, response) {
      if (await mirror.serve(url, request, response)) return;
      const route = await gate.admit(url);
      return 'status' in route ? refuse(response, route) : forward(request, response, route, upstream);
    },
    async connect(url, client, enter) {
      // Whether an unlisted host serves a registry's file shows only once the path is known.
      if (mirror.knows(url) || (configurations.length > 0 && !gate.lists(url)))
        return enter(authority.contextFor(hostOf(url)));
      const route = await gate.admit(url);
      return 'status' in route ? refuseTunnel(client, route) : tunnel(client, route, upstream);
    },
  };

  const certificates = [authority.certificate, ...(hosts.length > 0 ? trustedCertificates(env) : [])];
  const files = configurations.reduce((all, tool) => ({ ...all, ...tool.files }), bundleOf(certificates));
  const { socket, mounts, stop } = await openEndpoint(handlers, files);
  const seen = configurations.flatMap(({ registries }) => registries.map(({ url, seenAs }) => (seenAs ?? url).host));
  return {
    socket,
    mounts,
    env: configurations.reduce((all, tool) => ({ ...all, ...tool.env }), proxyEnvironment([...hosts, ...seen])),
    async close() {
      const stopped = stop();
      upstream.close();
      mirror.close();
      await stopped;
      return { network: gate.report(), faults: mirror.faults(), tookToken: mirror.tookToken() };
    },
  };
}
