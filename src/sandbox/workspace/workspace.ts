import type { SourceFile } from '../../receipt/schema/request';
import { DiskWatch } from './disk';
import { explainFault, type Writer } from './files';
import { Folders } from './folders';
import { WORK } from '../paths';
import { cpuCount, keyOf, planFor } from '../process/plan';
import type { Plan, SharedResources } from '../shared-resources';
import { runIn } from '../process/run';
import type { Sandbox } from '../process/sandbox';
import type { Collected, CollectOptions, Exit, ProcessSpec, Shape, Workspace, WorkspaceSpec } from '../types';
import { stampOf, walk } from './walk';

const TOO_SMALL_TO_START: Exit = { status: 'out-of-memory', exitCode: null, signal: 'SIGKILL', wallMs: 0 };

interface Listener {
  onFirstRun: (shape: Shape) => void;
  onClose: () => void;
}

/** A workspace whose sandboxes this process starts itself. */
export class LocalWorkspace implements Workspace {
  readonly folders: Folders;
  private readonly sandboxes = new Set<Sandbox>();
  private readonly stamps = new Map<string, string>();
  private prepared?: { key: string; sandbox: Promise<Sandbox> };
  private hasRun = false;
  private wasCut = false;
  private isClosed = false;

  constructor(
    private readonly shared: SharedResources,
    private readonly spec: WorkspaceSpec,
    private readonly listener?: Listener,
  ) {
    this.folders = new Folders(shared, spec);
  }

  write(files: SourceFile[], base = WORK): Promise<void> {
    return this.filling(base, (writer) => files.forEach(({ path, text }) => writer.file(path, text)));
  }

  copyIn(hostPath: string, path: string, base = WORK, except: string[] = []): Promise<void> {
    return this.filling(base, (writer) => writer.copy(hostPath, path, new Set(except)));
  }

  /** Starts a sandbox now, for a run of this shape that is expected. */
  prepare(shape: Shape): void {
    this.prepared = { key: keyOf(shape), sandbox: this.launch(shape) };
    this.prepared.sandbox.catch(() => undefined);
  }

  async run(spec: ProcessSpec): Promise<Exit> {
    const starting = this.takePrepared(keyOf(spec)) ?? this.launch(spec);
    if (!this.hasRun) this.listener?.onFirstRun(spec);
    this.hasRun = true;
    const sandbox = await starting;
    const disk = new DiskWatch(this.folders.reach('/tmp'));
    const cpus = await this.shared.cpus.take(cpuCount(spec.limits));
    let closeRelay: (() => void) | undefined;
    try {
      if (!(await sandbox.ready)) return await this.afterFailedStart(sandbox, spec);
      const bridge = spec.bridgeSocket;
      if (bridge) closeRelay = await (await import('../relay')).openRelay(this.shared, sandbox, bridge);
      const exit = await runIn(sandbox, spec, { cpus, disk });
      if (this.isClosed) throw new Error('the workspace was closed while a program ran');
      // A full disk cuts writes short even when the program goes on to end well.
      this.wasCut ||= !['ok', 'failed'].includes(exit.status) || exit.signal !== null || disk.wasMet();
      return exit;
    } finally {
      closeRelay?.();
      this.shared.cpus.give(cpus);
      this.dispose(sandbox);
    }
  }

  async describe(spec: Shape): Promise<string[]> {
    return this.shared.command(await this.plan(spec));
  }

  mark(): Promise<void> {
    for (const entry of walk(this.folders.reach(WORK))) {
      this.stamps.set(entry.path, 'stats' in entry ? stampOf(entry.stats) : entry.reason);
    }
    return Promise.resolve();
  }

  async collect(options: CollectOptions = {}): Promise<Collected> {
    const { collect } = await import('./collect');
    const state = { stamps: this.stamps, mostBytes: this.spec.diskBytes, wasCut: this.wasCut || options.wasCut };
    return collect(this.folders.reach(WORK), { ...options, ...state });
  }

  close(): Promise<void> {
    if (!this.isClosed) {
      this.isClosed = true;
      for (const sandbox of this.sandboxes) this.dispose(sandbox);
      this.folders.remove();
      this.listener?.onClose();
    }
    return Promise.resolve();
  }

  private takePrepared(key: string): Promise<Sandbox> | undefined {
    const { prepared } = this;
    this.prepared = undefined;
    if (prepared?.key === key) return prepared.sandbox;
    prepared?.sandbox.then((sandbox) => this.dispose(sandbox)).catch(() => undefined);
    return undefined;
  }

  private async launch(shape: Shape): Promise<Sandbox> {
    const plan = await this.plan(shape);
    for (const bind of plan.layout.binds) this.folders.makeMountPoint(bind);
    const sandbox = await this.shared.launch(plan);
    this.sandboxes.add(sandbox);
    if (this.isClosed) this.dispose(sandbox);
    return sandbox;
  }

  private dispose(sandbox: Sandbox): void {
    if (this.sandboxes.delete(sandbox)) sandbox.dispose();
  }

  private async afterFailedStart(sandbox: Sandbox, spec: ProcessSpec): Promise<Exit> {
    if (sandbox.cgroup?.read('oomKills')) return TOO_SMALL_TO_START;
    if (!this.isClosed && this.shared.hasAnotherWayThan(sandbox.bubblewrap)) return this.run(spec);
    throw (await import('../machine/diagnose')).cannotStart(sandbox.complaint);
  }

  private plan(shape: Shape): Promise<Plan> {
    const used = (this.spec.uses ?? []) as LocalWorkspace[];
    return planFor(this.shared, shape, [...this.folders.binds, ...used.flatMap(({ folders }) => folders.sharedBinds)]);
  }

  private async filling(base: string, fill: (writer: Writer) => void | Promise<void>): Promise<void> {
    try {
      await fill(this.folders.writer(base));
    } catch (cause) {
      throw explainFault(cause);
    }
  }
}
