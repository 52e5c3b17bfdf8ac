/** Started through sudo. It runs the sandboxes as root for one process of the user's, and ends when that does. */
import { findCgroupHome } from '../cgroup/home';
import { Channel } from './channel';
import { actFor } from '../machine/identity';
import { openLocal } from '../local';
import type { CallerCalls, PlainProcessSpec, PlainWorkspaceSpec, SupervisorCalls } from './protocol';
import type { ProcessSpec, Program, Sandboxes, Workspace, WorkspaceSpec } from '../types';

type Method = (...words: unknown[]) => Promise<unknown>;

let opening: Promise<Sandboxes> | undefined;
const workspaces = new Map<number, Workspace>();
const runs = new Map<number, { aborter: AbortController; program?: Program }>();

const calls: SupervisorCalls = {
  async start(bubblewrap, caller, runAsCaller) {
    actFor(caller);
    opening = openLocal(bubblewrap, findCgroupHome(), runAsCaller ? caller : undefined);
    return (await opening).protections;
  },
  async describe(place, spec) {
    return (await known(opening)).describe(workspaceSpec(place), spec);
  },
  async open(workspace, spec) {
    workspaces.set(workspace, await (await known(opening)).open(workspaceSpec(spec)));
  },
  async onWorkspace(number, method, words) {
    const workspace = known(workspaces.get(number));
    if (method === 'close') workspaces.delete(number);
    return (workspace[method] as Method).apply(workspace, words);
  },
  async run(run, workspace, spec) {
    try {
      return await known(workspaces.get(workspace)).run(processSpec(run, spec));
    } finally {
      runs.delete(run);
    }
  },
  abort: (run) => runs.get(run)?.aborter.abort(),
  async onProgram(run, method, words) {
    const program = runs.get(run)?.program;
    return program && Boolean(await (program[method] as Method).apply(program, words));
  },
};

const channel = new Channel<CallerCalls>(process.stdin, process.stdout, calls);
void channel.ended.then(async () => (await opening)?.close()).finally(() => process.exit());

function workspaceSpec(spec: PlainWorkspaceSpec): WorkspaceSpec {
  return { ...spec, uses: spec.uses.map((number) => known(workspaces.get(number))) };
}

function processSpec(run: number, spec: PlainProcessSpec): ProcessSpec {
  const aborter = new AbortController();
  runs.set(run, { aborter });
  const onStart = (program: Program): void => {
    runs.set(run, { aborter, program });
    channel.call('started', run).catch(() => undefined);
  };
  return {
    ...spec,
    signal: aborter.signal,
    interactive: spec.interactive && { ...spec.interactive, onStart },
    onStdout: (chunk) => channel.call('output', run, 'onStdout', chunk),
    onStderr: (chunk) => channel.call('output', run, 'onStderr', chunk),
  };
}

function known<T>(value: T | undefined): T {
  if (value === undefined) throw new Error('the workspace is not open');
  return value;
}
