import { freemem } from 'node:os';
import { type Failed, isFailed } from '../../ecosystems/workspace';
import type { ProjectWorkspace } from '../setup/project-workspace';

interface Entry {
  commit: string | undefined;
  site: Promise<ProjectWorkspace | Failed>;
  users: number;
  /** It then holds no memory, and is kept so that no other run waits for it to fail again. */
  hasFailed?: boolean;
}

export interface Lease {
  site: ProjectWorkspace | Failed;
  release: () => void;
}

/** The setups that runs can use now, least recently used first. They live in memory, so idle ones make way for new ones. */
export class OpenSetups {
  private readonly entries = new Map<string, Entry>();

  async lease(
    key: string,
    wanted: { commit: string | undefined; maxIdle: number; roomBytes: number },
    make: () => Promise<ProjectWorkspace | Failed>,
  ): Promise<Lease> {
    const entry = this.entries.get(key) ?? {
      commit: wanted.commit,
      site: this.makeRoom(wanted.maxIdle, wanted.roomBytes).then(make),
      users: 0,
    };
    this.entries.delete(key);
    this.entries.set(key, entry);
    entry.users++;
    let released = false;
    const release = (): void => {
      if (!released) entry.users--;
      released = true;
    };
    try {
      const site = await entry.site;
      entry.hasFailed = isFailed(site);
      return { site, release };
    } catch (error) {
      // A fault of ours or of the network is not the commit's result, so the next run tries again.
      if (this.entries.get(key) === entry) this.entries.delete(key);
      throw error;
    }
  }

  async discard(commit: string): Promise<void> {
    for (const [key, entry] of this.idle()) if (entry.commit === commit) await this.removeIfIdle(key);
  }

  async close(): Promise<void> {
    const entries = [...this.entries.values()];
    this.entries.clear();
    await Promise.all(entries.map(closeSite));
  }

  private idle(): [string, Entry][] {
    return [...this.entries].filter(([, entry]) => entry.users === 0 && !entry.hasFailed);
  }

  private async makeRoom(maxIdle: number, roomBytes: number): Promise<void> {
    for (const [key] of this.idle()) {
      if (this.idle().length > maxIdle || freemem() < roomBytes) await this.removeIfIdle(key);
    }
  }

  private async removeIfIdle(key: string): Promise<void> {
    const entry = this.entries.get(key);
    if (entry?.users !== 0) return;
    this.entries.delete(key);
    await closeSite(entry);
  }
}

async function closeSite(entry: Entry): Promise<void> {
  const site = await entry.site.catch(() => undefined);
  if (site && !isFailed(site)) await site.workspace.close();
}
