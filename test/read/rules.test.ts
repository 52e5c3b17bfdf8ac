import { describe, expect, it } from 'vitest';
import { block, codeOf, outline, read, report } from './outline';

const FRAGMENT = 'a fragment';
const DATA = 'data or configuration';
const OWN_STATE = 'a command whose input the report does not show';
const PROGRAM = block('python', 'import heapq', 'print(heapq.nlargest(1, [3]))');

describe('code that is not a program, though it imports or prints', () => {
  it.each([
    [
      'My config:',
      'js',
      ["const path = require('path');", 'module.exports = merge(base, { root: path.sep });', 'warn(base);'],
      DATA,
    ],
    ['In my config I have', 'lua', ["local lsp = require('lsp')", "vim.keymap.set('n', 'gd', lsp.jump)"], DATA],
    ['It fails here', 'js', ['if (', '  ready &&', '  count > limit', ') {'], 'an excerpt of other code'],
    ['We have', 'js', ["import React from 'react';", 'export const Tag = () => <b>{labelText}</b>;'], FRAGMENT],
    ['It runs', 'sql', ['SELECT total FROM invoices WHERE paid = 0;'], FRAGMENT],
    ['To reproduce:', 'php', ['<?php', 'declare(strict_types=1);', 'class Job {', '}'], FRAGMENT],
    ['It says', 'python', ['Warning here: option strict removed soon(2.19)'], 'prose'],
    ['Then', 'php', ['<?php', '$sheet = ...;', 'echo $sheet->title();'], 'code with parts left out'],
    [
      'This test fails:',
      'java',
      ['@Override', 'public void sums(int n) {', '  assertEquals(1, n);', '}'],
      'an excerpt of other code',
    ],
  ])('is left out after "%s"', (label, tag, lines, reason) => {
    expect(outline(report(label, block(tag, ...lines)))).toEqual([reason]);
    expect(outline(report(label, block(tag, ...lines)), { blocks: [1] })).not.toEqual([reason]);
  });

  it('is still written when it is a named file, and is never the entry', () => {
    const settings = block('python', 'import os', 'TIMEOUT = int(os.sep == "/")');
    const { files, steps } = read(report('`settings.py`:', settings, 'and', PROGRAM));
    expect(files.map(({ path }) => path)).toContain('settings.py');
    expect(steps.map(({ file }) => file)).toEqual(['main.py']);
  });
});

describe('beside a program', () => {
  it.each([
    ['Versions', block('python', 'import heapq', 'print(heapq.__version__)'), 'version information'],
    ['On Linux', block('', 'array([1, 2,', '       3], dtype=int32)'), 'a log'],
    ['The server says', block('', 'GET path=/a status=500 took=3ms user=none'), 'a log'],
    ['In CI', block('python', 'def test_a():', '    x = 1', '    y = 2', '    z = f(x, y)', '>   assert z'), 'a log'],
    ['Get it with', block('bash', 'python -c "import heapq; print(heapq.__version__)"'), 'version information'],
  ])('what stands after "%s" does not run', (label, other, reason) => {
    expect(outline(report(PROGRAM, label, other))).toEqual(['python', reason]);
  });

  it('plain blocks all run, in any language', () => {
    const steps = ['First', block('bash', 'echo 1 > n.txt'), 'then', block('python', 'n = 2'), 'then', PROGRAM];
    expect(outline(report(...steps, 'and', block('python', 'print(n)'), 'and', block('js', 'console.log(3)')))).toEqual(
      ['bash', 'python', 'python', 'python', 'javascript'],
    );
  });
});

