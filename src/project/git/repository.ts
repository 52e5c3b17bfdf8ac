import type { Ancestry } from './ancestry';
import type { Git } from './command';

export interface Submodule {
  /** As `.gitmodules` has it. */
  name: string;
  path: string;
  commit: string;
}

/** What a local checkout and a fetched repository have in common. */
export interface Repository {
  git: Git;
  ancestry: Ancestry;
  /** Tells this repository from the others that use the same cache. */
  identity: string;
  /** The ref that stands for "no ref". */
  defaultRef: string;
  /** The refs that may hold the default branch. In a local checkout, HEAD may be a stranger's branch. */
  defaultBranchRefs: string[];
  /** Present for a local checkout. */
  workTree?: string;
  /** Where Git LFS keeps the files that it has downloaded. */
  lfsFolder?: string;
  /** True for a submodule that could not be fetched without the token. */
  tookToken?: boolean;
  /** What to do about a ref that is not here. */
  advice: string;
  /** Commits whose parents a shallow clone lacks. */
  shallow: Set<string>;
  /** Gets a full SHA or a pull request's ref from the server, if there is one and it has that. */
  fetch(name: string): Promise<void>;
  /** A repository that holds the submodule's commit, if one can be had. */
  submodule(submodule: Submodule): Promise<Repository | undefined>;
}
