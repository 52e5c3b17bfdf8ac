import type * as z from 'zod';
import type { Toolchain } from '../languages/types';
import { orNothing } from '../receipt/error';
import type { Project, SourceFile } from '../receipt/schema/request';
import type { ProcessSpec } from '../sandbox/types';
import type { Tree } from './tree';

export type Failed = { failedLog: string };
export type CommandResult = { stdout: string } | Failed;
export type Command = Pick<ProcessSpec, 'command'> &
  Partial<Pick<ProcessSpec, 'cwd' | 'env' | 'assets' | 'mounts' | 'bridgeSocket'>>;
export type Extras = Pick<Command, 'env' | 'mounts'>;

/** What an ecosystem needs of the workspace in which one commit is set up. */
export interface SetupWorkspace {
  readonly project: Project;
  /** `root` is the project's folder in the sandbox, and `paths` are relative to it. */
  readonly tree: { root: string; paths: string[]; files: Tree };
  toolchain(language: string): Toolchain | undefined;
  /** Does some work the first time that its key is asked for. */
  remember<T>(key: string, work: () => Promise<T>): Promise<T>;
  /** Runs a command the first time that it is asked for. */
  once(command: Command): Promise<CommandResult>;
  /** The same for a program of ours, given as text. */
  script(interpreter: string[], file: SourceFile, args?: string[], cwd?: string): Promise<CommandResult>;
  /** Compiles the parts of a toolchain's own library that `sources` import, or takes them from an earlier run. */
  warmBuildCache(language: string, sources: string): Promise<Extras>;
}

export function isFailed(outcome: object): outcome is Failed {
  return 'failedLog' in outcome;
}

/** The JSON that a command printed. The project's code could have written it, so it is checked like any other input. */
export function jsonOf<T extends object>(result: CommandResult, schema: z.ZodType<T>): T | Failed {
  if (isFailed(result)) return result;
  const failedLog = `The project could not be examined after its setup. It answered:\n${result.stdout.slice(-500)}\n`;
  return orNothing(() => schema.parse(JSON.parse(result.stdout))) ?? { failedLog };
}
