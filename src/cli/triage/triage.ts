import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { withContext } from '../../flow/context';
import { describeCheckout } from '../../flow/repository';
import { languagesWith } from '../../languages/lookup';
import { checkReplaceable, receiptJson } from '../../flow/results';
import { gitIn } from '../../project/git/command';
import { NoticeError } from '../../receipt/error';
import { toTerminal } from '../../render/format/to-terminal';
import { TERMINAL } from '../../render/view';
import { lastValue, type ParsedWords } from '../../settings/flags';
import { combineLimits } from '../../settings/limits';
import { limitOptions } from '../../settings/options';
import { parseJobs, parseShard } from '../../settings/shard';
import { inOrderOfUse, sweepBlocks } from '../../triage/report';
import { sweep, type SweepProgress } from '../../triage/sweep';
import type { Issue } from '../../triage/types';
import { cliContextOptions } from '../context';
import { print, styleFor } from '../print';
import { showOnLine } from '../progress-line';
import { issuesInFiles } from './files';

const BAR_CHARS = 24;
const STAGES = { answering: 'Running the reports', searching: 'Searching older commits' };

export async function main(parsed: ParsedWords): Promise<number> {
  const [out, shardText] = [lastValue(parsed, 'out'), lastValue(parsed, 'shard')];
  const shard = shardText === undefined ? undefined : parseShard(shardText, '--shard');
  const [jobs, limits] = [parseJobs(lastValue(parsed, 'jobs')), limitOptions(parsed)];
  const usual = await cliContextOptions(parsed);
  const { project, ceilings } = usual.settings;
  if (!project || !usual.repository || !('folder' in usual.repository)) {
    const fix = 'Run it in a git checkout whose settings have `project`; `echo-sandbox init` writes them.';
    throw new NoticeError('no-project', `\`triage\` runs reports against a project. ${fix}`);
  }
  const files = [...parsed.words, ...parsed.rest];
  const issues = await (files.length > 0 ? issuesInFiles(files) : issuesOfCheckout(usual.repository.folder));
  const paths = out === undefined ? undefined : receiptPaths(issues, out);

  const lookups = await describeCheckout(usual.repository.folder, languagesWith(usual.settings.languages));
  let progress: SweepProgress = { stage: 'answering', done: 0, total: issues.length };
  const settings = { ...usual.settings, ceilings: combineLimits(ceilings, limits, Math.max) };
  // Many setups and probes are under way at once, so the bar stands for them all.
  const quiet = { ...usual, settings, progress: () => undefined, startActivity: undefined };
  const hideBar = showOnLine(() => bar(progress));
  const rows = await withContext(quiet, (context) =>
    sweep(issues, lookups, context, {
      jobs,
      shard,
      limits,
      budgetMs: parsed.flags.has('no-bisect') ? undefined : project.bisectBudgetMs,
      onProgress: (now) => (progress = now),
      onReceipt(issue, receipt) {
        const path = paths?.get(issue);
        if (path) writeFileSync(path, receiptJson({ ...receipt, source: { issue: issue.number, file: issue.file } }));
      },
    }),
  ).finally(hideBar);

  const json = parsed.flags.has('json');
  print(
    json
      ? JSON.stringify({ issues: inOrderOfUse(rows) }, null, 2)
      : toTerminal(sweepBlocks(rows, TERMINAL), styleFor(process.stdout)),
  );
  return 0;
}

/** In a fork's clone, the issues are the upstream's. */
async function issuesOfCheckout(folder: string): Promise<Issue[]> {
  const git = gitIn(folder, process.env);
  const urlOf = async (remote: string): Promise<string> =>
    (await git.attempt(['config', '--get', `remote.${remote}.url`])).stdout.toString().trim();
  const { openIssuesOf } = await import('../../github/reports');
  return openIssuesOf((await urlOf('upstream')) || (await urlOf('origin')), process.env);
}

function bar({ stage, done, total }: SweepProgress): string {
  const filled = '#'.repeat(Math.round((BAR_CHARS * done) / (total || 1)));
  return `[${filled.padEnd(BAR_CHARS, '.')}] ${done}/${total} ${STAGES[stage]}`;
}

/** `NUMBER.json`, or a name made from the report's path. Whatever is there must be a receipt, which is checked first. */
function receiptPaths(issues: Issue[], folder: string): Map<Issue, string> {
  const taken = new Set<string>();
  const paths = issues.map((issue, index): [Issue, string] => {
    const name =
      `${
        issue.number ??
        issue.file
          ?.replace(/\.\w+$/, '')
          .replace(/[^\w.-]+/g, '-')
          .replace(/^[.-]+/, '')
          .slice(-100)
      }` || 'stdin';
    const path = join(folder, `${taken.has(name) ? `${name}-${index + 1}` : name}.json`);
    taken.add(name);
    checkReplaceable(path, '--out', (text) => 'requestSha256' in (JSON.parse(text) as object));
    return [issue, path];
  });
  mkdirSync(folder, { recursive: true });
  return new Map(paths);
}
