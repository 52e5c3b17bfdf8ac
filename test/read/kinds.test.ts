import { describe, expect, it } from 'vitest';
import { block, codeOf, md, outline, read, refusalOf, report } from './outline';

const TALLY = { repository: 'acme/tally' };
const STORY =
  'Since the last release the sums come out wrong, on every machine that was tried, and the error is the same each ' +
  'time. Nothing else was changed between the two runs, and the older release is fine.';
const story = (...parts) => md(STORY, '', ...parts);

describe("the project's own tool", () => {
  it.each([
    ['python', 'total = 1', 'sums.py'],
    ['yaml', 'total: 1', 'sums.yml'],
  ])('is given the %s block that its command names', (tag, line, path) => {
    const text = story(block(tag, line), '### Command used', '', block('shell', `tally ${path}`));
    expect(codeOf(text, TALLY).at(-1)).toBe(`tally ${path}\n`);
    expect(read(text, TALLY).files).toContainEqual({ path, text: `${line}\n` });
  });

  it('is given a block that stands beneath its command, or that holds only comments', () => {
    const [input, command] = [block('python', '# TODO: sum'), block('console', '$ tally sums.py', 'sums.py:1: todo')];
    for (const text of [story(input, 'Then:', command), story(command, 'The file is:', input)])
      expect(read(text, TALLY).files).toContainEqual({ path: 'sums.py', text: '# TODO: sum\n' });
  });

  it.each([
    ['My workflow, in case it matters:', 'on: push'],
    ['The file is:', '<paste your plan here>'],
  ])('is not given what stands under "%s"', (label, line) => {
    const text = story(block('console', '$ tally plan.yml', 'Error: no plan'), label, block('yaml', line));
    expect(refusalOf(text, TALLY).blocks.map(({ part }) => part)).toEqual(['none', 'none']);
  });

  it('is given a shell script to check', () => {
    const text = story(block('sh', '#!/bin/sh', 'echo $1'), '### Command used', '', block('sh', 'tally a.sh'));
    expect(codeOf(text, TALLY).at(-1)).toBe('tally a.sh\n');
    expect(read(text, TALLY).files).toContainEqual({ path: 'a.sh', text: '#!/bin/sh\necho $1\n' });
  });

  it('finds the files of the report by itself', () => {
    const files = ['`conf.py`:', block('python', 'import os', 'print(os.sep)')];
    const text = story(
      '### To reproduce',
      '',
      ...files,
      'Use the following command:',
      block('console', '$ tally --all _out', '/'),
    );
    expect(codeOf(text, TALLY)).toEqual(['tally --all _out\n']);
    expect(outline(text, { repository: 'acme/ledger' }).at(-1)).toBe('commands beside the program');
  });

  it('is known with a version in its name', () => {
    const text = story(block('console', '$ jt-1.6 --sum 1 1', '3'));
    const parts = ['acme/jt', 'acme/ledger'].flatMap((repository) => outline(text, { repository }));
    expect(parts).toEqual(['bash transcript', "a command that does not seem to be this project's"]);
  });

  it('is no step of a build in its own repository', () => {
    const text = report('To reproduce:', block('console', '$ ninja -t targets', 'ninja: error: no file'));
    expect(outline(text, { repository: 'acme/ninja' })).toEqual(['bash transcript']);
    expect(outline(text, TALLY)).toEqual(["steps for the reporter's machine"]);
  });

  it("starts a session at zsh's prompt", () => {
    const text = report(
      'To reproduce:',
      block('', '% tally create book', '% cd book', '% echo 1 > a', '% tally sum a'),
    );
    expect(codeOf(text, TALLY)).toEqual(['tally create book\ncd book\necho 1 > a\ntally sum a\n']);
  });

  it('makes the folder that it is told to create', () => {
    const session = block('console', '$ tally create /tmp/book', '$ cd /tmp/book', '$ tally sum', 'Error: no');
    expect(outline(story('To reproduce:', session), TALLY)).toEqual(['bash transcript']);
  });

  it("runs though its traceback shows the reporter's home", () => {
    const lines = ['Traceback (most recent call last):', '  File "/home/kim/tally/__init__.py", line 1', 'KeyError: 1'];
    expect(outline(story(block('', "$ python -c 'import tally'", ...lines)), TALLY)).toEqual(['bash transcript']);
  });
});

