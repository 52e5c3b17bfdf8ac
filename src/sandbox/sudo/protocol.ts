import type { User } from '../machine/identity';
import type { Exit, Interactive, ProcessSpec, Program, Shape, Workspace, WorkspaceSpec } from '../types';

/** Specs as plain data. Workspaces and runs go by number. */
export type PlainWorkspaceSpec = Omit<WorkspaceSpec, 'uses'> & { uses: number[] };
export type PlainProcessSpec = Omit<ProcessSpec, 'onStdout' | 'onStderr' | 'signal' | 'interactive'> & {
  interactive?: Omit<Interactive, 'onStart'>;
};

export type WorkspaceMethod = Exclude<keyof Workspace, 'run'>;

/** What the root supervisor does for the user's process. */
export interface SupervisorCalls {
  /** Resolves to the protections. */
  start(bubblewrap: string, caller: User, runAsCaller: boolean): Promise<string[]>;
  describe(place: PlainWorkspaceSpec, shape: Shape): Promise<string[]>;
  open(workspace: number, spec: PlainWorkspaceSpec): Promise<void>;
  onWorkspace(workspace: number, method: WorkspaceMethod, words: unknown[]): Promise<unknown>;
  run(run: number, workspace: number, spec: PlainProcessSpec): Promise<Exit>;
  abort(run: number): void;
  onProgram(run: number, method: keyof Program, words: unknown[]): unknown;
}

/** What the user's process hears of a run. */
export interface CallerCalls {
  started(run: number): void;
  output(run: number, stream: 'onStdout' | 'onStderr', chunk: Buffer): Promise<void>;
}
