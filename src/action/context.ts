import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { ContextOptions } from '../flow/context';
import type { RepositorySource } from '../project/types';
import type { Settings } from '../settings/settings';
import { log, warn } from './step';

/** The sandbox as a job needs it: every protection or no run, and nobody to ask before a download. */
export function contextOptions(
  settings: Settings,
  repository: RepositorySource,
  { fillsCache = false } = {},
): ContextOptions {
  const consent = (): Promise<void> => Promise.resolve();
  // `action.yml` restores and saves this folder. Only `mode: cache` writes it, so a witness gets nothing that a run built.
  const setupCache = { folder: join(process.env.RUNNER_TEMP ?? tmpdir(), 'echo-sandbox-setups'), fills: fillsCache };
  return { settings, repository, setupCache, requireCgroup: true, consent, warn, progress: log, env: process.env };
}