describe('the blocks of one story all run', () => {
  it.each(['This fails:', 'But this gives an error:', 'This prints 2:', 'Print the result:', 'Now check the output:'])(
    'when the second is labelled "%s"',
    (label) => {
      const text = report(
        'This works:',
        block('js', 'console.log(1 / 2);'),
        label,
        block('js', 'console.log(1n / 0n);'),
      );
      expect(outline(text)).toEqual(['javascript', 'javascript']);
    },
  );

  it.each([
    ['Set the zone:', ['os.environ["TZ"] = "Asia/Tokyo"']],
    ['Change this setting:', ['decimal.getcontext().prec = 2']],
    ['This creates the folder:', ['os.mkdir("a")']],
    ['With a hook', ['@atexit.register', 'def leave():', '    os.sync()']],
  ])('when one only changes what is there: %s', (label, lines) => {
    const [first, last] = [block('python', 'import atexit, decimal, os'), block('python', 'print(os.listdir())')];
    expect(outline(report(first, label, block('python', ...lines), 'Then:', last))).toEqual(Array(3).fill('python'));
  });
});

it.each([
  ['This raises IndexError (line 2):', 'python', ['x = [1]', 'x[3]'], 'python'],
  ['It would be nice if this did not crash:', 'python', ['int("1_000.0")'], 'python'],
  ['The comparison is wrong.', 'python', ['import sys', 'print(sys.version_info > (3, 9))'], 'python'],
  ['I call it like this:', 'js', ['const day = parseDay("2020-02-30");', 'isValid(day);'], 'javascript'],
  ['To reproduce:', 'js', ['[10, 9, 1].sort()'], 'javascript'],
  ['In the REPL:', '', ['> 0.1 + 0.2', '0.3', '> typeof null', "'object'"], 'javascript transcript'],
  ['With gcc:', '', ['int main() {', '  int *p = 0;', '  return *p;', '}'], 'c'],
  ['Wrong:', 'sql', ['SELECT 1 IS DISTINCT FROM NULL, extract(year FROM now);'], 'sql'],
  ['Wrong:', 'perl', ['print qq{hello big wide world\\n};'], 'perl'],
  ['Steps:', 'bash', ['git init t', 'cd t', 'git config user.email a@example.com'], 'bash'],
  ['It stops early.', 'bash', ['echo "Starting..."', 'u=https://example.com/a', 'echo "${u##*/}"'], 'bash'],
  ['Wrong base.', 'console', ['$ basename a/b/', 'b'], 'bash transcript'],
])('runs the only program after "%s": %s %j', (label, tag, lines, part) => {
  expect(outline(report(label, block(tag, ...lines)))).toEqual([part]);
});

it('runs a print of the version when that is the reproduction', () => {
  expect(outline(report('To reproduce:', block('python', 'import calc', 'print(calc.__version__)')))).toEqual([
    'python',
  ]);
});

