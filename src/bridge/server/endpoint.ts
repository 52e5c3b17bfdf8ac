import { chmodSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { BRIDGE_ORIGIN } from '../environment';
import { privateFolder } from './private-folder';
import { listen, type Handlers, type Listener } from './server';

export interface Endpoint extends Listener {
  mounts: { source: string; target: string }[];
}

/** What a sandbox is given: the socket, and `files`, whose keys are paths inside it. */
export async function openEndpoint(handlers: Handlers, files: Record<string, string>): Promise<Endpoint> {
  const folder = privateFolder();
  const mounts = Object.entries(files).map(([target, text]) => {
    const source = join(folder.path, basename(target));
    writeFileSync(source, text);
    chmodSync(source, 0o644);
    return { source, target };
  });
  const { socket, stop } = await listen(join(folder.path, 'socket'), BRIDGE_ORIGIN, handlers);
  return { socket, mounts, stop: () => stop().finally(folder.remove) };
}
