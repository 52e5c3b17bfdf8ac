import { spawn } from 'node:child_process';
import type { Server, Socket } from 'node:net';
import { carry, connectBorrowing } from '../linux/carry';
import { NoticeError, quoted } from '../receipt/error';
import { BRIDGE_PORT } from './paths';
import type { Rig } from './rig';
import type { Sandbox } from './sandbox';
import type { BridgeSocket } from './types';

const MOST_CONNECTIONS = 1024;

const LISTEN_AND_HAND_OVER = `
  const server = require('net').createServer();
  server.listen(${BRIDGE_PORT}, '127.0.0.1', () => process.send('listening', server, () => process.exit()));`;

/**
 * Takes connections to the bridge's port inside to the bridge. A socket stays in the network namespace in
 * which it was made, so a visitor makes the listener there, hands it to us and leaves: no process of ours is inside.
 */
export async function openRelay(rig: Rig, sandbox: Sandbox, bridge: BridgeSocket): Promise<() => void> {
  const server = await listenInside(rig, sandbox);
  const open = new Set<Socket>();
  server.maxConnections = MOST_CONNECTIONS;
  server.on('error', () => undefined);
  server.on('connection', (inner) => {
    inner.setNoDelay().allowHalfOpen = true;
    for (const socket of bridge.accept ? [inner] : [inner, pipeTo(bridge.path, inner)]) {
      open.add(socket.on('close', () => open.delete(socket)));
    }
    bridge.accept?.(inner);
  });
  return () => {
    server.close();
    for (const socket of open) socket.destroy();
  };
}

function pipeTo(path: string, inner: Socket): Socket {
  const outer = connectBorrowing({ path, allowHalfOpen: true });
  carry(outer, inner);
  outer.on('error', () => inner.destroy());
  inner.on('error', () => outer.destroy()).pipe(outer);
  return outer;
}

function listenInside({ identity, launcher }: Rig, sandbox: Sandbox): Promise<Server> {
  const owner = identity.privileged ? [] : [`--user=${launcher.proc}/ns/user`, '--preserve-credentials'];
  const command = [...owner, `--net=/proc/${sandbox.pid}/ns/net`, process.execPath, '-e', LISTEN_AND_HAND_OVER];
  const visitor = spawn('nsenter', command, {
    env: { PATH: '/usr/bin:/bin' },
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
  let complaint = '';
  visitor.stderr?.on('data', (chunk: Buffer) => (complaint += chunk.toString()));
  return new Promise((resolve, reject) => {
    const fail = (reason: string): void => {
      const advice = "It needs `nsenter`, from the distribution's `util-linux` package.";
      reject(new NoticeError('no-sandbox', `The bridge cannot reach into the sandbox: ${quoted(reason)}. ${advice}`));
    };
    visitor.on('message', (_, server) => resolve(server as Server));
    visitor.on('error', (error) => fail(error.message)).on('close', (status) => status !== 0 && fail(complaint));
  });
}
