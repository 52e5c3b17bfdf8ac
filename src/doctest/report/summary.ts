import { errorBlocks, exampleBlocks, totals } from './terminal';
import { type ExampleStatus, groupedBy, STATUSES, type Remark, type Report } from './report';
import { type Block, code, fold, line, list, paragraph, prose, say, table } from '../../render/format/document';
import { SUMMARY_CHARS, toMarkdown } from '../../render/format/to-markdown';

const SHOWN_EXAMPLES = 50;

/** The step summary: the totals, a row for each file with the failing ones first, and what went wrong. */
export function renderReportSummary(report: Report): string {
  const failing = report.examples.filter(({ status }) => !STATUSES[status].holds);
  const more = failing.length - SHOWN_EXAMPLES;
  const remarks = (all: Remark[]): Block[] =>
    list(all.map(({ file, line: at, message }) => line`${code(`${file}:${at}`)} ${prose(message)}`));
  const unchecked = report.examples.filter(({ status }) => status === 'unchecked');
  const blocks = [
    paragraph(totals(report)),
    ...errorBlocks(report),
    ...(report.examples.length > 0 ? [fileTable(report)] : []),
    ...failing.slice(0, SHOWN_EXAMPLES).flatMap(exampleBlocks),
    ...(more > 0 ? [say`And ${more} more, which the log shows.`] : []),
    ...fold('Unchecked', remarks(unchecked.map((each) => ({ ...each, message: each.note ?? '' })))),
    ...fold('Warnings', remarks(report.warnings)),
  ];
  return toMarkdown(blocks, SUMMARY_CHARS);
}

function fileTable({ examples, counts }: Report): Block {
  const isColumn = (kind: ExampleStatus): boolean => counts[kind] > 0 || kind === 'passed' || kind === 'failed';
  const columns = (Object.keys(STATUSES) as ExampleStatus[]).filter(isColumn);
  const rows = groupedBy(examples, ({ file }) => file).map(([file, own]) => ({
    holds: own.every(({ status }) => STATUSES[status].holds),
    cells: [code(file), ...columns.map((kind) => String(own.filter(({ status }) => status === kind).length))],
  }));
  rows.sort((a, b) => Number(a.holds) - Number(b.holds));
  return table(
    ['', 'file', ...columns.map((kind) => STATUSES[kind].words)],
    rows.map(({ holds, cells }) => [holds ? '✅' : '❌', ...cells]),
  );
}
