import { errorBlocks, exampleBlocks, totals } from './terminal';
import { type ExampleResult, type Outcome, OUTCOMES, type Report } from './report';
import { code, fold, line, list, paragraph, prose, say, table } from '../../render/format/document';
import { SUMMARY_CHARS, toMarkdown } from '../../render/format/to-markdown';

const SHOWN_EXAMPLES = 50;

/** The step summary: the totals, a row for each file with the failing ones first, and what went wrong. */
export function renderReportSummary(report: Report): string {
  const failing = report.examples.filter(({ status }) => !OUTCOMES[status].holds);
  const more = failing.length - SHOWN_EXAMPLES;
  const warnings = report.warnings.map(
    ({ file, line: at, message }) => line`${code(`${file}:${at}`)} ${prose(message)}`,
  );
  const blocks = [
    paragraph(totals(report)),
    ...errorBlocks(report),
    ...(report.examples.length > 0 ? [fileTable(report)] : []),
    ...failing.slice(0, SHOWN_EXAMPLES).flatMap(exampleBlocks),
    ...(more > 0 ? [say`And ${more} more, which the log shows.`] : []),
    ...fold('Warnings', list(warnings)),
  ];
  return toMarkdown(blocks, SUMMARY_CHARS);
}

function fileTable({ examples, counts }: Report): ReturnType<typeof table> {
  const isColumn = (outcome: Outcome): boolean => counts[outcome] > 0 || outcome === 'passed' || outcome === 'failed';
  const columns = (Object.keys(OUTCOMES) as Outcome[]).filter(isColumn);
  const byFile = new Map<string, ExampleResult[]>(examples.map(({ file }) => [file, []]));
  for (const example of examples) byFile.get(example.file)?.push(example);
  const rows = [...byFile].map(([file, own]) => ({
    holds: own.every(({ status }) => OUTCOMES[status].holds),
    cells: [code(file), ...columns.map((outcome) => String(own.filter(({ status }) => status === outcome).length))],
  }));
  rows.sort((a, b) => Number(a.holds) - Number(b.holds));
  return table(
    ['', 'file', ...columns.map((outcome) => OUTCOMES[outcome].words)],
    rows.map(({ holds, cells }) => [holds ? '✅' : '❌', ...cells]),
  );
}
