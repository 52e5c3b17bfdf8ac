import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SHARE } from '../../ecosystems/paths';
import { type CommandResult, isFailed } from '../../ecosystems/workspace';
import { orNothing } from '../../receipt/error';
import type { Archiver } from './archive';

/** For what an ecosystem keeps by its content, such as bytecode. The next commit starts with it. */
const CARRIED = `${SHARE}/carried`;
const REGISTRY_VARIABLE = /registry$|index(_url)?$|find_links$|^GOPROXY$/i;

/** What each command that succeeded printed, by the command. */
type Outputs = [command: string, stdout: string][];

type Fetched = { readonly tookToken: boolean };

interface Origin {
  /** The repository, the machine, the toolchains and the project's settings. It is part of every key. */
  context: object;
  /** The commands of the setup, where each commit has its own. */
  commands: unknown;
  /** The files that are checked out. */
  files: object;
  head: string;
  /** What an install made of untracked files must not reach a later sandbox that has a network. */
  workTree?: { hasNetwork: boolean };
  /** Whether the files are those of one of the default branch's own commits. */
  isTrusted: () => Promise<boolean>;
  /** The Actions cache, which forks can read. */
  isPublic: boolean;
}

/** Installs that are under way, so that setups which run side by side wait for one another's. */
const installing = new Map<string, Promise<unknown>>();

/**
 * What one setup takes from the cache and leaves there. A setup runs its commit's code, which can put anything into
 * an entry. So only the default branch writes entries that other commits read.
 */
export class KeptSetup {
  private savedOutputs = 0;
  private readonly keys: Record<'finished' | 'carried', object>;

  constructor(
    private readonly archiver: Archiver,
    private readonly origin: Origin,
  ) {
    const { context, commands, files } = origin;
    this.keys = { finished: { context, commands, files }, carried: { context, commands } };
  }

  /** Undefined when this setup has not been finished before. The workspace then holds only what is carried over. */
  async restore(): Promise<Outputs | undefined> {
    const finished = await this.archiver.restore<Outputs>(this.keys.finished, [SHARE]);
    if (!finished) return void (await this.archiver.restore(this.keys.carried, [CARRIED]));
    this.archiver.expireWith(finished);
    this.savedOutputs = finished.data.length;
    return finished.data;
  }

  /** Does nothing unless a command has run since the last time. */
  async save(outputs: Outputs, setup: Fetched): Promise<void> {
    if (outputs.length === this.savedOutputs || !(await this.maySave(setup))) return;
    const isFirst = this.savedOutputs === 0;
    this.savedOutputs = outputs.length;
    if (isFirst && (await this.origin.isTrusted())) await this.archiver.save(this.keys.carried, [CARRIED]);
    await this.archiver.save(this.keys.finished, [SHARE], outputs);
  }

  /** Restores the folders as an install with the same `stage` left them, or else installs and saves them. */
  async dependencies(
    stage: { commands: string; files: string; folders: string[] },
    install: () => Promise<CommandResult>,
    setup: Fetched,
  ): Promise<CommandResult> {
    const { folders } = stage;
    const { context, head, workTree, isTrusted } = this.origin;
    const keyFor = (writer: unknown): object => ({ context, stage, writer });
    const shared = keyFor('the default branch');
    const own = keyFor(workTree ? [head, workTree.hasNetwork] : head);
    const written = (await isTrusted()) ? shared : own;

    const restoreOrInstall = async (): Promise<CommandResult> => {
      for (const key of [shared, ...(workTree ? [keyFor(head)] : []), own]) {
        if (await this.archiver.restore(key, folders)) return { stdout: '' };
      }
      const result = await install();
      if (!isFailed(result) && (await this.maySave(setup))) await this.archiver.save(written, folders);
      return result;
    };
    const name = JSON.stringify(shared);
    const other = installing.get(name);
    const result = Promise.allSettled([other]).then(restoreOrInstall);
    if (other || written !== shared) return result;
    installing.set(name, result);
    return result.finally(() => installing.delete(name));
  }

  private async maySave({ tookToken }: Fetched): Promise<boolean> {
    return !this.origin.isPublic || (!tookToken && (await this.origin.isTrusted()));
  }
}

let ownCodeSha256: string | undefined;

/** What decides a setup besides its files, commands and toolchains. Another release may lay a setup out otherwise. */
export function machineOf(env: NodeJS.ProcessEnv): object {
  ownCodeSha256 ??= readdirSync(__dirname)
    .filter((name) => name.endsWith('.js'))
    .reduce((hash, name) => hash.update(readFileSync(join(__dirname, name))), createHash('sha256'))
    .digest('hex');
  return {
    ownCodeSha256,
    system: [process.arch, orNothing(() => readFileSync('/etc/os-release', 'utf8'))],
    registries: Object.fromEntries(Object.entries(env).filter(([name]) => REGISTRY_VARIABLE.test(name))),
  };
}
