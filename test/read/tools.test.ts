import { describe, expect, it } from 'vitest';
import { block, codeOf, outline, read, report } from './outline';

const OURS = { repository: 'acme/tally' };
const LACKS_FILE = 'needs a file that the report does not show';
const session = (...lines) => report('To reproduce:', block('console', ...lines));

describe("the project's tool, called where the reporter built it", () => {
  it.each([
    ['./tally', 'tally', 'tally'],
    ['src/tallyd', 'src/tallyd', 'tallyd'],
    ['target/debug/numsum', 'target/debug/numsum', 'numsum'],
    ['./node_modules/.bin/tly', 'node_modules/.bin/tly', 'tly'],
    ['LC_ALL=C vendor/bin/count-up', 'vendor/bin/count-up', 'count-up'],
  ])('gets a script at %s that starts the one on PATH', (typed, path, name) => {
    const text = session(`$ ${typed} -n '1 + 1'`, '3', `$ ${typed} -n 2`, '2');
    expect(codeOf(text, OURS)).toEqual([`${typed} -n '1 + 1'\n${typed} -n 2\n`]);
    expect(read(text, OURS).files.filter((file) => file.path === path)).toEqual([
      { path, text: expect.stringMatching(new RegExp(`^#!/bin/sh\n.*\nexec ${name} "\\$@"\n$`)) },
    ]);
  });

  it.each([
    ["another's program", ["$ ./crash -n '1 + 1'"]],
    ['a script of the checkout', ["$ ./tally.sh -n '1 + 1'"]],
    ['a place outside the workspace', ["$ ../build/tally -n '1 + 1'"]],
    ['a place in another folder', ['$ mkdir out && cd out', "$ ./tally -n '1 + 1'"]],
  ])('is not %s', (_, lines) => {
    expect(outline(session(...lines, '3'), OURS)).toEqual([LACKS_FILE]);
  });

  it('is left alone by a comment with `/run`, whose workspace may hold the real one', () => {
    expect(read(`/run\n${block('bash', './tally -n 1')}`, OURS).files.map(({ path }) => path)).toEqual(['main.sh']);
  });

  it("gives way to a folder of the report's", () => {
    const text = report(block('json file=tally/a.json', '{}'), block('console', "$ ./tally -n '1 + 1'", '3'));
    expect(outline(text, OURS)).toEqual(['file', LACKS_FILE]);
  });

  it('never takes the place of what the commands build', () => {
    const text = report(
      block('c file=tally.c', 'int main() { return 0; }'),
      block('sh', 'gcc -DX tally.c -o tally', './tally'),
    );
    expect(read(text, OURS).files.map(({ path }) => path)).toEqual(['tally.c', 'main.sh']);
  });
});

describe('a session that was copied without its prompts', () => {
  const lines = ["tally -e '1 +'", 'tally: error: unexpected end', "tally -e '1 + 1'", '2'];

  it("is replayed when it calls the project's tool", () => {
    const text = report('To reproduce:', block('', ...lines));
    expect(codeOf(text, OURS)).toEqual(["tally -e '1 +'\ntally -e '1 + 1'\n"]);
    expect(read(text, OURS).claims).toMatchObject([
      { text: 'tally: error: unexpected end\n', line: 1 },
      { text: '2\n', line: 2 },
    ]);
  });

  it.each([
    ["another's tool", '', lines, { repository: 'acme/ledger' }],
    ["the tool's own log", '', ['tally: error: unexpected end', "tally -e '1 +'"], OURS],
    ['what is marked as output', 'output', lines, OURS],
  ])('is not made of %s', (_, tag, text, options) => {
    expect(outline(report('To reproduce:', block(tag, ...text)), options)[0]).not.toMatch(/^bash/);
  });
});

it.each(['model.wasm', 'Untitled.ipynb', 'paper.tex'])(
  'leaves out a command that reads %s, which is not shown',
  (file) => {
    expect(outline(session(`$ tally check --fix ${file}`, 'Found 1 error.'), OURS)).toEqual([LACKS_FILE]);
  },
);

it('writes out a file in a language that does not run, for the tool that reads it', () => {
  const text = report('`paper.tex`:', block('latex', '\\section{A}'), block('console', '$ tally words paper.tex', '2'));
  expect(read(text, OURS).files[0]).toEqual({ path: 'paper.tex', text: '\\section{A}\n' });
});
