import { runCommand } from '../../src/flow/run-command';
import { loadSettings } from '../../src/settings/load';

/** The runs of a report on some refs of any source, with the settings of `repo`, as a job of the action makes them. */
export async function runWith(repository, repo, text, refs, options = {}) {
  const command = { options: { limits: {}, refs }, args: [], passed: [] };
  const settings = await loadSettings(undefined, repo.folder);
  const quiet = { consent: async () => {}, warn() {}, progress() {} };
  const { receipt, notice } = await runCommand(
    { command, text, rights: 'write', lookups: {}, source: {} },
    { settings, repository, requireCgroup: false, env: process.env, ...quiet, ...options },
  );
  if (notice) throw new Error(notice.message);
  return receipt.runs;
}
