import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { NoticeError, quoted } from '../../receipt/error';
import type { Bind } from '../process/bubblewrap';
import { Writer } from './files';
import type { Order } from '../perl/launcher';
import { HOME, SHARED_MEMORY, WORK } from '../paths';
import type { SharedResources } from '../shared-resources';
import type { WorkspaceSpec } from '../types';

const BYTES_A_FILE = 4096;
const FEWEST_FILES = 256;
const TEMPORARY = ['/tmp', SHARED_MEMORY];

/** A workspace's writable folders: a tmpfs in the mount tree, with a limit on its bytes and on its files. */
export class Folders {
  readonly root: string;
  /** By its path inside: each folder, as the launcher sees it. */
  private readonly sources: Map<string, string>;

  constructor(
    private readonly shared: SharedResources,
    private readonly spec: WorkspaceSpec,
  ) {
    this.root = shared.mountTree.newPath('workspace');
    const lasting = spec.keptIn ?? this.root;
    this.sources = new Map([
      [WORK, `${lasting}/work`],
      [HOME, `${lasting}/home`],
      ['/tmp', `${this.root}/tmp`],
      [SHARED_MEMORY, `${this.root}/shm`],
    ]);
    if (spec.share) this.sources.set(spec.share, `${this.root}/share`);
  }

  async create(): Promise<void> {
    const { identity, launcher } = this.shared;
    const { diskBytes, keptIn } = this.spec;
    if (keptIn && (await launcher.ask(['lock', keptIn])) === 'busy') {
      const locked = `The workspace ${quoted(basename(keptIn))} is locked`;
      throw new NoticeError('bad-input', `${locked}: it is in use by another run. Wait for that to end.`);
    }
    const files = Math.max(FEWEST_FILES, Math.ceil(diskBytes / BYTES_A_FILE));
    const orders: Order[] = [['tmpfs', this.root, `mode=755,size=${diskBytes},nr_inodes=${files}`]];
    for (const [inside, path] of this.sources) {
      const mode = TEMPORARY.includes(inside) ? 0o1777 : 0o755;
      orders.push(['folder', path, mode, identity.outside.uid, identity.outside.gid]);
    }
    await launcher.ask(...orders);
  }

  remove(): void {
    this.shared.launcher.ask(['unmount', this.root]).catch(() => undefined);
  }

  get binds(): Bind[] {
    return [...this.sources].map(([target, source]) => ({ source, target, writable: true }));
  }

  /** What a workspace that uses this one sees of it. */
  get sharedBinds(): Bind[] {
    return this.binds.filter(({ target }) => target === this.spec.share).map((bind) => ({ ...bind, writable: false }));
  }

  /** One of the folders, by its path inside, as this process can open it. */
  reach(inside: string): string {
    const source = this.sources.get(inside);
    if (!source) throw new Error(`${inside} is not a folder of this workspace`);
    return this.shared.mountTree.reach(source);
  }

  writer(inside: string): Writer {
    const { privileged, outside } = this.shared.identity;
    return new Writer(this.reach(inside), privileged ? outside : undefined);
  }

  /** Before 0.12 bubblewrap follows links as it makes a mount point, so we make those that a program could steer. */
  makeMountPoint({ source, target }: Bind): void {
    const inside = [...this.sources.keys()].find((folder) => target.startsWith(`${folder}/`));
    if (!inside) return;
    const path = target.slice(inside.length + 1);
    if (statSync(this.shared.mountTree.reach(source)).isDirectory()) this.writer(inside).folder(path);
    else this.writer(inside).file(path, '');
  }
}
