import pLimit from 'p-limit';
import { asLines, type Git } from './command';

interface Node {
  parents: string[];
  seconds: number;
}

/** The commits read so far. Git takes most of a second to walk a long history, so each commit is read once. */
export class Ancestry {
  private readonly nodes = new Map<string, Node>();
  private readonly tips: string[] = [];
  private readonly oneAtATime = pLimit(1);

  constructor(private readonly git: Git) {}

  /** The commit and all that are behind it, each with the time of its commit. */
  async behind(commit: string): Promise<Map<string, number>> {
    await this.read(commit);
    const found = new Map<string, number>();
    const pending = [commit];
    for (let sha; (sha = pending.pop());) {
      const node = found.has(sha) ? undefined : this.nodes.get(sha);
      if (!node) continue;
      found.set(sha, node.seconds);
      for (const parent of node.parents) pending.push(parent);
    }
    return found;
  }

  /** Where the branch that ends at `tip` has stood, newest first. The commits of a merged branch do not count. */
  async firstParents(tip: string): Promise<string[]> {
    await this.read(tip);
    const line = [];
    for (let at: string | undefined = tip; at; at = this.nodes.get(at)?.parents[0]) line.push(at);
    return line;
  }

  async isOnBranch(commit: string, tip: string): Promise<boolean> {
    return (await this.firstParents(tip)).includes(commit);
  }

  private read(tip: string): Promise<void> {
    return this.oneAtATime(async () => {
      if (this.nodes.has(tip)) return;
      const range = asLines([tip, ...this.tips.map((known) => `^${known}`)]);
      for (const line of await this.git.lines(['rev-list', '--timestamp', '--parents', '--stdin'], range)) {
        const [seconds, sha = '', ...parents] = line.split(' ');
        this.nodes.set(sha, { parents, seconds: Number(seconds) });
      }
      this.tips.push(tip);
    });
  }
}
