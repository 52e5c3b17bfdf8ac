import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { NoticeError } from '../../receipt/error';
import { Channel } from './channel';
import { currentUser } from '../machine/identity';
import type { CallerCalls, PlainProcessSpec, PlainWorkspaceSpec, SupervisorCalls, WorkspaceMethod } from './protocol';
import type { Collected, Exit, ProcessSpec, Program, Sandboxes, Workspace, WorkspaceSpec } from '../types';

/** Undefined when sudo would want a password. */
export async function openThroughSudo(
  sudo: string,
  bubblewrap: string,
  runAsCaller: boolean,
): Promise<Sandboxes | undefined> {
  const supervisor = new Supervisor(sudo);
  try {
    const protections = await supervisor.channel.call('start', bubblewrap, currentUser(), runAsCaller);
    return {
      protections,
      open: (spec) => supervisor.open(spec),
      describe: (place, spec) => supervisor.channel.call('describe', supervisor.plain(place), spec),
      close: () => supervisor.close(),
    };
  } catch (error) {
    await supervisor.close();
    if (error instanceof NoticeError) throw error;
    return undefined;
  }
}

/** Our end of supervisor.ts. */
class Supervisor {
  readonly channel: Channel<SupervisorCalls>;
  readonly close: () => Promise<void>;
  private readonly numbers = new WeakMap<Workspace, number>();
  private readonly runs = new Map<number, ProcessSpec>();
  private count = 0;

  constructor(sudo: string) {
    // With no terminal, sudo relays nothing, and a signal to our process group leaves the supervisor to clean up.
    const child = spawn(sudo, ['-n', '--', process.execPath, join(__dirname, 'supervisor.js')], {
      stdio: ['pipe', 'pipe', 'ignore'],
      detached: true,
    }).on('error', () => undefined);
    const calls: CallerCalls = {
      started: (run) => this.runs.get(run)?.interactive?.onStart(this.program(run)),
      output: async (run, stream, chunk) => void (await this.runs.get(run)?.[stream](chunk)),
    };
    this.channel = new Channel(child.stdout, child.stdin, calls);
    this.close = () => {
      child.stdin.end();
      return this.channel.ended;
    };
  }

  plain(spec: WorkspaceSpec): PlainWorkspaceSpec {
    return { ...spec, uses: (spec.uses ?? []).map((workspace) => this.numbers.get(workspace) ?? 0) };
  }

  async open(spec: WorkspaceSpec): Promise<Workspace> {
    const number = ++this.count;
    await this.channel.call('open', number, this.plain(spec));
    const forward =
      <Result>(method: WorkspaceMethod) =>
      (...words: unknown[]) =>
        this.channel.call('onWorkspace', number, method, words) as Promise<Result>;
    const workspace: Workspace = {
      write: forward<void>('write'),
      copyIn: forward<void>('copyIn'),
      mark: forward<void>('mark'),
      collect: forward<Collected>('collect'),
      close: () => forward<void>('close')().catch(() => undefined),
      run: (process) => this.run(number, process),
    };
    this.numbers.set(workspace, number);
    return workspace;
  }

  private async run(workspace: number, spec: ProcessSpec): Promise<Exit> {
    const run = ++this.count;
    const abort = (): void => void this.channel.call('abort', run).catch(() => undefined);
    this.runs.set(run, spec);
    const exit = this.channel.call('run', run, workspace, withoutFunctions(spec));
    if (spec.signal?.aborted) abort();
    spec.signal?.addEventListener('abort', abort);
    return exit.finally(() => {
      spec.signal?.removeEventListener('abort', abort);
      this.runs.delete(run);
    });
  }

  private program(run: number): Program {
    const tell = (method: keyof Program, ...words: unknown[]): Promise<boolean> =>
      this.channel.call('onProgram', run, method, words).then(Boolean, () => false);
    return {
      write: (chunk) => tell('write', chunk),
      endInput: () => void tell('endInput'),
      signal: (name) => void tell('signal', name),
      resize: (rows, columns) => void tell('resize', rows, columns),
    };
  }
}

function withoutFunctions(spec: ProcessSpec): PlainProcessSpec {
  const { command, env, path, cwd, stdin, limits, mounts, assets, links, bridgeSocket, pins, interactive } = spec;
  const plain = { command, env, path, cwd, stdin, limits, mounts, assets, links, bridgeSocket, pins };
  return {
    ...plain,
    interactive: interactive && { terminal: interactive.terminal, merged: interactive.merged },
  };
}
