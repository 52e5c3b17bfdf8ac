import type { Machine } from '../receipt/schema/receipt';
import type { Limits, SourceFile } from '../receipt/schema/request';
import type { ProducedFile, Status } from '../receipt/schema/run';

/** Asks before something is fetched or done. It rejects with a `needs-consent` notice when the answer is no. */
export type Consent = (question: string) => Promise<void>;

export interface HostOptions {
  /** The action stops without a cgroup. The CLI goes on, and `machine.protections` lacks it. */
  requireCgroup: boolean;
  consent: Consent;
  warn: (message: string) => void;
  /** The program will work on the caller's own files. Through sudo it then runs as the caller. */
  touchesOwnFiles?: boolean;
}

/** This machine, probed and ready to start sandboxes. Several workspaces may be open at once. */
export interface Host {
  readonly machine: Machine;
  open(spec: WorkspaceSpec): Promise<Workspace>;
  /** Removes everything that is still open. */
  close(): Promise<void>;
}

/** A host without the description that a receipt needs. */
export interface Sandboxes extends Omit<Host, 'machine'> {
  readonly protections: string[];
  /** The exact bubblewrap command that such a run would start. */
  describe(place: WorkspaceSpec, shape: Shape): Promise<string[]>;
}

export interface WorkspaceSpec {
  /** Shared by WORK, HOME, /tmp, /dev/shm and `share`. */
  diskBytes: number;
  /** One more writable folder, such as /sandbox/project, which later workspaces can use. */
  share?: string;
  /** Open workspaces whose `share` folders appear here, read-only and at the same paths. */
  uses?: Workspace[];
  /** A folder of the host for WORK and HOME, which then last and lie outside `diskBytes`. It is locked until the host closes. */
  keptIn?: string;
}

/** Files that last from one process to the next. Paths are relative to WORK unless `base` names the shared folder. */
export interface Workspace {
  /** Replaces what is there, and never follows a link that a program left. */
  write(files: SourceFile[], base?: string): Promise<void>;
  /** Copies a file or a whole folder of the host, with its modes and its links as links. `except` holds host paths. */
  copyIn(hostPath: string, path: string, base?: string, except?: string[]): Promise<void>;
  /** One process tree in a fresh sandbox and cgroup. Nothing of it is left running when this settles. */
  run(spec: ProcessSpec): Promise<Exit>;
  /** Notes what is in WORK now, so that `collect` leaves out what has not been touched since. */
  mark(): Promise<void>;
  /** The regular files in WORK, sorted by path. */
  collect(options?: CollectOptions): Promise<Collected>;
  close(): Promise<void>;
}

export interface ProcessSpec {
  /** Looked up inside the sandbox. */
  command: string[];
  /** Added to the fixed list. */
  env?: Record<string, string>;
  /** Put before the system's folders on PATH. */
  path?: string[];
  /** WORK unless given. */
  cwd?: string;
  stdin?: string;
  /** A time or output limit may be Infinity. */
  limits: Omit<Limits, 'diskBytes'>;
  /** Host paths, read-only unless they say otherwise, at `target` or else at the same path. Never from a request. */
  mounts?: Mount[];
  /** Read-only files of our own at absolute paths outside the workspace, such as /sandbox/lib/driver.py. */
  assets?: SourceFile[];
  /** Symbolic links at absolute paths outside the workspace, such as /node_modules. */
  links?: { path: string; target: string }[];
  /** The Unix socket on the host to which BRIDGE_PORT inside is piped. */
  bridgeSocket?: string;
  /** What the witness holds still to find a cause. */
  pins?: { randomness?: boolean; addresses?: boolean };
  /** Aborting ends the run at once, with the status `timeout`. */
  signal?: AbortSignal;
  /** For a program that a person talks to. It takes the place of `stdin`. */
  interactive?: Interactive;
  /**
   * Called with raw bytes, up to the output limit exactly. A chunk is valid only during the call or, if that returns a
   * promise, until it settles; the program waits meanwhile.
   */
  onStdout: (chunk: Buffer) => unknown;
  onStderr: (chunk: Buffer) => unknown;
}

/** The part of a process's spec that decides how its sandbox is built. */
export type Shape = Pick<ProcessSpec, 'mounts' | 'assets' | 'links' | 'pins' | 'limits'>;

export interface Mount {
  source: string;
  target?: string;
  writable?: boolean;
  /** The program has the rights of the source's owner there. Unless said: when others may not read it. */
  asOwner?: boolean;
}

export interface Interactive {
  /** Gives the program a pseudo-terminal of this size. */
  terminal?: { rows: number; columns: number };
  /** Sends stderr to stdout, which keeps their order. */
  merged: boolean;
  onStart: (program: Program) => void;
}

/** A running program. */
export interface Program {
  /** Writes to its stdin, and resolves to false once nothing reads that. */
  write(chunk: Buffer): Promise<boolean>;
  endInput(): void;
  signal(name: NodeJS.Signals): void;
  resize(rows: number, columns: number): void;
}

export interface Exit {
  status: Exclude<Status, 'compile-error' | 'setup-failed'>;
  exitCode: number | null;
  signal: string | null;
  wallMs: number;
  cpuMs?: number;
  peakMemoryBytes?: number;
}

export interface CollectOptions {
  /** A file that is listed here with the same hash is left out. */
  unchanged?: Record<string, string>;
  /** 10,000 unless given. */
  mostFiles?: number;
  /** Copies the files there too. */
  toFolder?: string;
  /** The program may have been stopped in the middle of a write, so no file in `toFolder` is replaced. */
  wasCut?: boolean;
  /** A file in `toFolder` that has changed since this time is not replaced. */
  startedAt?: number;
}

export interface Collected {
  /** With `text` for small text files. */
  files: ProducedFile[];
  /** Links, devices, whatever is past the caps on count, depth and size, and files that `toFolder` did not take. */
  skipped: { path: string; reason: string }[];
  /** The folder with the files that could not take their own place in `toFolder`. */
  setAsideIn?: string;
}
