import type { Toolchains } from '../languages/types';
import type { Projects } from '../project/types';
import { NoticeError } from '../receipt/error';
import type { Packages, SourceFile } from '../receipt/schema/request';
import type { Exchange } from '../receipt/schema/tape';
import type { Consent, Host, ProcessSpec } from '../sandbox/types';
import type { Settings } from '../settings/settings';
import type { Reuse } from './reuse';

/** All that running needs from this machine. Nothing in it comes from a request or a receipt. */
export interface Context {
  host: Host;
  toolchains: Toolchains;
  settings: Settings;
  /** Absent where there is no repository to run against. */
  projects?: Projects;
  /** The host's environment: secrets for the bridge, its upstream proxy, the package managers' configuration. */
  env: NodeJS.ProcessEnv;
  consent: Consent;
  /** One line about slow work, such as a setup or a probe. */
  progress: (message: string) => void;
}

/** How one run is made, beyond what its request says. */
export interface RunOptions {
  /** Gets `stdout`, `stderr` and `files/`, whole. */
  outFolder?: string;
  /** Credentials answer from these recorded exchanges, with no secret and no connection. */
  tape?: Exchange[];
  /** Installed in place of the request's own specs. */
  pinnedPackages?: Packages;
  /** The toolchain versions to take where they are installed, by language. A variant's own version comes first. */
  preferredVersions?: Record<string, string>;
  /** What the witness adds to every step, but not to compiling, to find a cause. `env` may be extended by a row's own. */
  experiment?: Pick<ProcessSpec, 'pins' | 'env' | 'mounts' | 'assets'>;
  /** Keeps compiled programs and installed packages for further runs of the same request. */
  reuse?: Reuse;
  /** False: the run lists no produced files, which saves looking for them. */
  collect?: boolean;
  /** The most time that any one step may take, within the request's own limit. */
  stepTimeoutMs?: number;
  /** By the index of a step: files to write just before it. Python keeps its names; a shell or a REPL starts afresh. */
  filesBefore?: Record<number, SourceFile[]>;
  /** Called as each step, or each statement of a transcript, ends. */
  onPiece?: (piece: Piece) => void;
}

/** What one step, or one statement of a transcript, printed: at most 1 MiB of each stream. */
export interface Piece {
  step: number;
  statement?: number;
  stdout: string;
  stderr: string;
  /** A stream was longer than what is here. */
  cut?: true;
  /** Null when a signal or a limit ended it. For a statement: 1 when it raised, or the shell command's own status. */
  exitCode: number | null;
  /** For a program with `values`: the same output, by the line on which each statement starts. */
  statements?: { line: number; stdout: string; stderr: string }[];
}

export function projectsOf({ projects }: Context): Projects {
  if (projects) return projects;
  throw new NoticeError(
    'no-project',
    "This runs against a repository's commits, and the settings have no `project`. " +
      'Add it to `.github/echo-sandbox.yml`; `echo-sandbox init` writes one that fits.',
  );
}
