import { runCommand } from '../flow/run-command';
import { fileJob } from '../flow/file';
import { receiptJson, withResultsFolder } from '../flow/results';
import { NoticeError, quoted } from '../receipt/error';
import { EXIT_REFUSED, exitStatus } from '../receipt/exit';
import type { Notice } from '../receipt/schema/notice';
import { terminalReceipt } from '../render/terminal';
import { resolveAccess } from '../resolve/access';
import { lastValue, nearMiss, type ParsedWords } from '../settings/flags';
import { toOptions } from '../settings/options';
import { RUN_FLAGS } from './flags';
import { askForAccess, cliContextOptions } from './context';
import { print, printNotice, styleFor } from './print';

export async function main(parsed: ParsedWords): Promise<number> {
  const { file, words } = splitFile(parsed.words);
  const typed = toOptions(parsed);
  const usual = await cliContextOptions(parsed);
  const options = { ...usual, repository: usual.repository && { ...usual.repository, runsWorkTree: true } };
  const job = await fileJob(file, options.settings, typed.language);
  if (!typed.dryRun) await askForAccess(resolveAccess(typed, options.settings), parsed, options.settings);

  const passed = words.filter(isOption).map((option) => ({ option, nearMiss: nearMiss(option, RUN_FLAGS) }));
  const command = {
    ...job.command,
    args: [...job.command.args, ...words, ...parsed.rest],
    passed: [...job.command.passed, ...passed],
  };
  const witnessHere = !parsed.flags.has('no-witness');
  const result = await withResultsFolder(typed.dryRun ? undefined : lastValue(parsed, 'out'), (outFolder) =>
    runCommand({ ...job, command, typed, outFolder, witnessHere }, options),
  );

  const json = parsed.flags.has('json');
  if ('notice' in result) return showNotice(result.notice, json);
  const { receipt } = result;
  print(json ? receiptJson(receipt) : terminalReceipt(receipt, styleFor(process.stdout)));
  const last = receipt.runs.at(-1);
  return last ? exitStatus(last) : EXIT_REFUSED;
}

function isOption(word: string): boolean {
  return /^--?[A-Za-z]/.test(word);
}

/** FILE, and the words that are the program's. */
function splitFile([file, ...words]: string[]): { file: string; words: string[] } {
  if (file === undefined) {
    throw new NoticeError('bad-option', '`run` needs a file, as in `echo-sandbox run report.md`, or `-` for stdin.');
  }
  if (!isOption(file)) return { file, words };
  const guess = nearMiss(file, RUN_FLAGS);
  const advice = guess ? `Did you mean \`${guess}\`?` : "The program's own options go after FILE.";
  throw new NoticeError('bad-option', `\`run\` has no option ${quoted(file)}. ${advice}`);
}

function showNotice(notice: Notice, json: boolean): number {
  if (json && notice.code === 'dry-run') print(JSON.stringify({ request: notice.request }, null, 2));
  else printNotice(notice);
  return 'message' in notice ? EXIT_REFUSED : 0;
}
