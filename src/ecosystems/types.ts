import type { Extras, Failed, ProjectWorkspace } from '../project/setup/project-workspace';
import type { Layer } from '../project/types';

export interface Snippet {
  languages: string[];
  paths: string[];
  /** All of its code, preludes included. It is only searched for names. */
  text: string;
}

export interface Linked extends Pick<Layer, 'env' | 'path' | 'links' | 'builds' | 'executables'> {
  names: string[];
  versions: string[];
}

interface Use {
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
  beforeSetup?(site: ProjectWorkspace): Promise<Extras | Failed>;
  /** Makes the project reachable by its published name, offline. It fails when the project itself does not load. */
  link(site: ProjectWorkspace, snippet: Snippet, use: Use): Promise<Linked | Failed>;
}
