/**
 * The one way out of a sandbox: an HTTP server on the host, which serves a port inside. It is a proxy for the allowed
 * hosts, and the origin of each credential's base URL. Secrets, name resolution and every outside connection stay here.
 */
import type { Run } from '../receipt/schema/run';
import type { Exchange } from '../receipt/schema/tape';
import { trustedCertificates } from './upstream/certificates';
import { openCredentials, type CredentialSpec } from './credentials/credentials';
import { openEndpoint, type Endpoint } from './server/endpoint';
import { BRIDGE_ORIGIN, bundleOf, proxyEnvironment } from './environment';
import { Gate } from './hosts/gate';
import { forward, tunnel } from './proxy';
import { refuse, refuseTunnel } from './refusal';
import type { Handlers } from './server/server';
import { Upstream } from './upstream/upstream';

export interface Bridge extends Pick<Endpoint, 'socket' | 'mounts'> {
  /** For the program. It holds no secret. */
  env: Record<string, string>;
  /** Ends whatever is still in flight. A second call gives the same report. */
  close(): Promise<Pick<Run, 'network' | 'spending' | 'tape'>>;
}

interface BridgeOptions {
  hosts: string[];
  credentials: CredentialSpec[];
  /** Credentials answer from these exchanges, and need no URL and no secret. */
  tape?: Exchange[];
  /** The host's own: the secrets, its proxy and the certificates that it trusts. */
  env: NodeJS.ProcessEnv;
}

export async function openBridge({ hosts, credentials: specs, tape, env }: BridgeOptions): Promise<Bridge> {
  const gate = new Gate(hosts, 'network');
  const upstream = new Upstream(env);
  const credentials = openCredentials(specs, tape, env, upstream);
  const isOurs = (url: URL): boolean => url.host === new URL(BRIDGE_ORIGIN).host;

  const handlers: Handlers = {
    async request(url, request, response) {
      if (isOurs(url)) return credentials.serve(request, response);
      const route = await gate.admit(url);
      return 'status' in route ? refuse(response, route) : forward(request, response, route, upstream);
    },
    async connect(url, client, enter) {
      if (isOurs(url)) return enter();
      const route = await gate.admit(url);
      return 'status' in route ? refuseTunnel(client, route) : tunnel(client, route, upstream);
    },
  };

  const files = hosts.length > 0 ? bundleOf(trustedCertificates(env)) : {};
  const { socket, mounts, stop } = await openEndpoint(handlers, files);
  return {
    socket,
    mounts,
    env: { ...(hosts.length > 0 ? proxyEnvironment(hosts) : {}), ...credentials.env },
    async close() {
      const stopped = stop();
      upstream.close();
      await stopped;
      return { network: gate.report(), ...credentials.report() };
    },
  };
}
