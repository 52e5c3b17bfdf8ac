import { spawn } from 'node:child_process';
import { connect, type Server, type Socket } from 'node:net';
import { NoticeError, quoted } from '../receipt/error';
import { BRIDGE_PORT } from './paths';
import type { Sandbox } from './process/sandbox';
import type { SharedResources } from './shared-resources';

/** Each costs the host descriptors and buffers, outside the run's limits. */
const MOST_CONNECTIONS = 1024;

const LISTEN_AND_HAND_OVER = `
  const server = require('net').createServer();
  server.listen(${BRIDGE_PORT}, '127.0.0.1', () => process.send('listening', server, () => process.exit()));`;

/** Connects the bridge's port inside the sandbox to the Unix socket at `path`. The result closes it. */
export async function openRelay(shared: SharedResources, sandbox: Sandbox, path: string): Promise<() => void> {
  return pipeConnections(await listenInside(shared, sandbox), path);
}

export function pipeConnections(server: Server, path: string): () => void {
  const open = new Set<Socket>();
  const pipe = (from: Socket, to: Socket): void => {
    open.add(from.on('close', () => open.delete(from)));
    from.on('error', () => to.destroySoon()).pipe(to);
  };
  server.maxConnections = MOST_CONNECTIONS;
  server.on('error', () => undefined);
  server.on('connection', (inner) => {
    inner.setNoDelay().allowHalfOpen = true;
    const outer = connect({ path, allowHalfOpen: true });
    pipe(inner, outer);
    pipe(outer, inner);
  });
  return () => {
    server.close();
    for (const socket of open) socket.destroy();
  };
}

/**
 * A socket stays in the network namespace in which it was made. So a child process makes the listener there, sends it to
 * us and exits, and no process of ours stays inside.
 */
function listenInside({ identity, launcher }: SharedResources, sandbox: Sandbox): Promise<Server> {
  const owner = identity.privileged ? [] : [`--user=${launcher.proc}/ns/user`, '--preserve-credentials'];
  const command = [...owner, `--net=/proc/${sandbox.pid}/ns/net`, process.execPath, '-e', LISTEN_AND_HAND_OVER];
  const child = spawn('nsenter', command, {
    env: { PATH: '/usr/bin:/bin' },
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
  let complaint = '';
  child.stderr?.on('data', (chunk: Buffer) => (complaint += chunk.toString()));
  return new Promise((resolve, reject) => {
    const fail = (reason: string): void => {
      const advice = "It needs `nsenter`, from the distribution's `util-linux` package.";
      reject(new NoticeError('no-sandbox', `The bridge cannot reach into the sandbox: ${quoted(reason)}. ${advice}`));
    };
    child.on('message', (_, server) => resolve(server as Server));
    child.on('error', (error) => fail(error.message)).on('close', (status) => status !== 0 && fail(complaint));
  });
}
