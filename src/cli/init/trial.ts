import { runCommand } from '../../flow/run-command';
import { findLanguage } from '../../languages/lookup';
import { LANGUAGES } from '../../languages/table';
import { visibleText } from '../../receipt/output';
import { duration } from '../../render/format/amounts';
import { type Block, listing, paragraph, prose, say, strong } from '../../render/format/document';
import { failedBuilds, setupFailure } from '../../render/reply/setup';
import type { ParsedWords } from '../../settings/flags';
import { cliContextOptions } from '../context';
import type { ProjectFit } from './settings';

const TIMEOUT_MS = 60_000;

/** Sets the project up with the settings that were just written, and loads its package. */
export async function tryProject({ language, prelude }: ProjectFit, parsed: ParsedWords): Promise<Block[]> {
  const options = await cliContextOptions(parsed);
  const settings = { ...options.settings, languages: { [language]: { prelude } } };
  const row = findLanguage(language, LANGUAGES);
  const text = row?.hello ?? '';
  const command = { options: { limits: { timeoutMs: TIMEOUT_MS } }, args: [], passed: [] };
  const startMs = performance.now();
  const result = await runCommand(
    { command, text, sourceFile: row?.fileFor(text), rights: 'file', lookups: {}, source: {} },
    { ...options, settings },
  );
  const took = duration(Math.round(performance.now() - startMs));
  if ('notice' in result) {
    return [paragraph(prose(`The setup was not tried. ${'message' in result.notice ? result.notice.message : ''}`))];
  }
  const { runs } = result.receipt;
  const failed = runs.find(({ status }) => status !== 'ok');
  if (!failed) {
    const outcome = prelude ? 'The package loads' : 'No package was found to load';
    return [say`${strong('The setup works.', 'good')} ${outcome}, and that took ${took}.`, ...failedBuilds(runs)];
  }
  const why = failed.status === 'setup-failed' ? setupFailure(failed) : [listing(visibleText(failed.stderr))];
  return [say`${strong('The setup failed', 'bad')} after ${took}.`, ...why];
}
