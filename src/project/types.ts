import type { Tree } from '../ecosystems/tree';
import type { Build, Toolchains } from '../languages/types';
import type { Request, Variant } from '../receipt/schema/request';
import type { Run } from '../receipt/schema/run';
import type { Host, ProcessSpec, Workspace } from '../sandbox/types';
import type { Settings } from '../settings/settings';

/** A checkout on this machine, which is only read. */
interface LocalSource {
  folder: string;
  /** The words of the command line. A file among them may enter a sandbox with a network, tracked or not. */
  named?: string[];
  /** With no ref, a command takes the work tree and not HEAD. */
  runsWorkTree?: boolean;
}

export type RepositorySource = LocalSource | { url: string; token?: string; defaultBranch?: string };

/** Something slow that a terminal shows while it lasts. */
export interface Activity {
  /** Takes a piece of its log. */
  log(text: string): void;
  end(): void;
}

export interface ProjectsOptions {
  host: Pick<Host, 'open'>;
  toolchains: Toolchains;
  settings: Settings;
  env: NodeJS.ProcessEnv;
  progress: (message: string) => void;
  startActivity?: (title: string) => Activity;
  /**
   * The Actions cache, in place of the user's own. A job that `fills` it writes only what the default branch made
   * with no token. Any other job only reads it.
   */
  setupCache?: { folder: string; fills: boolean };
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
  /** For a project layer: the end of the log of a build that failed, though it left a package that loads. */
  failedBuild?: string;
  /** For a project layer: says that the run has ended. Until then the setup is never discarded. */
  release?: () => void;
}

/** A failed setup is a result, so it is returned and not thrown. */
export type Prepared = ({ layer: Layer } | { failedLog: string }) & Pick<Run, 'absent'>;

/** The parts of a request that decide whether the work tree's untracked files are in it. */
export type TreeUse = Pick<Request, 'project'> & Partial<Record<'network' | 'credentials', unknown>>;

export interface Commit {
  sha: string;
  parents: string[];
}

export interface Release {
  tag: string;
  /** What the tag has before its version, such as `calc-` or `@acme/calc@`. A `v` is part of neither. */
  prefix: string;
  version: string;
  commit: string;
  /** Of the commit, in ISO form and UTC. */
  date: string;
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
  /** The commit, its first parent, and so on to the first commit. A shallow clone is a `bad-ref` notice. */
  firstParents(tip: string): Promise<string[]>;
  /** The first line of a commit's message. */
  subject(commit: string): Promise<string>;
  /** When a commit was committed, in ISO form and UTC. */
  dateOf(commit: string): Promise<string>;
  /** Where the default branch, or HEAD in a local checkout, stood at that time. Undefined before its first commit. */
  commitAt(date: Date): Promise<string | undefined>;
  /** The tags that name a version, but no pre-release, oldest first. They need not be ancestors of one another. */
  releases(): Promise<Release[]>;
  /** The oldest release that holds a commit. */
  firstRelease(commit: string): Promise<Release | undefined>;
  /** What a command with no ref runs against: the default commit, or on the command line a work tree with changes. */
  defaultVariant(use: TreeUse): Promise<Variant>;
  /** The files of a commit with its submodules. With no commit: those of the work tree that such a request gets. */
  tree(commit: string | undefined, use: TreeUse): Promise<Tree>;
  /**
   * Sets a variant up, once for each commit and toolchain. A variant with no commit is the work tree as it stands.
   * `versions` are the toolchain versions that the run takes, by language, where they may not be the default ones.
   */
  prepare(request: Request, variant: Variant, versions?: Record<string, string>): Promise<Prepared>;
  /** Frees the memory that a commit's setups hold, unless a run is using them. */
  discard(commit: string): Promise<void>;
  close(): Promise<void>;
}
