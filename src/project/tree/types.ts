import type { Tree } from '../../ecosystems/tree';
import type { Repository } from '../git/repository';

/** A part of the project that a run does not get. */
export interface Missing {
  path: string;
  kind: 'untracked' | 'submodule' | 'lfs';
}

export interface GitObject {
  path: string;
  sha: string;
}

/** One commit of the project or of a submodule. */
export interface Part {
  repository: Repository;
  commit: string;
  /** From the project's root: empty, or ending in a slash. */
  prefix: string;
  trees: string[];
  blobs: GitObject[];
}

/** All that is checked out for a run: a commit with its submodules, or the work tree. */
export interface Checkout extends Tree {
  /** The project's own commit comes first. A repository with no commit has none. */
  parts: Part[];
  /** Files of the host that take the place of LFS pointers. */
  lfsFiles: { path: string; source: string }[];
  missing: Missing[];
  workTree?: {
    /** A copy of the files, made once, so that an edit during the command changes nothing. */
    folder: string;
    /** Of every file. */
    sha256: string;
    /** Of those that are tracked or could be code. Results that are saved in the checkout do not change it. */
    codeSha256: string;
    isClean: boolean;
    /** Whether untracked files are kept out. */
    hasNetwork: boolean;
    /** The files that a sparse checkout leaves out, which are taken from HEAD. */
    sparse: string[];
  };
}
