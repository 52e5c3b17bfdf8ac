import type { CgroupHome } from './cgroup/home';
import { identityFor, type User } from './machine/identity';
import { keyOf } from './process/plan';
import { SharedResources } from './shared-resources';
import type { Sandboxes, Shape, WorkspaceSpec } from './types';
import { LocalWorkspace } from './workspace/workspace';

/** A run and its witness are two alike workspaces, and a spare would be wasted on them. */
const ALIKE_BEFORE_SPARES = 3;
const SPARES = 2;

/** Sandboxes that this process starts itself, as root or in a user namespace. */
export async function openLocal(bubblewrap: string, home: CgroupHome | undefined, user?: User): Promise<Sandboxes> {
  const identity = identityFor(user);
  const shared = new SharedResources(identity, bubblewrap, home);
  try {
    await shared.build();
  } catch (error) {
    await shared.close();
    throw (await import('./machine/diagnose')).cannotStart(error instanceof Error ? error.message : String(error));
  }
  const protections = ['namespaces', 'seccomp', 'unprivileged-user', ...(home ? ['cgroup'] : [])];
  const workspaces = new Workspaces(shared);
  return {
    protections,
    open: (spec) => workspaces.open(spec),
    describe: (place, shape) => new LocalWorkspace(shared, place).describe(shape),
    close: () => workspaces.close(),
  };
}

/**
 * When workspaces that are alike follow one another, the next ones and their sandboxes are made while one runs. That
 * takes a fifth or more off a doc test's time.
 */
class Workspaces {
  private readonly live = new Set<LocalWorkspace>();
  private streak = { place: '', shape: '', length: 0 };
  private spares: Promise<LocalWorkspace>[] = [];
  private isClosed = false;

  constructor(private readonly shared: SharedResources) {}

  open(spec: WorkspaceSpec): Promise<LocalWorkspace> {
    return (placeOf(spec) === this.streak.place ? this.spares.shift() : undefined) ?? this.create(spec);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    const closed = this.shared.close();
    for (const workspace of this.live) await workspace.close();
    await closed;
  }

  private async create(spec: WorkspaceSpec): Promise<LocalWorkspace> {
    const workspace: LocalWorkspace = new LocalWorkspace(this.shared, spec, {
      onFirstRun: (shape) => this.expectMore(spec, shape),
      onClose: () => {
        this.live.delete(workspace);
        // A spare's sandbox would keep this workspace's memory in use.
        if (spec.share) this.dropSpares();
      },
    });
    this.live.add(workspace);
    await workspace.folders.create();
    return workspace;
  }

  private expectMore(spec: WorkspaceSpec, shape: Shape): void {
    if (spec.share ?? spec.keptIn) return;
    const now = { place: placeOf(spec), shape: keyOf(shape) };
    const isAlike = now.place === this.streak.place && now.shape === this.streak.shape;
    if (!isAlike) this.dropSpares();
    this.streak = { ...now, length: isAlike ? this.streak.length + 1 : 1 };
    while (this.streak.length >= ALIKE_BEFORE_SPARES && this.spares.length < SPARES && !this.isClosed) {
      const spare = this.create(spec);
      spare.then((workspace) => workspace.prepare(shape)).catch(() => undefined);
      this.spares.push(spare);
    }
  }

  private dropSpares(): void {
    for (const spare of this.spares) spare.then((workspace) => workspace.close()).catch(() => undefined);
    this.spares = [];
  }
}

function placeOf({ diskBytes, share, keptIn, uses = [] }: WorkspaceSpec): string {
  return JSON.stringify([diskBytes, share, keptIn, (uses as LocalWorkspace[]).map(({ folders }) => folders.root)]);
}
