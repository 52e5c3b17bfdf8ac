import type { Build, Toolchains } from '../languages/types';
import type { Request, Variant } from '../receipt/schema/request';
import type { Run } from '../receipt/schema/run';
import type { Host, ProcessSpec, Workspace } from '../sandbox/types';
import type { Settings } from '../settings/settings';

/** A checkout on this machine, which is only read, or a repository to fetch. */
export type RepositorySource = { folder: string } | { url: string; token?: string; defaultBranch?: string };

export interface ProjectsOptions {
  host: Pick<Host, 'open'>;
  toolchains: Toolchains;
  settings: Settings;
  env: NodeJS.ProcessEnv;
  progress: (message: string) => void;
}

/** What a project's setup or a package install left, and how a snippet gets at it. */
export interface Layer extends Pick<ProcessSpec, 'env' | 'path' | 'mounts' | 'links'> {
  /** Goes into the snippet's `uses`. */
  workspace: Workspace;
  /** By language: the program to start in place of the toolchain's, such as a virtualenv's python. */
  executables?: Record<string, string>;
  /** By language. */
  builds?: Record<string, Build>;
  /** For a package layer: every installed package, pinned. */
  packages?: Run['packages'];
  /** For a project layer: what the project calls itself. It goes into the run. */
  project?: Run['project'];
  /** For a project layer: says that the run has ended. Until then the setup is never discarded. */
  release?: () => void;
}

/** A failed setup is a result, so it is returned and not thrown. */
export type Prepared = { layer: Layer } | { failedLog: string };

export interface Commit {
  sha: string;
  parents: string[];
}

/** The project's commits, and their setups. Whatever takes a full SHA fetches it first, a fork's head included. */
export interface Projects {
  /**
   * A branch, tag or SHA, with any `~N` or `^N`, as a full SHA. With no ref: the default branch, or HEAD in a local
   * checkout. An unknown or ambiguous ref is a `bad-ref` notice.
   */
  resolveRef(ref?: string): Promise<string>;
  /** Undefined when the two share no history. It is `a` itself when `a` is an ancestor of `b`. */
  mergeBase(a: string, b: string): Promise<string | undefined>;
  /** The commits that `bad` holds and `good` does not, each before its parents. */
  history(good: string, bad: string): Promise<Commit[]>;
  /** The first line of a commit's message. */
  subject(commit: string): Promise<string>;
  /**
   * Sets a variant up, once for each commit and toolchain. A variant with no commit is the work tree as it stands.
   * `versions` are the toolchain versions that the run takes, by language, where they may not be the default ones.
   */
  prepare(request: Request, variant: Variant, versions?: Record<string, string>): Promise<Prepared>;
  /** Frees the memory that a commit's setups hold, unless a run is using them. */
  discard(commit: string): Promise<void>;
  close(): Promise<void>;
}
