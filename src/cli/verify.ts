import { withContext } from '../flow/context';
import { receiptJson, withResultsFolder, writeReceipt } from '../flow/results';
import { loadReceipt } from '../flow/stored';
import { NoticeError } from '../receipt/error';
import type { Receipt, Verdict } from '../receipt/schema/receipt';
import type { Packages } from '../receipt/schema/request';
import { terminalClaims } from '../render/claims';
import { terminalRequest, terminalVerdict } from '../render/terminal';
import { lastValue, type ParsedWords } from '../settings/flags';
import { checkSize, narrowed } from '../witness/admit';
import { witness } from '../witness/replay';
import { askForAccess, cliContextOptions } from './context';
import { print, styleFor } from './print';

const EXIT_STATUS: Record<Verdict, number> = { confirmed: 0, differs: 1, inconclusive: 2 };

export async function main(parsed: ParsedWords): Promise<number> {
  const [place, ...extra] = [...parsed.words, ...parsed.rest];
  if (place === undefined || extra.length > 0) {
    throw new NoticeError(
      'bad-option',
      "`verify` takes one receipt: a `receipt.json`, a saved reply or a comment's URL.",
    );
  }
  const local = await cliContextOptions(parsed);
  const settings = { ...local.settings, network: parsed.flags.has('net') ? local.settings.network : [] };
  const { receipt, repository = local.repository } = await loadReceipt(place, process.env);
  checkSize(receipt.request, settings);

  const [json, dryRun] = [parsed.flags.has('json'), parsed.flags.has('dry-run')];
  const request = { ...narrowed(receipt.request, settings), packages: packagesToInstall(receipt) };
  if (json && dryRun) print(JSON.stringify({ request }, null, 2));
  else {
    const stream = json ? process.stderr : process.stdout;
    print(terminalRequest(request, undefined, styleFor(stream)), stream);
    if (receipt.reading?.claims.length) print(`\n${terminalClaims(receipt.reading.claims, styleFor(stream))}`, stream);
  }
  if (dryRun) return 0;
  await local.consent('Run this in the sandbox?');
  await askForAccess({ network: request.network }, parsed, settings);

  const options = { ...local, settings, repository, needsProject: request.project !== undefined };
  const verified = await withResultsFolder(lastValue(parsed, 'out'), async (outFolder) => {
    const replayed = await withContext(options, (context) =>
      witness(receipt, context, { outFolder, usualToolchains: true }),
    );
    if (outFolder) writeReceipt(outFolder, replayed);
    return replayed;
  });
  print(json ? receiptJson(verified) : terminalVerdict(verified, styleFor(process.stdout)));
  return EXIT_STATUS[verified.witness?.verdict ?? 'inconclusive'];
}

/** The replay installs each run's pins in place of the request's own specs, so those are what consent is for. */
function packagesToInstall({ request, runs }: Receipt): Packages | undefined {
  const all = (kind: keyof Packages): string[] | undefined => {
    const specs = runs.flatMap((run) => (run.packages ?? request.packages)?.[kind] ?? []);
    return specs.length > 0 ? [...new Set(specs)] : undefined;
  };
  return request.packages && { python: all('python'), npm: all('npm') };
}
