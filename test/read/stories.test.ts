import { expect, it } from 'vitest';
import { block, md, outline, report } from './outline';

const BUG =
  'Since the last release the totals are wrong whenever a sheet has an empty row. It is the same on two machines, ' +
  'and the release before gave the right sum for the very same sheet.';
const story = (opening, ...parts) => md(opening, '', ...parts);
const runs = (text, options) =>
  outline(text, options).some((part) => /^(?:python|javascript|ruby|sql|bash|java)\b/.test(part));

it.each([
  ['a line for a settings file', 'To my profile I add', 'python', ["tally.mode = 'strict'"]],
  ['a command with a blank to fill in', 'We use', 'bash', ['tally fetch --sheet "SHEET_ID"']],
])('does not run %s', (_, label, tag, lines) => {
  expect(runs(story(BUG, label, block(tag, ...lines)), { repository: 'acme/tally' })).toBe(false);
});

it.each([
  [
    'a script in strict mode',
    'bash',
    [
      'set -euo pipefail',
      'need() {',
      '  command -v "$1"',
      '}',
      'need jq',
      '"$SHELL" <<< true',
      'fail the run if it is not there',
    ],
    'bash',
  ],
  ["prezto's prompt", '', ['❯❯❯ echo a | wc -c', '2'], 'bash transcript'],
  [
    "Lombok's `val`",
    '',
    ['import lombok.val;', 'public class A {', '  public static void main(String[] a) {', '    val x = 1;', '  }', '}'],
    'java',
  ],
])('knows %s', (_, tag, lines, wanted) => {
  expect(outline(report('To reproduce:', block(tag, ...lines)))).toEqual([wanted]);
});
