import { expect } from 'vitest';
import { findExamples } from '../../src/doctest/find/examples';
import { languagesWith } from '../../src/languages/lookup';
import { cli, fence, folderWith } from '../support/cli';

/** A block of code and the block that shows what it prints. */
export function example(info, code, output) {
  return `${fence(info, code)}\n${fence('output', output)}\n`;
}

export function read(markdown, name = 'a.md') {
  const warnings = [];
  const page = { name, realPath: '/a.md', bytes: Buffer.from(markdown), text: markdown };
  return { ...findExamples(page, languagesWith(), (line, message) => warnings.push([line, message])), warnings, page };
}

/** The report of `test --json` on one page, or on a folder that holds these files. */
export async function check(files, args = [], options = {}) {
  const cwd = options.cwd ?? folderWith(typeof files === 'string' ? { 'a.md': files } : files);
  const { status, stdout, stderr } = await cli(['test', '.', '--json', '--yes', ...args], { ...options, cwd });
  if (!stdout) throw new Error(`no report (exit ${status}): ${stderr}`);
  const report = JSON.parse(stdout);
  return { ...report, cwd, status, statuses: report.examples.map((each) => each.status) };
}

/** Checks one page of blocks, each with its status or a pattern for the message of its failure. */
export async function expectResults(rows, args) {
  const { examples } = await check(rows.map(([markdown]) => markdown).join('\n'), args);
  expect(examples.map(({ status, mismatches }) => (status === 'failed' ? mismatches[0].message : status))).toEqual(
    rows.map(([, result]) => expect.stringMatching(result)),
  );
}
