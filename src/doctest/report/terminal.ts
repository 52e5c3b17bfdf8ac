import { counted, duration } from '../../render/format/amounts';
import { causeSentence } from '../../receipt/causes';
import { diffText } from '../../render/format/diff';
import {
  type ExampleResult,
  type Listing,
  type Mismatch,
  type ExampleStatus,
  STATUSES,
  type Remark,
  type Report,
} from './report';
import {
  type Block,
  joined,
  type Line,
  line,
  listing,
  paragraph,
  prose,
  say,
  strong,
  type Tone,
} from '../../render/format/document';
import { excerpt } from '../../render/format/text';
import { type Style, toTerminal } from '../../render/format/to-terminal';

const TONES: Record<ExampleStatus, Tone> = {
  failed: 'bad',
  flaky: 'warning',
  'not-run': 'warning',
  unchecked: 'warning',
  updated: 'good',
  passed: 'good',
  skipped: 'neutral',
};
const LISTING = { lines: 100, chars: 8_000 };
const LOG = { lines: 20, chars: 2_000 };
const CODE = { lines: 8, chars: 800 };
/** One broken import makes every later statement fail, and the first few say it all. */
const SHOWN_MISMATCHES = 5;

/** What went wrong, each with its place, and then the totals. An example that holds gets no line. */
export function terminalReport(report: Report, style: Style): string {
  const sections = [report.warnings.map(warning), ...report.examples.map(exampleBlocks), errorBlocks(report)];
  return [...sections.filter((blocks) => blocks.length > 0), [paragraph(totals(report))]]
    .map((blocks) => toTerminal(blocks, style))
    .join('\n');
}

export function terminalListing({ examples, files, otherBlocks, warnings }: Listing, style: Style): string {
  const rows = examples.map(({ file, line: at, language, skipped, after, fault }) => {
    const remark = skipped ? 'skipped' : after ? `after line ${after}` : fault;
    return paragraph(joined([`${file}:${at}`, language, remark && prose(remark)], ' · '));
  });
  const total = say`${counted(examples.length, 'example')} · ${found(files, otherBlocks)}`;
  return toTerminal([...warnings.map(warning), ...rows, total], style);
}

function warning({ file, line: at, message }: Remark): Block {
  return say`${strong('warning', 'warning')} ${file}:${at}: ${prose(message)}`;
}

function found(files: number, otherBlocks: number): string {
  return `${counted(files, 'file')}, ${counted(otherBlocks, 'other block')}`;
}

export function errorBlocks({ error, setupLog }: Report): Block[] {
  return [...(error ? [paragraph(prose(error))] : []), ...(setupLog ? [listing(excerpt(setupLog, LISTING))] : [])];
}

export function exampleBlocks(example: ExampleResult): Block[] {
  const { file, status, mismatches } = example;
  const heading = (at: number, message: string): Block => {
    const place = line`${strong(STATUSES[status].words, TONES[status])} ${strong(`${file}:${at}`)}`;
    return paragraph(joined([place, status !== 'updated' && prose(message)], ': '));
  };
  if (status === 'not-run' || status === 'unchecked') return example.note ? [heading(example.line, example.note)] : [];
  const more = mismatches.length - SHOWN_MISMATCHES;
  const afterword = afterwordOf(example);
  return [
    ...mismatches.slice(0, SHOWN_MISMATCHES).flatMap((each) => [heading(each.line, each.message), ...details(each)]),
    ...(more > 0 ? [say`And ${more} more in this block.`] : []),
    ...(afterword ? [paragraph(prose(afterword))] : []),
  ];
}

/** What is known beyond the mismatches. */
export function afterwordOf({ note, causes = [] }: ExampleResult): string {
  return [note ?? '', ...causes.map(causeSentence)].join(' ').trim();
}

export function details({ code, expected, actual, log }: Mismatch): Block[] {
  const diff = expected === undefined ? '' : diffText(expected, actual ?? '', ['expected', 'actual']);
  return [
    ...(code ? [listing(indented(excerpt(code, CODE)))] : []),
    ...(diff ? [listing(excerpt(diff, LISTING), 'diff')] : []),
    ...(log ? [listing(indented(excerpt(log.trimEnd(), LOG)))] : []),
  ];
}

function indented(text: string): string {
  return text.replace(/^(?=.)/gm, '    ');
}

/** "❌ 1 failed, 12 passed · 3 files, 4 other blocks · 1.2 s" */
export function totals({ ok, counts, files, otherBlocks, wallMs }: Report): Line {
  const statuses = (Object.keys(STATUSES) as ExampleStatus[])
    .filter((kind) => counts[kind] > 0)
    .map((kind) => strong(`${counts[kind]} ${STATUSES[kind].words}`, TONES[kind]));
  const examples = statuses.length > 0 ? joined(statuses, ', ') : '0 examples';
  return line`${ok ? '✅' : '❌'} ${joined([examples, found(files, otherBlocks), duration(wallMs)], ' · ')}`;
}
