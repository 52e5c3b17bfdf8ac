import { readFileSync } from 'node:fs';
import { type Layout, bubblewrapArguments } from './process/bubblewrap';
import { Cgroup } from './cgroup/cgroup';
import { type CgroupHome, distinctFolders } from './cgroup/home';
import { Cpus } from './cgroup/cpus';
import type { Identity } from './machine/identity';
import { Launcher } from './perl/launcher';
import { Sandbox } from './process/sandbox';
import { type FilterOption, seccompFilter } from './process/seccomp';
import { MountTree } from './mount-tree';
import { ownName, sweepCgroups } from './sweep';
import type { Architecture } from './process/syscalls';
import type { ProcessSpec } from './types';

export interface Plan {
  layout: Layout;
  filterOptions: FilterOption[];
  limits: ProcessSpec['limits'];
}

/** What all the sandboxes of one host share. */
export class SharedResources {
  readonly launcher = new Launcher();
  readonly mountTree: MountTree;
  readonly cpus = new Cpus();
  private readonly prefix = `${ownName()}${Math.random().toString(36).slice(2, 8)}-`;
  private count = 0;

  constructor(
    readonly identity: Identity,
    private bubblewrap: string,
    private readonly cgroupHome: CgroupHome | undefined,
  ) {
    this.mountTree = new MountTree(this.launcher, identity.inside);
  }

  async build(): Promise<void> {
    const { cgroupHome, identity } = this;
    const folders = cgroupHome ? distinctFolders(cgroupHome) : [];
    const prefixes = folders.map((folder) => `${folder}/${this.prefix}`);
    const built = this.mountTree.build(['isolate', Number(identity.privileged), ...prefixes]);
    // The launcher takes a few milliseconds to start, in which this costs nothing.
    folders.forEach(sweepCgroups);
    await built;
  }

  command({ layout }: Plan): [string, ...string[]] {
    return [this.bubblewrap, ...bubblewrapArguments(this.identity, layout)];
  }

  launch(plan: Plan): Promise<Sandbox> {
    const { filterOptions, limits } = plan;
    const name = `${this.prefix}${++this.count}`;
    return Sandbox.launch(this.launcher, {
      name,
      user: this.identity.outside,
      filter: this.mountTree.file('filter', filterOptions.join(), () =>
        seccompFilter(process.arch as Architecture, filterOptions),
      ),
      cgroup: this.cgroupHome && new Cgroup(this.cgroupHome, name, limits),
      command: this.command(plan),
    });
  }

  /** An AppArmor profile for /usr/bin/bwrap can deny init its capabilities, and does not follow a copy. */
  hasAnotherWayThan(failed: string): boolean {
    if (!this.identity.privileged || !/^(\/usr)?\/bin\/bwrap$/.test(failed)) return false;
    this.bubblewrap = this.mountTree.file('bwrap', '', () => readFileSync(failed));
    return true;
  }

  close(): Promise<void> {
    this.cpus.close();
    return this.launcher.close();
  }
}
