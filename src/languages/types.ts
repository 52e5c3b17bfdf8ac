import type { Limits, SourceFile, Step } from '../receipt/schema/request';
import type { Learner } from './learner';

/** What the reader needs of a language's row. */
export interface LanguageName {
  /** python, javascript, typescript, bash, sh, ruby, perl, php, lua, sql, c, cpp, go, rust, java, or from the settings. */
  name: string;
  title: string;
  /** GitHub's fence names for it, in lower case. */
  fences: string[];
  /** With the dot, in lower case. */
  extensions: string[];
  /** The file that a block with no name is written to, such as main.py, main.mjs or the class's name in Java. */
  fileFor(code: string): string;
  /** From the settings. */
  prelude?: string;
}

/** One row of the table. */
export interface Language extends LanguageName {
  /** Absent for a language from the settings, whose commands are looked up inside the sandbox. */
  tool?: Tool;
  /** How one step is built and started. The step's arguments are added to `run`. */
  plan(input: StepInput): Plan | Promise<Plan>;
  /** For every process that may use this toolchain, a shell's included. */
  environment?(input: EnvironmentInput): Environment;
  /** For transcripts, and for steps that share an interpreter. */
  driver?: Driver;
  /** Whether the code may hold a bare expression. Absent: the language has no echo. */
  mayEcho?(code: string): boolean;
  /** Its plan takes `imports` apart from the prelude. For any other language they are the prelude's last lines. */
  takesImports?: true;
  /** The language whose imports serve this one too, as does its prelude where this one has none. */
  basedOn?: string;
  /** Finds the imports that a snippet lacks. */
  learner?: () => Promise<Learner>;
  /** A program that prints `ok`. Absent for a language from the settings. */
  hello?: string;
  /** Its plan has a `compile` command that leaves all that `run` needs at `binary`. */
  isCompiled?: true;
  /** Its programs start other languages' commands. */
  isShell?: true;
  /** What its runtime says when the heap that we sized to the memory limit is full. */
  heapFull?: RegExp;
  /**
   * A build cache that only `fill` may write, which must compile nothing but the toolchain's own library. `usedBy`
   * tells the shell scripts that need it.
   */
  cache?: { variable: string; usedBy: RegExp; fill(program: string, sources: string): string[] };
}

/** How a language's toolchain is found. */
export interface Tool {
  /** Shown before the version, where that is not the language's title. */
  title?: string;
  /** Its main program, by the names that it may have. */
  commands: string[];
  /** The other commands that come with it. */
  brings?: string[];
  /** The arguments that print the version, or a file that holds it, relative to the program. */
  version?: ({ args: string[] } | { file: string }) & { pattern?: RegExp };
  /** The arguments that print the real program's path, for a shim that cannot be read. */
  where?: string[];
  /** Where versions are installed side by side. `*` is any name, `~` the home folder and `$NAME` a variable. */
  homes?: string[];
  /** A variable that holds the folder above the program's. */
  homeVariable?: string;
  /** The workflow step that installs it. */
  setup: string;
}

/** One step, as its row sees it. */
export interface StepInput {
  step: Step;
  code: string;
  /** The toolchain's main program. */
  program: string;
  /** The request's files so far, with those of earlier turns. */
  files: SourceFile[];
  /** Those of them that no step runs. */
  companions: SourceFile[];
  /** Where a compiler may put its file or folder. */
  binary: string;
  limits: Limits;
  prelude?: string;
  /** What repairs supply, after the prelude. One that fails must not stop the others. */
  imports: string[];
  /** A program with `values` writes this and the line's number to both streams as each top-level statement starts. */
  lineMarker: string;
  /** No step before it is in this language. */
  isFirst: boolean;
  /** The witness is holding randomness still. */
  seeded: boolean;
}

export interface Plan {
  /** Checks the types first. It exits with 127 when the project has no checker. */
  check?: { command: string[]; files: SourceFile[]; assets: SourceFile[] };
  compile?: string[];
  run: string[];
  /** Written to the workspace first, and not reported as produced. */
  files?: SourceFile[];
  /** Read-only, outside the workspace. */
  assets?: SourceFile[];
  /** Why the code cannot be built, when that is known without a compiler. */
  fault?: string;
}

/** What decides a process's environment. */
export interface EnvironmentInput {
  limits: Limits;
  /** All the code of the request, as one text. */
  sources: string;
  /** Absent: UTC. */
  timeZone?: string;
  /** The witness is holding randomness still. */
  seeded: boolean;
}

export interface Environment {
  env: Record<string, string>;
  assets?: SourceFile[];
  /** Searched before the toolchain's own folders. */
  path?: string[];
  /** It cannot work without the kernel's random numbers, so its own seeding stands in for the sandbox's pin. */
  needsEntropy?: boolean;
}

/**
 * Runs several pieces (steps, or the statements of transcripts) in one process. After each piece but the last it writes
 * `marker` and the piece's exit code, as three digits, to both streams. The last piece's code is the process's own.
 * A guest writes the markers between its own pieces; the one after it is the driver's, with 500 added to the code.
 */
export interface Driver {
  /** Whether it runs whole programs too, and not only transcripts. Such a driver takes `guests` and `filesBefore`. */
  takesPrograms?: true;
  plan(inputs: [StepInput, ...StepInput[]], session: Session): Plan | Promise<Plan>;
}

interface Session {
  marker: string;
  guests?: Guest[];
  /** By position among the process's steps: files to write just before that step. */
  filesBefore?: SourceFile[][];
}

/** A step in another language between two of an interpreter's own, which starts it so as to keep its names. */
export interface Guest {
  /** Its position among the process's steps. */
  at: number;
  command: string[];
  stdin: string;
}

/** An installed toolchain, and what a sandbox needs in order to use it. */
export interface Toolchain {
  language: string;
  title: string;
  version: string;
  /** The real program, past any shim. */
  executable: string;
  /** Host folders to mount read-only at the same paths. Empty for one in /usr. */
  roots: string[];
  path: string[];
  env: Record<string, string>;
}

export type Placed = Pick<Toolchain, 'executable' | 'roots' | 'path'>;

/** Finds toolchains on this machine, and remembers them. */
export interface Toolchains {
  /** Throws a `missing-toolchain` notice that names the step to add. */
  find(language: string, version?: string): Promise<Toolchain>;
  /** The default toolchain of each installed language that has one of these commands (python3, npm, cargo, …). */
  providing(commands: string[]): Promise<Toolchain[]>;
  /** A program on the host's PATH that the settings name. It is not started, so it has no version. */
  named(command: string): Placed | undefined;
}

/** How a project makes a compiled language build against it. */
export interface Build {
  /** Written to the workspace before compiling, such as go.mod. They are not reported as produced. */
  files: SourceFile[];
  /** Replaces the row's compile command. It must leave the program at `binary`. */
  compile?: (file: string, binary: string, edition?: string) => string[];
  /** Added to the end of the row's compile command: a project's include paths, standard and libraries. */
  flags?: string[];
  /** Import lines for the parts of the toolchain's library that the project uses, so that the cache holds them too. */
  sources?: string;
  /** Whether a compiler's log blames the project's own files, which makes the run `setup-failed`. */
  blamesProject?: (log: string) => boolean;
}
