/**
 * Hands a listening socket from one process to another, over a Unix socket. A socket stays in the network namespace in
 * which it was made, so the taker then serves that namespace from outside it, and nothing has to relay its bytes.
 * Node sends and receives sockets only on a channel to its own child. So a visitor sends it, and Perl passes it on.
 */
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Server, type Socket } from 'node:net';
import { adoptBorrowing } from './borrow';
import { descriptorOf } from './descriptor';
import program from './handover.pl';
import { PERL, syscallNumber } from '../sandbox/process/syscalls';

/** Each costs the taker two descriptors and their buffers, outside the limits of whoever connects. */
export const MAX_CONNECTIONS = 1024;

const LISTEN_AND_SEND = `
  const server = require('net').createServer();
  server.listen(Number(process.argv[1]), '127.0.0.1', () => process.send('', server, () => process.exit()));`;

export interface Handover {
  port: number;
  /** The taker then closes the listener and its connections. */
  close: () => void;
}

/** Makes a listener on loopback and gives it to the taker at `path`. `enter` is a command that leads to its namespace. */
export async function giveListener(path: string, enter: string[], port: number): Promise<Handover> {
  const taker = connect(path).on('error', () => undefined);
  const answer = new Promise<unknown>((resolve) => taker.once('data', resolve).once('close', resolve));
  try {
    await once(taker, 'connect');
    await visit([...enter, process.execPath, '-e', LISTEN_AND_SEND, String(port)], taker);
    // Only now, since the visitor would have read the answer.
    taker.write('?');
    const bytes = await answer;
    if (!Buffer.isBuffer(bytes)) throw new Error('the socket was not taken');
    return { port: Number(bytes.toString()), close: () => taker.destroy() };
  } catch (error) {
    taker.destroy();
    throw error;
  }
}

async function visit([command = '', ...words]: string[], taker: Socket): Promise<void> {
  const visitor = spawn(command, words, {
    env: { PATH: '/usr/bin:/bin', NODE_CHANNEL_FD: '3' },
    stdio: ['ignore', 'ignore', 'pipe', descriptorOf(taker)],
  });
  let complaint = '';
  visitor.stderr?.on('data', (chunk: Buffer) => (complaint += chunk.toString()));
  const [status] = (await once(visitor, 'close')) as [number | null];
  if (status !== 0) throw new Error(complaint);
}

/** Takes listeners at `path`, and gives their borrowing connections to `accept`. The result closes them all. */
export async function takeListeners(path: string, accept: (connection: Socket) => void): Promise<() => void> {
  const givers = new Set<Socket>();
  const desk = createServer({ pauseOnConnect: true }, (giver) => {
    givers.add(giver.on('error', () => undefined).on('close', () => givers.delete(giver)));
    try {
      receive(giver).on('message', (_, listener) => serve(listener as Server, giver, accept));
    } catch {
      giver.destroy();
    }
  });
  await once(desk.listen(path), 'listening');
  return () => {
    desk.close();
    for (const giver of givers) giver.destroy();
  };
}

function receive(giver: Socket): ChildProcess {
  const numbers = [syscallNumber('recvmsg'), syscallNumber('sendmsg')].map(String);
  const passer = spawn(PERL, ['-e', program, ...numbers], {
    env: {},
    stdio: ['ignore', 'ignore', 'ignore', 'ipc', descriptorOf(giver)],
  });
  giver.on('close', () => passer.kill('SIGKILL'));
  return passer.on('error', () => undefined).on('close', (status) => status !== 0 && giver.destroy());
}

function serve(listener: Server, giver: Socket, accept: (connection: Socket) => void): void {
  if (giver.destroyed) return void listener.close();
  const open = new Set<Socket>();
  Object.assign(listener, { pauseOnConnect: true }).on('error', () => undefined);
  listener.on('connection', (accepted) => {
    if (open.size >= MAX_CONNECTIONS) return void accepted.destroy();
    const connection = adoptBorrowing(accepted).setNoDelay();
    open.add(connection.on('close', () => open.delete(connection)));
    accept(connection);
  });
  giver.on('data', () => giver.write(String((listener.address() as AddressInfo).port))).resume();
  giver.on('close', () => {
    listener.close();
    for (const connection of open) connection.destroy();
  });
}
