import type { Configuration } from '../bridge/registries/types';
import type { Build, Toolchain } from '../languages/types';
import type { ProcessSpec } from '../sandbox/types';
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

export type Read = (name: string) => string;

export interface Fit {
  tool: string;
  setup: string;
  step?: string;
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
  path(root: string): string[];
  setupEnv: Record<string, string>;
  /** `name` opens it in `project.network`. `read` asks the package manager on this machine where it installs from. */
  registry?: { name: string; read: (env: NodeJS.ProcessEnv, choices: Choices) => Promise<Configuration> };
  fit(own: Read, nearby: Read): Fit | undefined;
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
