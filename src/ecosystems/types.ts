import type { Configuration } from '../bridge/registries/types';
import type { Build, Toolchain } from '../languages/types';
import type { ProcessSpec } from '../sandbox/types';
import type { Folder } from './folder';
import type { Extras, Failed, SetupWorkspace } from './workspace';

export interface Snippet {
  languages: string[];
  paths: string[];
  /** All of its code, preludes included. It is only searched for names. */
  text: string;
}

export interface Linked extends Pick<ProcessSpec, 'env' | 'path' | 'links'> {
  /** By language. */
  builds?: Record<string, Build>;
  executables?: Record<string, string>;
  names: string[];
  versions: string[];
}

export interface Choices {
  /** By name: the only versions that an npm registry is to offer. */
  npmVersions?: Map<string, string[]>;
  /** The Python whose pip is asked, in place of `python3`. */
  python?: string;
}

/** How surely a folder is one ecosystem's project, the surest first. A manifest may be there only for tooling. */
export const MATCHES = ['package', 'build', 'tooling'] as const;
export type Match = (typeof MATCHES)[number];

/** One ecosystem's part of an automatic setup. Its lines of bash are recorded, so they call no script of ours. */
export interface Plan {
  /** Gets the dependencies, and reads none of the project's code. */
  install: string[];
  build: string[];
  /** Absent when another commit must not use what `install` leaves. */
  shared?: {
    /** The files that decide what it does, from the top of the repository. */
    files: string[];
    /** The part of any other file that does, so that a new version number or script installs nothing again. */
    declared?: string;
    /** What it fills, in the sandbox. */
    folders: string[];
  };
}

/** What `init` writes for a project. */
export interface Fit {
  /** Loads the package. Absent when it has no name to load. */
  prelude?: string;
  /** Where the prelude is not in the ecosystem's first language. */
  language?: string;
  /** A workflow step, for a project that needs another version than a hosted runner starts with. */
  step?: string;
  /** What `setup: auto` will not do for it. */
  warning?: string;
}

export interface Use {
  /** The snippet is in one of this ecosystem's languages. */
  imported: boolean;
  /** Some of it is in none of the project's languages, and so would start the project's commands. */
  wantsCommands: boolean;
}

/** How projects of one kind are found, set up and reached by a snippet. */
export interface Ecosystem {
  languages: string[];
  /** The command whose toolchain it needs. */
  command: string;
  manifests: string[];
  /** Paths are relative to the project's folder. */
  isIn(paths: string[]): boolean;
  /** Where a setup leaves commands. */
  path?(root: string): string[];
  setupEnv?: Record<string, string>;
  /** `name` opens it in `project.network`. `read` asks the package manager on this machine where it installs from. */
  registry?: { name: string; read: (env: NodeJS.ProcessEnv, choices: Choices) => Promise<Configuration> };
  /** It has a part only in `setup: auto`. A written setup says for itself how a snippet builds. */
  onlyAutomatic?: true;
  detect(project: Folder): Match | undefined | Promise<Match | undefined>;
  fit(project: Folder): Fit | Promise<Fit>;
  plan(project: Folder): Plan | Promise<Plan>;
  /** Whether a build that began at `startMs` and then failed has made all that the manifest promises. */
  isBuilt?(site: SetupWorkspace, project: Folder, startMs: number): Promise<boolean>;
  beforeSetup?(site: SetupWorkspace): Promise<Extras | Failed>;
  /** Makes the project reachable by its published name, offline. It fails when the project itself does not load. */
  link(site: SetupWorkspace, snippet: Snippet, use: Use): Promise<Linked | Failed>;
}

/** How `--with` installs one package manager's packages. */
export interface Installer extends Pick<ProcessSpec, 'env' | 'path' | 'links'> {
  /** The name of its registry. */
  tool: string;
  /** The first one's toolchain installs. */
  languages: [string, ...string[]];
  /** A package's name and version, and examples of that. */
  form: RegExp;
  expected: string;
  /** The command prints the pins, one on each line, and its log on stderr. */
  plan(specs: string[], toolchain: Toolchain, without: string[]): { command: string[]; choices: Choices };
}
