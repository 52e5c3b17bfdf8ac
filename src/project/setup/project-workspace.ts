import pLimit from 'p-limit';
import { TREE } from '../../ecosystems/paths';
import {
  type Command,
  type CommandResult,
  type Extras,
  isFailed,
  type SetupWorkspace,
} from '../../ecosystems/workspace';
import type { Toolchain } from '../../languages/types';
import { Excerpt } from '../../receipt/excerpt';
import type { Project, SourceFile } from '../../receipt/schema/request';
import type { Exit, Host, ProcessSpec, Workspace } from '../../sandbox/types';
import { LIMITS } from '../../settings/limits';
import { warmBuildCache } from '../cache/build-cache';
import type { KeptSetup } from '../cache/kept-setup';
import type { Activity } from '../types';

const LOG_BYTES = 8 * 1024;
const ANSWER_BYTES = 16 * 1024 * 1024;

export type Tools = Required<Pick<ProcessSpec, 'env' | 'path' | 'mounts'>> & { toolchains: Toolchain[] };

interface DependencyStage {
  commands: string;
  /** The files that decide what is installed, from the repository's root. Some may be missing. */
  files: string[];
  /** The folders that it fills, as the sandbox names them. */
  folders: string[];
}

/** The workspace in which one commit is set up. All that comes out of it is the text that its commands print. */
export class ProjectWorkspace implements SetupWorkspace {
  /** Set once the bridge has added a credential to a request of this setup. */
  tookToken = false;
  /** Where the commands' logs are shown as they come. */
  activity?: Activity;
  private readonly results = new Map<string, Promise<unknown>>();
  private readonly outputs = new Map<string, string>();
  private readonly oneAtATime = pLimit(1);
  private wasCutShort = false;

  constructor(
    private readonly host: Pick<Host, 'open'>,
    readonly workspace: Workspace,
    readonly project: Project,
    readonly tree: SetupWorkspace['tree'],
    readonly tools: Tools,
    private readonly kept: KeptSetup,
  ) {}

  /** Takes the finished setup from the cache, if it is there. Its commands then count as run. */
  async restore(): Promise<boolean> {
    const outputs = await this.kept.restore();
    for (const [command, stdout] of outputs ?? []) this.outputs.set(command, stdout);
    return outputs !== undefined;
  }

  /** Puts the setup in the cache, unless a command met a limit and so may have left its work half done. */
  async save(): Promise<void> {
    await this.oneAtATime(() => (this.wasCutShort ? undefined : this.kept.save([...this.outputs], this)));
  }

  /** Calls `install` unless the cache has what it gave for the same commands and files. */
  async shareDependencies(stage: DependencyStage, install: () => Promise<CommandResult>): Promise<CommandResult> {
    const { commands, folders } = stage;
    // A committed file in one of the folders would be replaced by another commit's.
    const committed = this.tree.files.paths.filter((path) =>
      folders.some((at) => `${TREE}/${path}`.startsWith(`${at}/`)),
    );
    const stdin = [...stage.files, ...committed].map((path) => `./${path}\0`).join('');
    const hashing = ['sh', '-c', '{ xargs -0 sha256sum 2>/dev/null; true; } | sha256sum'];
    const files = await this.oneAtATime(() => this.run({ command: hashing, cwd: TREE, stdin }, []));
    if (isFailed(files)) return files;
    return this.kept.dependencies({ commands, folders, files: files.stdout }, install, this);
  }

  async warmBuildCache(language: string, sources: string): Promise<Extras> {
    const toolchain = this.toolchain(language);
    const filling = { host: this.host, sources, limits: this.project.limits };
    return toolchain ? warmBuildCache(this.workspace, toolchain, filling) : {};
  }

  toolchain(language: string): Toolchain | undefined {
    return this.tools.toolchains.find((toolchain) => toolchain.language === language);
  }

  /** Does some work in the workspace the first time that it is asked for, and never beside other work. */
  remember<T>(key: string, work: () => Promise<T>): Promise<T> {
    const known = this.results.get(key);
    if (known) return known as Promise<T>;
    const result = this.oneAtATime(work);
    this.results.set(key, result);
    return result;
  }

  once(command: Command): Promise<CommandResult> {
    const key = JSON.stringify(command.command);
    const stdout = this.outputs.get(key);
    if (stdout !== undefined) return Promise.resolve({ stdout });
    return this.remember(key, async () => {
      const result = await this.run(command);
      if (!isFailed(result)) this.outputs.set(key, result.stdout);
      return result;
    });
  }

  /** Runs a program of ours, given as text. */
  script(interpreter: string[], { path, text }: SourceFile, args: string[] = [], cwd?: string): Promise<CommandResult> {
    const file = `/sandbox/lib/project-${path}`;
    return this.once({ command: [...interpreter, file, ...args], assets: [{ path: file, text }], cwd });
  }

  private async run(
    { cwd = this.tree.root, env, mounts = [], ...command }: Command & { stdin?: string },
    path = this.tools.path,
  ): Promise<CommandResult> {
    const [answer, log] = [new Excerpt(ANSWER_BYTES), new Excerpt(0, LOG_BYTES)];
    const exit = await this.workspace.run({
      ...command,
      cwd,
      env: { ...this.tools.env, ...env },
      path,
      mounts: [...this.tools.mounts, ...mounts],
      limits: this.project.limits,
      onStdout: (chunk) => answer.write(chunk),
      onStderr: (chunk) => {
        log.write(chunk);
        // What our own scripts print is of no use to someone who waits.
        if (!command.assets) this.activity?.log(chunk.toString());
      },
    });
    if (exit.status === 'ok') return { stdout: answer.start().toString() };
    this.wasCutShort ||= exit.status !== 'failed';
    return { failedLog: `${log.ends().toString().trimEnd()}\n${this.ending(exit)}\n`.trimStart() };
  }

  private ending({ status, exitCode, signal }: Exit): string {
    const limit = LIMITS.find((row) => row.status === status);
    if (!limit) return `Setup ended with ${signal ?? `exit ${exitCode}`}.`;
    const value = limit.unit.format(this.project.limits[limit.key]);
    return `Setup hit its ${limit.name} limit of ${value}. Raise project.limits.${limit.name} in the settings.`;
  }
}