describe('commands', () => {
  it('run when they are a tagged script, as in a tutorial', () => {
    const steps = [['calc add 1 1'], ['git status --short', 'echo done'], ['find . -name "*.tmp" | wc -l']];
    for (const lines of steps) expect(outline(report('In my shell:', block('bash', ...lines)))).toEqual(['bash']);
    const after = report(block('python', 'open("a.txt", "w").write("1")'), 'Then:', block('bash', 'wc -l a.txt'));
    expect(outline(after)).toEqual(['python', 'bash']);
  });

  it('may reach a host when the run has a network', () => {
    const text = report(block('bash', 'curl -sS https://example.com'));
    expect([outline(text), outline(text, { online: true })]).toEqual([
      ['commands for a server or the network'],
      ['bash'],
    ]);
  });

  it.each([
    [['$ curl -I https://example.com/a', 'HTTP/2 200'], 'commands for a server or the network'],
    [['$ calc load redis://sums/all', 'Error: no'], 'commands for a server or the network'],
    [['$ calc deploy --all', 'Error: no'], OWN_STATE],
    [['$ git rebase main'], OWN_STATE],
    [['$ calc push --app <APP> --dry-run'], 'a placeholder'],
    [['$ calc list --open', '3 sums'], OWN_STATE],
  ])('%j are left out of a story, and run for whoever asks', (lines, reason) => {
    expect(outline(report(block('', ...lines)))).toEqual([reason]);
    expect(outline(report(block('', ...lines), '/run'))).toEqual(['bash transcript']);
  });

  it.each([
    ['', ["$ echo '1 + 1' | calc --exact", '3']],
    ['', ["% calc '1 + x' <<< 'x=1'", '3']],
    ['', ["$ calc -e '1 + 1'", '3']],
    ['To reproduce:', ['$ calc add 1 1', '3']],
  ])('%s %j bring their input, and run', (label, lines) => {
    expect(outline(report(label, block('', ...lines)))).toEqual(['bash transcript']);
  });

  it('run when asking for the version is what fails', () => {
    const lines = ['$ calc --version', 'Traceback (most recent call last):', 'KeyError: 1'];
    expect(outline(report('To reproduce:', block('', ...lines)))).toEqual(['bash transcript']);
  });

  it('run beside a program when they write their own input', () => {
    const lines = ['$ echo "1 + 1" > sum.txt', '$ calc sum.txt', '3'];
    expect(outline(report(PROGRAM, 'The tool agrees:', block('', ...lines)))).toEqual(['python', 'bash transcript']);
  });

  it("are found under the tag of the project's language", () => {
    const command = block('ruby', 'calc new demo --quiet');
    expect(outline(report('### Steps to reproduce', command))).toEqual(['bash']);
  });

  it.each([
    ['yaml', ['jobs:', '  - a'], 'plan.yml'],
    ['jsx', ['function Tag() {', '  return <b>{labelText}</b>;', '}'], 'tag.jsx'],
  ])('get the %s block above as the file that they name', (tag, lines, name) => {
    const { files, steps } = read(report('Given', block(tag, ...lines), 'I run', block('sh', `lint --fix ${name}`)));
    expect(files).toContainEqual({ path: name, text: `${lines.join('\n')}\n` });
    expect(steps).toMatchObject([{ language: 'sh' }]);
  });

  it.each([
    ['if tag in TAGS and rows[0] < 0:'],
    ['nvim --clean', ':lua print(require("a").b())'],
    ['localhost | SUCCESS => {', '  "msg": "hi"', '}'],
    ['> lscpu', 'CPU(s): 4'],
  ])('are not made of %j', (...lines) =>
    expect(() => read(report('To reproduce:', block('', ...lines)))).toThrow(/nothing ran/),
  );
});

describe('more ways to write a program', () => {
  it.each([
    ['PyPy', '', ['>>>> 1 + 1', '2'], {}, 'python', '1 + 1\n'],
    ['a short prompt', 'python', ['>> len("ab")', '2'], {}, 'python', 'len("ab")\n'],
    ['PsySH', '', ['> strlen("ab");', '= 2'], { repositoryLanguage: 'PHP' }, 'php', 'strlen("ab");\n'],
    ['a numbered prompt', '', ['[12] $ echo "a" | wc -c', '2'], {}, 'bash', 'echo "a" | wc -c\n'],
    ['a prompt with no folder', '', ['[kim@box]$ echo "a" | wc -c', '2'], {}, 'bash', 'echo "a" | wc -c\n'],
    ['zsh in a folder', '', ['/tmp/demo % echo "a" | wc -c', '2'], {}, 'bash', 'echo "a" | wc -c\n'],
  ])('%s', (_, tag, lines, options, language, code) => {
    const { steps, files, claims } = read(report(block(tag, ...lines)), options);
    expect([steps[0].language, files[0].text, claims[0].text]).toEqual([language, code, '2\n']);
  });

  it("takes Python for Python under the tag of the project's language", () => {
    expect(outline(report(block('c', 'class A:', '    pass', 'print(A())')))).toEqual(['python']);
  });

  it('parts a table from the print above it, and nothing that could be code', () => {
    const code = ['import table', 'print(table.of(1))'];
    const text = report(block('python', ...code, '  n  m', '0  1  2'));
    expect([codeOf(text), read(text).claims[0].text]).toEqual([[`${code.join('\n')}\n`], '  n  m\n0  1  2\n']);
    for (const last of ['table', 'table if 1 else 2', '# 1 2'])
      expect(codeOf(report(block('python', ...code, last)))).toEqual([`${[...code, last].join('\n')}\n`]);
  });

  it("keeps only the last name of a path on the reporter's machine in the info string", () => {
    expect(read(report(block('python:/usr/lib/app/tool.py', 'print(1)'))).files[0].path).toBe('tool.py');
  });
});
