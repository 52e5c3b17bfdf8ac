import { existsSync } from 'node:fs';
import { type CommandResult, runCommand } from '../../flow/run-command';
import { fileJob } from '../../flow/file';
import { gitIn } from '../../project/git/command';
import { NoticeError, quoted, toNotice } from '../../receipt/error';
import { checkoutRoot } from '../../settings/load';
import type { Settings } from '../../settings/settings';
import { checkoutPath } from '../checkout';
import { contextOptions } from '../context';
import { namedFiles } from '../files';
import { MOST_RESULTS } from '../results/handoff';
import type { Job } from '../job';
import { record } from '../results/record';
import { askForUpload, resultsFolderOf } from '../results/artifact';
import { checkoutSettings } from '../settings';
import { openResultsFolder } from '../step';

/** Runs each of `files` as a check. */
export async function runFiles(job: Job): Promise<void> {
  const folder = openResultsFolder();
  const results: CommandResult[] = [];
  try {
    const [settings, paths] = [await checkoutSettings(job), await listFiles(job)];
    for (const [index, path] of paths.entries()) {
      results.push(await runFile(job, path, settings, resultsFolderOf(folder, index, paths.length)));
    }
  } catch (error) {
    results.push({ notice: toNotice(error) });
  }
  record({ results }, job.links, true);
  if (results.some((each) => 'receipt' in each)) askForUpload(folder, { thenReply: false });
}

async function listFiles(job: Job): Promise<string[]> {
  const paths = [...new Set((await Promise.all(namedFiles(job).map((word) => expand(word, job.workspace)))).flat())];
  if (paths.length > 0 && paths.length <= MOST_RESULTS) return paths;
  throw new NoticeError(
    'bad-input',
    `\`files\` names ${paths.length} files, and a step runs from 1 to ${MOST_RESULTS}. For more, use a matrix or \`mode: test\`.`,
  );
}

/** A pattern that matches nothing is kept as it is, and so is reported as a missing file. */
async function expand(word: string, workspace: string): Promise<string[]> {
  if (!/[*?]/.test(word)) return [word];
  if (!checkoutRoot(workspace)) return [word];
  const paths = await gitIn(workspace, process.env).paths(['ls-files', '-z', '--', `:(glob)${word}`]);
  return paths.length > 0 ? paths : [word];
}

async function runFile(job: Job, path: string, settings: Settings, outFolder: string): Promise<CommandResult> {
  try {
    const { fullName: repository, id: repositoryId } = job.github.repository;
    const place = checkoutPath(job.workspace, path);
    if (!existsSync(place)) {
      throw new NoticeError(
        'bad-input',
        `There is no file ${quoted(path)}. Check \`files\`, and check out the code first.`,
      );
    }
    const file = await fileJob(place, settings);
    const source = { ...file.source, repository, repositoryId };
    const lookups = { repository, repositoryLanguage: job.language };
    return await runCommand(
      { ...file, source, lookups, outFolder },
      contextOptions(settings, { folder: job.workspace }),
    );
  } catch (error) {
    return { notice: toNotice(error) };
  }
}