it.each([
  ['git clone first second', 'bash'],
  ['git clone --bare first second', 'bash'],
  ['git clone https://example.com/first second', "steps for the reporter's machine"],
  ['git clone example.com/first second', "steps for the reporter's machine"],
  ['git submodule update --init', "steps for the reporter's machine"],
])('tells a local clone from a download: %s', (line, part) => {
  expect(outline(report('To reproduce:', block('bash', 'git init first', line, 'ls second')))).toEqual([part]);
});

it.each([
  [['$ vim -u NONE', ':set wrap'], 'needs someone at a terminal'],
  [['$ cat /etc/tally/pool.conf', 'port = 1'], 'needs a file that the report does not show'],
  [['$ ./tally --pool pool.example.org:3333', 'no answer'], 'commands for a server or the network'],
])('leaves %j out of a story, and runs it when it is chosen', (lines, reason) => {
  const text = story(block(lines[0].startsWith('$') ? '' : 'bash', ...lines));
  expect(outline(text, TALLY)).toEqual([reason]);
  expect(read(text, { ...TALLY, blocks: [1] }).steps).toHaveLength(1);
});

it('runs an editor that is told to work by itself', () => {
  const text = story('To reproduce:', block('bash', "nvim --headless -c 'echo 1 + 1' +q"));
  expect(outline(text, { repository: 'acme/neovim' })).toEqual(['bash']);
});

it.each([
  ['a shader', ['#version 150', 'in vec4 place;', 'void main() {', '  gl_Position = place;', '}']],
  ["a debugger's listing", ['[1, 3] in sums.rb', '     1| require "tally"', '=>   2| puts sum(1)', '     3| exit']],
])('does not take %s for code of ours', (_, lines) => {
  expect(() => read(report('To reproduce:', block('', ...lines)))).toThrow(/nothing ran/);
});

it.each([
  ['java', ['catch (Exception e) {', '  log.warn("no sum");', '}']],
  ['rust', ['Err(e) => {', '    warn!("no sum");', '}']],
])('knows a later branch of %s for an excerpt', (tag, lines) => {
  expect(outline(story('It fails in:', block(tag, ...lines)))).toEqual(['an excerpt of other code']);
});

it('keeps what fails to compile beside what does not', () => {
  const failing = block('rust', 'mod sums { fn add() {} }', 'use sums::add;');
  const error = block('', 'error[E0603]: function `add` is private');
  const text = story('This fails to compile:', failing, error, 'This does not:', block('rust', 'fn main() {}'));
  expect(outline(text)).toEqual(['rust', 'error', 'rust']);
});

it.each([
  ['java', ['Tally tally = new Tally();', 'tally.add(new java.math.BigDecimal("1"));'], 'java'],
  ['', ['#version 2', 'print(round(2.5))'], 'python'],
  ['', ['require "tally"', 'puts Tally.new.say'], 'ruby'],
  ['', [':001 > 1 + 1', ' => 3'], 'ruby transcript'],
  ['', ['echo a = 1 > a.js', 'node --use-strict a.js'], 'bash'],
])('reads %s %j', (tag, lines, part) => {
  expect(outline(story('For example:', block(tag, ...lines)), TALLY)).toEqual([part]);
});

it.each([
  ['My code looks like this:', 'ruby', ['puts -7 / 2'], '', 'ruby'],
  ['My code looks like this:', 'python', ['print(round(2.5))'], 'That would be 3.', 'python'],
  ['It looks like this:', '', ['print(round(2.5))'], '', 'python'],
  ['I am using version 2.3.', 'js', ['await new Promise(() => {});'], '', 'javascript'],
  ['I am using version 2.3.', '', ['print(round(2.5))'], 'Any help would be appreciated.', 'python'],
  ['My app looks like this:', '', ['>>> 0.1 + 0.2', '0.3'], 'That would break it.', 'python transcript'],
  ['I need to sort, e.g.', '', ['use strict;', 'my @n = sort qw(10 9);', 'print "@n";'], '', 'perl'],
  ['Our application has', 'php', ['echo json_decode($argv[0]);'], 'It would help to warn.', 'php'],
  ['My data is like this:', 'sql', ['CREATE TABLE t(a);', 'SELECT * FROM t;'], 'It would help to warn.', 'sql'],
  ['To reproduce it, run', 'sh', ['pip install tally', 'tally --width 0'], '', 'sh'],
])('is not put off by everyday words: %j %s %j %j', (before, tag, lines, after, part) => {
  expect(outline(story(before, block(tag, ...lines), after), TALLY)).toEqual([part]);
});

