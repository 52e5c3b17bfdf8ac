import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { join, sep } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { folderOfRun } from '../execute/output/out-folder';
import { messageOf, NoticeError, orNothing, quoted } from '../receipt/error';
import type { Receipt } from '../receipt/schema/receipt';

const RECEIPT = 'receipt.json';
/** Every name that results take in their folder. */
const RESULT_NAME = /^(?:receipt\.json|stdout|stderr|files|run-\d+)$/;
const DRAFT_NAME = /^\.echo-sandbox-draft-(\d+)-/;

export function receiptJson(receipt: Receipt): string {
  return `${JSON.stringify(receipt, null, 2)}\n`;
}

/** For a folder of our own. A user's folder is written through `withResultsFolder`. */
export function writeReceipt(folder: string, receipt: Receipt): void {
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(join(folder, RECEIPT), receiptJson(receipt));
}

/** Refuses, before a run, an output path that holds something that `isOurs` does not know for an earlier output. */
export function checkReplaceable(path: string, flag: string, isOurs: (text: string) => boolean): void {
  if (!orNothing(() => fs.lstatSync(path))) return;
  const stats = orNothing(() => fs.statSync(path));
  // Writing to an empty file, a pipe or a device loses nothing.
  if (stats && !stats.isDirectory() && stats.size === 0) return;
  if (!orNothing(() => isOurs(fs.readFileSync(path, 'utf8')))) throw notOurs(flag, path);
}

/**
 * Gives `use` an empty draft folder. Once that holds a receipt, it replaces our earlier results in `folder`, so a run
 * that is refused or interrupted changes nothing. Anything else under the results' names is refused first.
 */
export async function withResultsFolder<T>(
  folder: string | undefined,
  use: (draft?: string) => Promise<T>,
): Promise<T> {
  if (!folder) return use();
  await earlierResults(folder);
  const draft = openDraft(folder);
  try {
    return await use(draft);
  } finally {
    if (fs.existsSync(join(draft, RECEIPT))) await moveIntoPlace(draft, folder);
    fs.rmSync(draft, { recursive: true, force: true });
  }
}

function notOurs(flag: string, path: string): NoticeError {
  return new NoticeError(
    'bad-option',
    `\`${flag}\` would overwrite ${quoted(path)}, which echo-sandbox did not write or which has changed since. ` +
      'Move it, or name another place.',
  );
}

/** The names of the results in a folder. Each file under them must be as the receipt beside it records. */
async function earlierResults(folder: string): Promise<string[]> {
  const names = (orNothing(() => fs.readdirSync(folder)) ?? []).filter((name) => RESULT_NAME.test(name));
  const recorded = names.includes(RECEIPT) ? recordedFiles(folder) : new Set<string>();
  const check = async (path: string): Promise<void> => {
    const stats = fs.lstatSync(path);
    if (stats.isDirectory()) for (const name of fs.readdirSync(path)) await check(join(path, name));
    else if (!stats.isFile() || !recorded.has(`${await sha256Of(path)} ${path}`)) throw notOurs('--out', path);
  };
  const outputs = names.filter((name) => name !== RECEIPT);
  for (const name of outputs) await check(join(folder, name));
  return outputs;
}

/** As `HASH PATH`. After `verify` the files are those of the witness's runs. */
function recordedFiles(folder: string): Set<string> {
  try {
    const { runs, witness, requestSha256 } = JSON.parse(fs.readFileSync(join(folder, RECEIPT), 'utf8')) as Receipt;
    const listed = [runs, witness?.runs ?? []].flatMap((list) =>
      list.flatMap(({ stdout, stderr, files }, index) =>
        [
          { ...stdout, path: 'stdout' },
          { ...stderr, path: 'stderr' },
          ...files.map(({ path, sha256 }) => ({ path: `files/${path}`, sha256 })),
        ].map(({ path, sha256 }) => `${sha256} ${join(folderOfRun(folder, index, runs.length), path)}`),
      ),
    );
    if (requestSha256) return new Set(listed);
  } catch {
    // It is some other program's file.
  }
  throw notOurs('--out', join(folder, RECEIPT));
}

async function sha256Of(path: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(fs.createReadStream(path), hash);
  return hash.digest('hex');
}

function openDraft(folder: string): string {
  try {
    fs.mkdirSync(folder, { recursive: true });
    if (fs.realpathSync(folder).split(sep).includes('.git')) throw new Error('it is inside .git');
    for (const name of fs.readdirSync(folder)) {
      const pid = DRAFT_NAME.exec(name)?.[1];
      const wasInterrupted = pid && !fs.existsSync(`/proc/${pid}`) && !fs.existsSync(join(folder, name, RECEIPT));
      if (wasInterrupted) fs.rmSync(join(folder, name), { recursive: true, force: true });
    }
    return fs.mkdtempSync(join(folder, `.echo-sandbox-draft-${process.pid}-`));
  } catch (cause) {
    const message = `Results cannot be written to ${quoted(folder)}: ${quoted(messageOf(cause))}. Name another folder.`;
    throw new NoticeError('bad-input', message, { cause });
  }
}

/** The receipt changes between the old outputs and the new, so it never stands beside another run's. */
async function moveIntoPlace(draft: string, folder: string): Promise<void> {
  const earlier = await earlierResults(folder).catch((cause: unknown) => {
    throw new NoticeError('bad-option', `${messageOf(cause)} This run's results are in ${quoted(draft)}.`, { cause });
  });
  for (const name of earlier) fs.rmSync(join(folder, name), { recursive: true });
  for (const name of new Set([RECEIPT, ...fs.readdirSync(draft)])) fs.renameSync(join(draft, name), join(folder, name));
}
