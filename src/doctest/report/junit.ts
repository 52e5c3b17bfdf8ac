import { errorBlocks, exampleBlocks } from './terminal';
import { type ExampleResult, groupedBy, STATUSES, type Report } from './report';
import type { Block } from '../../render/format/document';
import { revealed } from '../../render/format/text';
import { toTerminal } from '../../render/format/to-terminal';

type Attributes = Record<string, string | number>;

/** One suite for each file, and one case for each example. */
export function renderJunit(report: Report): string {
  const byFile = groupedBy(report.examples, ({ file }) => file);
  const suites = byFile.map(([name, own]) => element('testsuite', { name, ...tally(own) }, own.map(testCase)));
  const totals = tally(report.examples);
  if (report.error) {
    // A reader of this file alone must not take a failed setup, or no example at all, for success.
    const error = element('error', { message: report.error }, text(errorBlocks(report)));
    const failed = element('testcase', { name: 'examples', classname: 'echo-sandbox' }, [error]);
    suites.push(element('testsuite', { name: 'echo-sandbox', ...tally([]), tests: 1, errors: 1 }, [failed]));
    Object.assign(totals, { tests: report.examples.length + 1, errors: 1 });
  }
  const root = element('testsuites', { name: 'echo-sandbox', ...totals }, suites);
  return `<?xml version="1.0" encoding="UTF-8"?>\n${root}\n`;
}

export function isOurJunit(text: string): boolean {
  return /^<\?xml[^>]*>\s*<testsuites name="echo-sandbox"/.test(text);
}

function tally(examples: ExampleResult[]): Attributes {
  return {
    tests: examples.length,
    failures: examples.filter(({ status }) => !STATUSES[status].holds).length,
    errors: 0,
    skipped: examples.filter(isLeftOut).length,
    time: examples.reduce((sum, { wallMs }) => sum + wallMs, 0) / 1000,
  };
}

function isLeftOut({ status }: ExampleResult): boolean {
  return status === 'skipped' || status === 'not-run' || status === 'unchecked';
}

function testCase(example: ExampleResult): string {
  const { file, line, status, wallMs, mismatches, note } = example;
  const message = mismatches[0]?.message ?? note ?? STATUSES[status].words;
  const failure = STATUSES[status].holds
    ? []
    : [element('failure', { message, type: status }, text(exampleBlocks(example)))];
  const children = isLeftOut(example) ? [element('skipped', { message })] : failure;
  return element('testcase', { name: `${file}:${line}`, classname: file, file, line, time: wallMs / 1000 }, children);
}

function text(blocks: Block[]): string[] {
  return [escaped(toTerminal(blocks, { colour: false }).trimEnd())];
}

function element(name: string, attributes: Attributes, children: string[] = []): string {
  const pairs = Object.entries(attributes).map(
    ([key, value]) => `${key}="${escaped(String(value)).replaceAll('\n', '&#10;')}"`,
  );
  const opening = `<${name} ${pairs.join(' ')}`;
  return children.length === 0 ? `${opening}/>` : [`${opening}>`, ...children, `</${name}>`].join('\n');
}

const ENTITIES: Record<string, string> = { '<': '&lt;', '>': '&gt;', '&': '&amp;', '"': '&quot;' };

/** XML has no way at all to write most control characters, nor the two last of the basic plane. */
function escaped(value: string): string {
  return revealed(value).replace(/[<>&"\ufffe\uffff]/g, (character) => ENTITIES[character] ?? '\ufffd');
}
