import type { Toolchain } from '../../languages/types';
import { Excerpt } from '../../receipt/excerpt';
import type { Project, SourceFile } from '../../receipt/schema/request';
import type { Exit, Host, ProcessSpec, Workspace } from '../../sandbox/types';
import { LIMITS } from '../../settings/limits';

const LOG_BYTES = 8 * 1024;
const ANSWER_BYTES = 16 * 1024 * 1024;

export type Failed = { failedLog: string };
export type CommandResult = { stdout: string } | Failed;
type Surroundings = Required<Pick<ProcessSpec, 'env' | 'path' | 'mounts'>>;
type Command = Pick<ProcessSpec, 'command'> &
  Partial<Pick<ProcessSpec, 'cwd' | 'env' | 'assets' | 'mounts' | 'bridgeSocket'>>;

export type Extras = Pick<Command, 'env' | 'mounts'>;

/** The workspace in which one commit is set up. All that comes out of it is the text that its commands print. */
export class ProjectWorkspace {
  private readonly results = new Map<string, Promise<unknown>>();
  private last: Promise<unknown> = Promise.resolve();

  constructor(
    readonly host: Pick<Host, 'open'>,
    readonly workspace: Workspace,
    readonly project: Project,
    readonly tree: { root: string; paths: string[] },
    readonly tools: Surroundings & { toolchains: Toolchain[] },
  ) {}

  toolchain(language: string): Toolchain | undefined {
    return this.tools.toolchains.find((toolchain) => toolchain.language === language);
  }

  /** Does some work in the workspace the first time that it is asked for, and never beside other work. */
  remember<T>(key: string, work: () => Promise<T>): Promise<T> {
    const known = this.results.get(key);
    if (known) return known as Promise<T>;
    const result = this.last.then(work);
    this.results.set(key, result);
    this.last = result.catch(() => undefined);
    return result;
  }

  once(command: Command): Promise<CommandResult> {
    return this.remember(JSON.stringify(command.command), () => this.run(command));
  }

  /** Runs a program of ours, given as text. */
  script(interpreter: string[], { path, text }: SourceFile, args: string[] = [], cwd?: string): Promise<CommandResult> {
    const file = `/sandbox/lib/project-${path}`;
    return this.once({ command: [...interpreter, file, ...args], assets: [{ path: file, text }], cwd });
  }

  private async run({ cwd = this.tree.root, env, mounts = [], ...command }: Command): Promise<CommandResult> {
    const [answer, log] = [new Excerpt(ANSWER_BYTES), new Excerpt(0, LOG_BYTES)];
    const exit = await this.workspace.run({
      ...command,
      cwd,
      env: { ...this.tools.env, ...env },
      path: this.tools.path,
      mounts: [...this.tools.mounts, ...mounts],
      limits: this.project.limits,
      onStdout: (chunk) => answer.write(chunk),
      onStderr: (chunk) => log.write(chunk),
    });
    if (exit.status === 'ok') return { stdout: answer.start().toString() };
    return { failedLog: `${log.ends().toString().trimEnd()}\n${this.ending(exit)}\n`.trimStart() };
  }

  private ending({ status, exitCode, signal }: Exit): string {
    const limit = LIMITS.find((row) => row.status === status);
    if (!limit) return `Setup ended with ${signal ?? `exit ${exitCode}`}.`;
    const value = limit.unit.format(this.project.limits[limit.key]);
    return `Setup hit its ${limit.name} limit of ${value}. Raise project.limits.${limit.name} in the settings.`;
  }
}

export function isFailed(outcome: object): outcome is Failed {
  return 'failedLog' in outcome;
}