it.each([
  ['', ['print("mode is raw; ok")'], 'python'],
  ['', ['console.log(1); // b is copy constructed; a stays'], 'javascript'],
  ['ruby', ['GC.compact'], 'ruby'],
  ['ruby', ['[1, nil].sum'], 'ruby'],
  ['python', ['print(', '  1|', '  2)'], 'python'],
  ['js', ['> tally instanceof Function', 'true'], 'javascript transcript'],
  ['sh', ['echo /var/log | cut -d/ -f2'], 'sh'],
  ['', ['mkdir -p t/data/x', 'find t'], 'bash'],
  ['sh', ['PYTHONPATH="." tally --list'], 'sh'],
  ['sh', ['XPATH="//a"', 'echo "$XPATH"'], 'sh'],
  ['bash', ['shopt -s expand_aliases', "alias hi='echo hi'", 'hi'], 'bash'],
  ['sh', ['tally --locate main.rs:42'], 'sh'],
  ['sh', ['sha256sum /dev/null'], 'sh'],
  ['sh', ["grep -E '(a{9}){9}' /dev/null"], 'sh'],
])('runs what only resembles something else: %s %j', (tag, lines, part) => {
  expect(outline(report(block(tag, ...lines)), TALLY)).toEqual([part]);
});

it.each([
  ['>>>_round(2.5)', 'round(2.5)'],
  ['In_[1]:_round(2.5)', 'round(2.5)'],
  ['>_Math.round(2.5)', 'Math.round(2.5)'],
  ['$_seq 2', 'seq 2'],
])('knows the prompt of %s with a non-breaking space', (line, code) => {
  expect(codeOf(report(block('', line.replaceAll('_', '\xa0'), '2')))).toEqual([`${code}\n`]);
});

it.each([
  ['shell', '$_tally update --all', 'Error: no remote'],
  ['matlab', '>>>_round(2.5)', '2'],
  ['ruby', '>>_2.5.round', '=>_3'],
  ['', 'irb(main):001>_2.5.round', '=>_3'],
  ['php', '>_round(2.5)', '=_3.0'],
])('reads a %s session with non-breaking spaces as one with plain ones: %s', (tag, ...lines) => {
  const [plain, unbroken] = [' ', '\xa0'].map((space) => read(block(tag, ...lines).replaceAll('_', space)));
  expect(plain.steps).toHaveLength(1);
  expect([unbroken.files, unbroken.claims]).toEqual([plain.files, plain.claims]);
});

describe("commands for the reporter's machine", () => {
  it.each([
    ['It was started so:', 'sh', ['#!/bin/sh', 'cd /opt/tally', './bin/tallyd --config /home/me/tally.conf']],
    ['Mount the share', '', ['sshfs box:/srv ./mnt --read-only']],
    ['Then:', 'bash', ['ids=$(docker ps -q)', 'for id in $ids; do docker rm $id; done']],
  ])('are left out: %s %s %j', (label, tag, lines) => {
    expect(refusalOf(story(label, block(tag, ...lines)), TALLY).blocks).toMatchObject([{ part: 'none' }]);
  });

  it.each([
    ['Create a file and count its lines:', ['echo a > a.txt', 'wc -l a.txt']],
    ['Start with this:', ['echo $((7 / 2))']],
    ['To reproduce:', ['#!/bin/sh', 'cd /opt', 'ls "$1"']],
    ['Then:', ['#!/bin/bash', 'time sleep 0.1', 'echo done']],
  ])('are told from a script that needs nothing: %s %j', (label, lines) => {
    expect(codeOf(story(label, block('bash', ...lines)), TALLY)).toEqual([md(...lines)]);
  });
});

it.each([
  ['', 'C#', ['CREATE TABLE t (a);', 'INSERT INTO t VALUES (1);', 'SELECT a FROM t;'], 'sql'],
  ['', 'Ruby', ['p /a+/.match("baa")'], 'ruby'],
  ['ruby', 'Ruby', ['"ab" =~ /(b)/', 'p [$1, $0, $stdout]'], 'ruby'],
  ['rust', 'Rust', ['macro_rules! two_of { ($a:expr) => { $a * 2 } }', 'println!("{}", two_of!(1));'], 'rust'],
])('runs a block tagged "%s" in a %s project: %j', (tag, repositoryLanguage, lines, part) => {
  expect(outline(story(block(tag, ...lines)), { repositoryLanguage })).toEqual([part]);
});

it('runs a cited line that stands by itself', () => {
  const text = story('The line', block('python', 'print(round(2.5))'), 'prints:', block('', '2'));
  expect(outline(text)).toEqual(['python', 'output']);
});
