import type { CustomLanguage, Limits, Project } from '../receipt/schema/request';
import { DEFAULT_CEILINGS, DEFAULT_LIMITS } from './limits';

export const SETTINGS_PATH = '.github/echo-sandbox.yml';

export interface Credential {
  url: string;
  /** The name of the host's environment variable that holds the secret. */
  secret: string;
  urlEnv: string;
  keyEnv: string;
  maxRequests?: number;
  maxUsd?: number;
}

/** The settings file with its defaults filled in and its units made numbers. */
export interface Settings {
  /** Logins are in lower case. */
  allow: 'write' | 'triage' | 'anyone' | string[];
  outsidersPerHour: number;
  limits: Limits;
  ceilings: Limits;
  maxVariants: number;
  /** By name in lower case. */
  languages: Record<string, CustomLanguage>;
  project?: Omit<Project, 'repository'> & { bisectBudgetMs: number };
  /** Patterns of the files that `test` checks besides Markdown. */
  testInclude: string[];
  network: string[];
  credentials: Record<string, Credential>;
  /** They come from a fork's tree, so nothing that they name is mounted. */
  untrusted?: true;
}

export const DEFAULT_SETTINGS: Settings = {
  allow: 'write',
  outsidersPerHour: 10,
  limits: DEFAULT_LIMITS,
  ceilings: DEFAULT_CEILINGS,
  maxVariants: 8,
  languages: {},
  testInclude: [],
  network: [],
  credentials: {},
};

/** The `project` of a request made under these settings. */
export function projectOf({ project }: Settings, repository?: string): Project | undefined {
  return (
    project && {
      repository,
      path: project.path,
      setup: project.setup,
      network: project.network,
      limits: project.limits,
    }
  );
}
