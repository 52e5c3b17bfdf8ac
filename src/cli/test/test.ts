import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { isSkipped, ownExamples } from '../../doctest/find/chains';
import { checkSuite, type Progress } from '../../doctest/check/check';
import { parseJobs, parseShard } from '../../settings/shard';
import { readSuite, type Suite } from '../../doctest/find/suite';
import { withLazyContext } from '../../flow/context';
import { checkReplaceable } from '../../flow/results';
import { messageOf, NoticeError, quoted } from '../../receipt/error';
import { terminalListing, terminalReport } from '../../doctest/report/terminal';
import { isOurJunit, renderJunit } from '../../doctest/report/junit';
import { byPlace, type Listing } from '../../doctest/report/report';
import { lastValue, type ParsedWords } from '../../settings/flags';
import { limitOptions } from '../../settings/options';
import { cliContextOptions } from '../context';
import { print, styleFor } from '../print';
import { showOnLine } from '../progress-line';

export async function main(parsed: ParsedWords): Promise<number> {
  const [jobs, shardText, junit] = [
    parseJobs(lastValue(parsed, 'jobs')),
    lastValue(parsed, 'shard'),
    lastValue(parsed, 'junit'),
  ];
  const shard = shardText === undefined ? undefined : parseShard(shardText, '--shard');
  if (junit !== undefined) checkReplaceable(junit, '--junit', isOurJunit);
  const options = await cliContextOptions(parsed);
  const settings = { ...options.settings, limits: { ...options.settings.limits, ...limitOptions(parsed) } };
  const search = { paths: [...parsed.words, ...parsed.rest], folder: process.cwd(), confined: false };
  const suite = await readSuite(search, settings, shard);
  const [json, style] = [parsed.flags.has('json'), styleFor(process.stdout)];

  if (parsed.flags.has('dry-run')) {
    const listing = listingOf(suite);
    print(json ? toJson(listing) : terminalListing(listing, style));
    return suite.isEmpty ? 1 : 0;
  }

  // Written once now, so that a bad path is refused before the wait and no earlier result outlives a kill.
  if (junit !== undefined) writeJunit(junit, '');
  const progress: Progress = { done: 0, total: suite.chains.flatMap(ownExamples).length, failing: 0, again: false };
  const hideProgress = showOnLine(() => progressText(progress));
  const report = await withLazyContext({ ...options, settings }, ({ context }) =>
    checkSuite(suite, { jobs, update: parsed.flags.has('update'), context, progress }),
  ).finally(hideProgress);
  print(json ? toJson(report) : terminalReport(report, style));
  if (junit !== undefined) writeJunit(junit, renderJunit(report));
  return report.ok ? 0 : 1;
}

function progressText({ done, total, failing, again }: Progress): string {
  if (again) return `Running the failures again: ${done}/${total}`;
  return `Checking examples: ${done}/${total}${failing > 0 ? `, ${failing} failing` : ''}`;
}

function listingOf({ chains, files, otherBlocks, warnings }: Suite): Listing {
  const examples = chains.flatMap((chain) =>
    ownExamples(chain).map((example, index, own) => ({
      file: example.page.name,
      line: example.line,
      language: example.language,
      skipped: isSkipped(example),
      after: (own[index - 1] ?? chain[chain.indexOf(example) - 1])?.line,
      fault: isSkipped(example) ? undefined : example.fault,
    })),
  );
  return { examples: examples.sort(byPlace), files, otherBlocks, warnings };
}

/** Escaped so that a workflow's log finds no command in it. */
function toJson(value: object): string {
  return JSON.stringify(value, undefined, 2).replaceAll('##[', '##\\u005b');
}

function writeJunit(path: string, xml: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, xml);
  } catch (cause) {
    const message = `\`--junit\` cannot write ${quoted(path)}: ${quoted(messageOf(cause))}. Name another file.`;
    throw new NoticeError('bad-option', message, { cause });
  }
}
