import { existsSync, lstatSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { fence, folderWith } from '../support/cli';
import { LIBRARIES, makeRepo, removeRepos } from '../support/repos';
import { check, example, expectResults } from './support';

afterAll(removeRepos);

const TRACEBACK = 'Traceback (most recent call last):\n  ...';

describe('programs', () => {
  test('are held to their stdout and their exit code', () =>
    expectResults([
      [example('sh', 'echo a; echo warning >&2', 'a'), 'passed'],
      [example('sh', 'echo a', 'b'), 'The output differs'],
      [example('sh', 'echo a; exit 3', 'a'), 'It exited with 3'],
      [fence('sh run', 'echo anything'), 'passed'],
      [fence('bash run', 'kill -SEGV $$'), 'A signal ended it'],
      [fence('sh skip', 'false'), 'skipped'],
      [fence('sh fails', 'false'), 'passed'],
      [fence('sh fails', 'true'), 'marked `fails`, but it exited with 0'],
      [example('sh fails', 'echo a; echo b >&2; false', 'a'), 'passed'],
      [example('sh fails', 'echo a; echo b >&2; false', 'a\nb'), 'passed'],
      [example('sh fails', 'echo a; echo b >&2; false', 'a\nc'), 'The output differs'],
      [example('python', 'print(1); {}[2]', `1\n${TRACEBACK}\nKeyError: 2`), 'passed'],
      [example('python', 'print(1); {}[2]', `1\n${TRACEBACK}\nKeyError: 3`), 'The output differs'],
      [example('c fails', 'int main() { return x; }', '...\n[..]undeclared[..]\n...'), 'passed'],
      [fence('c run', 'int main() { return x; }'), 'It does not compile'],
      [example('sh', 'seq 400000', '1\n...'), 'over 1 MiB'],
      [example('sh', 'cat #' + 'x'.repeat(2 ** 20), ''), '1 MiB at most'],
    ]));

  test('get a fresh sandbox each, unless they continue', () =>
    expectResults([
      [fence('sh run', 'touch left /tmp/left ~/left'), 'passed'],
      [example('sh', 'ls . /tmp ~ | grep -c left; touch made', '0'), 'passed'],
      [fence('python continue', 'import os; names = os.listdir(); assert "made" in names'), 'passed'],
      [fence('python fails continue', 'x = 1; 1 / 0'), 'passed'],
      [example('python continue', 'print(x, "made" in names)', '1 True'), 'passed'],
      [fence('python run', 'x'), 'It exited with 1'],
    ]));

  test('that continue keep the names of JavaScript and TypeScript, and the state of a shell', () =>
    expectResults([
      [example('js', 'let n = 1; const next = () => ++n; setTimeout(() => console.log("late"), 20)', 'late'), 'passed'],
      [
        example('ts continue', 'import { sep } from "path"; const m: number = next(); console.log(n, sep)', '2 /'),
        'passed',
      ],
      [fence('js continue', '> m + n\n4'), 'passed'],
      [fence('bash continue', 'mkdir d && cd $_; a=(1 "2 3"); f() { echo "$1"; }; trap : EXIT'), 'passed'],
      [example('js continue', 'const m = 7; console.log(m, next())', '7 3'), 'passed'],
      [fence('console continue', '$ f "${a[1]}"; basename $PWD\n2 3\nd'), 'passed'],
      [fence('sh run', 'cd /tmp; a=1'), 'passed'],
      [example('sh continue', 'echo $a $PWD', '1 /tmp'), 'passed'],
      [`<!--\n${fence('python run', 'rate = 3')}-->\n`, 'passed'],
      [example('python continue', 'import asyncio\nprint(await asyncio.sleep(0, rate))\nrate', '3'), 'passed'],
    ]));

  test('in a shell fail with any command, unless they handle that or show their output', () =>
    expectResults([
      [fence('bash run', 'false\necho done'), 'A command in it failed'],
      [fence('bash run', 'ls --nope | wc -l'), 'A command in it failed'],
      [fence('sh run', 'false\necho done'), 'It exited with 1'],
      [
        fence('bash run', 'yes | head -1; false || true; grep x /dev/null | wc -l; ((i++)); echo warning >&2'),
        'passed',
      ],
      [fence('bash run', 'false; echo $?'), 'passed'],
      [example('bash', 'false; echo a', 'a'), 'passed'],
    ]));

  test("in Rust keep rustdoc's meaning", () =>
    expectResults([
      [
        fence(
          'rust,should_panic,edition2024',
          '#[derive(Debug)]\nstruct P;\n# let p = Some(P);\nif let Some(p) = p && true { panic!("{p:?}") }',
        ),
        'passed',
      ],
      [fence('rust,should_panic', 'nope();'), 'does not compile'],
      [fence('rust,compile_fail', 'panic!();'), 'but it compiles'],
      [fence('rust', 'assert_eq!(nope(), 1);'), 'unchecked'],
    ]));

  test('get their stdin and the named blocks above them', async () => {
    const { statuses } = await check(
      fence('python file=random.py', 'a fragment (') +
        fence('text file=data/a.txt', 'one') +
        example('sh', 'cat data/a.txt', 'one') +
        fence('text file=data/a.txt', 'two') +
        example('sh continue', 'cat data/a.txt', 'two') +
        example('python title="util.py"', 'word = "three"\nprint(__name__)', '__main__') +
        fence('python', 'import tempfile, util\nprint(util.word, input())') +
        fence('stdin', 'four') +
        fence('output', 'util\nthree four'),
    );
    expect(statuses).toEqual(['passed', 'passed', 'passed', 'passed']);
  });

  test('see nothing of the host', async () => {
    const cwd = folderWith({ canary: 'secret' });
    const page = example('sh', `cat ${cwd}/canary 2>/dev/null; echo "[$CANARY]"`, '[]');
    expect((await check(page, [], { env: { CANARY: 'secret' } })).statuses).toEqual(['passed']);
  });

  test("use the settings' languages, and a missing one fails only where it is used", async () => {
    const settings = 'languages:\n  python: { prelude: "x = 5" }\n  odd: { run: [no-such-tool, main.odd] }\n';
    const chain = fence('sh run', 'true') + fence('odd continue', '') + fence('sh continue', 'true');
    const { statuses, examples, status } = await check({
      '.github/echo-sandbox.yml': settings,
      'a.md': chain + example('python', 'print(x)', '5'),
    });
    expect([status, statuses]).toEqual([1, ['passed', 'failed', 'not-run', 'passed']]);
    expect(examples[1].mismatches[0].message).toMatch(/needs the command `no-such-tool`/);
  });
});

describe('transcripts', () => {
  test('after >>> share one interpreter and follow doctest', () =>
    expectResults([
      [fence('pycon', '>>> import math\n>>> def f(x):\n...     return x\n...'), 'passed'],
      [fence('sh run', 'true'), 'passed'],
      [fence('python', '>>> f(math.floor(2.5))\n2\n>>> _ + 1\n3'), 'passed'],
      [fence('', `>>> 1 / 0\n${TRACEBACK}\nZeroDivisionError: division by zero\n>>> f(1)\n1`), 'passed'],
      [fence('', `>>> 1\n${TRACEBACK}\nZeroDivisionError: division by zero`), 'The output differs'],
      [fence('', ">>> mat\nNameError: name 'mat' is not defined"), 'passed'],
      [fence('', '>>> 1 / 0\n...'), 'raised an error that is not shown'],
      [fence('', '>>> import no_such_module'), 'raised an error that is not shown'],
      [fence('', '>>> f(7)'), 'The output differs'],
      [fence('', '>>> f(7)\n7\n\nSome prose.\n>>> print("a\\n\\nb")\na\n\nb'), 'passed'],
      [fence('pycon run', '>>> f(7)'), 'passed'],
      [fence('', '>>> f = None  # doctest: +SKIP\nanything\n>>> f(1)\n1'), 'passed'],
      [fence('', '>>> print(1, 2, sep="\\n")\n...\n2'), 'passed'],
      [fence('', '>>> list(range(9))  # doctest: +ELLIPSIS\n[0, ..., 8]'), 'passed'],
      [`<!-- echo-sandbox: +ELLIPSIS -->\n${fence('', '>>> list(range(9))\n[0, ...]')}`, 'passed'],
      [fence('sh continue', 'printf 1 > made'), 'passed'],
      [fence('', '>>> f(open("made").read())\n\'1\''), 'passed'],
      [fence('text file=a.txt', 'old') + fence('', '>>> print(open("a.txt").read())\nold'), 'passed'],
      [fence('text file=a.txt', 'new') + fence('', '>>> print(f(open("a.txt").read()))\nnew'), 'passed'],
      [fence('perl continue', '1;'), 'passed'],
      [fence('ipython', 'In [1]: f(2)\nOut[1]: 2'), 'passed'],
    ]));

  test('in a shell show both streams, and keep their state within a block', () =>
    expectResults([
      [fence('console', '$ mkdir d; cd d; x=1\n$ echo $x; echo 2 >&2; basename $PWD\n1\n2\nd'), 'passed'],
      [fence('console', '$ echo 1; echo left out >&2\n1'), 'passed'],
      [fence('console', '$ ls --nope\n$ echo a\na'), 'It exited with 2, and its output differs'],
      [fence('console', '$ touch a\n$ ls\na\n\n# Now x\n$ echo "[$x]"\n[]'), 'passed'],
      [fence('console', '$ nope\nbash: nope: command not found\n$ false\n$ echo $?\n1'), 'passed'],
      [fence('console', '$ cat <<EOF\n> a\n> EOF\na'), 'passed'],
      [fence('console', '$ nope\nhello'), 'It exited with 127, and its output differs'],
      [fence('console', '$ echo a\na\n$ false'), 'It exited with 1'],
      [fence('console run', '$ false\n$ echo a'), 'It exited with 1'],
      [fence('console', '$ exit\n$ echo a\na'), 'The session ended before this statement'],
      [example('console', '$ echo a\n$ echo b', 'a\nb'), 'passed'],
    ]));

  test('in node and irb may leave out what its prompt adds', () =>
    expectResults([
      [fence('js', '> const a = 1\n> let b\nundefined\n> a + 1\n2'), 'passed'],
      [fence('js', '> throw new Error("no")\nUncaught Error: no\n    at REPL9:1:1\n> 1\n1'), 'passed'],
      [fence('js', '> 1\nundefined'), 'The output differs'],
      [fence('ruby', 'irb(main):001> puts 1\n1\nirb(main):002> nil\n=> nil\nirb(main):003> 2\n=> 2'), 'passed'],
      [fence('ruby', "irb(main):001> 1 / 0\n(irb):9:in `/': divided by 0 (ZeroDivisionError)"), 'passed'],
      [fence('js', '> nope\n1'), 'raised an error that is not shown'],
    ]));

  test('name the line of each statement that is wrong', async () => {
    const { examples } = await check(`# Title\n${fence('console', '$ echo a\na\n$ echo b\nc')}`);
    expect(examples).toMatchObject([
      { file: 'a.md', line: 2, mismatches: [{ line: 5, code: 'echo b', expected: 'c\n', actual: 'b\n' }] },
    ]);
  });
});

describe('limits', () => {
  test('give each example of a chain its own time, and blame only the one that hit them', async () => {
    const slow = fence('python continue', 'import time; time.sleep(1.4)');
    const page = slow.repeat(3) + fence('python fails', 'import time; time.sleep(60)') + slow + fence('sh run', 'yes');
    const { statuses, examples } = await check(page, ['--timeout', '4s', '--output', '64k', '--jobs', '3']);
    expect(statuses).toEqual(['passed', 'passed', 'passed', 'failed', 'not-run', 'failed']);
    expect(examples[3].mismatches[0].message).toMatch(/timeout limit of 4s/);
    expect(examples[4]).toMatchObject({ mismatches: [], note: expect.stringContaining('line 10') });
    expect(examples[5].mismatches[0].message).toMatch(/output limit of 64k/);
  });
});

describe('flaky examples', () => {
  test('are told from wrong ones, each with its own cause, and are never written', async () => {
    const page = (last) =>
      example('python', 'import time, uuid; print(time.time())', '[..]') +
      example('python continue', 'print(uuid.uuid4())', 'x') +
      example('sh', 'date +%s', '1') +
      example('sh', 'date +%N; echo new', `[..]\n${last}`);
    const { statuses, examples, status, cwd } = await check(page('old'), ['--update']);
    expect([status, statuses]).toEqual([1, ['passed', 'flaky', 'flaky', 'updated']]);
    expect(examples.map(({ causes }) => causes)).toEqual([undefined, ['randomness'], ['clock'], undefined]);
    expect(readFileSync(join(cwd, 'a.md'), 'utf8')).toBe(page('new'));
  });
});

describe('--update', () => {
  test('corrects the statements that repeat in a transcript where another does not', async () => {
    const page = (word) => fence('console', `$ echo new\n${word}\n$ date +%N\n0`);
    const { status, examples, cwd } = await check(page('old'), ['--update']);
    expect([status, examples[0].note]).toEqual([1, expect.stringMatching(/^Line 4 gave another result.*were updated/)]);
    expect(readFileSync(join(cwd, 'a.md'), 'utf8')).toBe(page('new'));
  });

  test('writes through a link, after which the page holds', async () => {
    const page = (a, b, c) =>
      `\ufeff- Step\n\n  ~~~sh\n  echo new\n  ~~~\n  Output:\n  ~~~\n  ${a}\n  ~~~\n> \`\`\`\n> >>> 1\n> ${b}\n> >>> {}[1]\n> Traceback (most recent call last):\n>   mine\n> KeyError: ${c}\n> \`\`\``.replaceAll(
        '\n',
        '\r\n',
      );
    const cwd = folderWith({ 'real/page.txt': page('old', 0, 0) });
    symlinkSync('real/page.txt', join(cwd, 'a.md'));
    expect(await check('', ['--update'], { cwd })).toMatchObject({ status: 0, statuses: ['updated', 'updated'] });
    expect(readFileSync(join(cwd, 'real/page.txt'), 'utf8')).toBe(page('new', 1, 1));
    expect(lstatSync(join(cwd, 'a.md')).isSymbolicLink()).toBe(true);
    expect(await check('', [], { cwd })).toMatchObject({ status: 0, statuses: ['passed', 'passed'] });
  });

  test('keeps UTF-16', async () => {
    const page = (shown) => Buffer.from(`\ufeff${example('sh', 'echo café', shown)}`, 'utf16le');
    const cwd = folderWith();
    writeFileSync(join(cwd, 'a.md'), page('old'));
    expect((await check('', ['--update'], { cwd })).statuses).toEqual(['updated']);
    expect(readFileSync(join(cwd, 'a.md'))).toEqual(page('café'));
  });

  test('never writes a new failure into a page, nor what follows from one', async () => {
    const page = [
      example('sh', 'echo b; false', 'a'),
      example('sh', 'nope | wc -l', '42'),
      fence('', '>>> nope\n1'),
      fence('', `>>> nope\n${TRACEBACK}\nValueError: no`),
      fence('console', '$ nope\nhello\n$ nope | head -1\n1.2\n$ echo "$(ls --nope)"\na'),
      fence('console', '$ (exit 6) | wc -l\n42'),
      example('bash', '(exit 6) | wc -l', '42'),
      example('sh', '(exit 6) | cat', '42'),
      fence('console', '$ cd build\n$ basename $PWD\nbuild'),
      fence('python run', 'items = []; items.append(1 / 0)'),
      example('python continue', 'print(items)', '[1]'),
    ].join('');
    const { status, statuses, cwd } = await check(page, ['--update']);
    expect([status, statuses]).toEqual([1, Array(11).fill('failed')]);
    expect(readFileSync(join(cwd, 'a.md'), 'utf8')).toBe(page);
  });
});

describe('a project', () => {
  const repoWith = (setup, page) =>
    makeRepo([
      {
        files: {
          '.github/echo-sandbox.yml': `project:\n  setup: ${setup}\n`,
          'a.md': page,
          ...LIBRARIES.python.files('1.0', '-'),
          'bin/built': '#!/bin/sh\ncat "$(dirname "$0")/../stamp"\n',
        },
      },
    ]);

  test('is the work tree as it stands, set up once and left untouched', async () => {
    const page =
      fence('', '>>> import calc\n>>> calc.add(2, 3)\n5') +
      example('sh', 'built', 'old').repeat(2) +
      example('python', 'import os; os.system("built")', 'old');
    const { folder } = repoWith('date +%N > stamp', page);
    const source = join(folder, 'src/calc/__init__.py');
    writeFileSync(source, readFileSync(source, 'utf8').replace('a - b', 'a + b'));
    const { statuses, examples } = await check('', [], { cwd: folder });
    expect(statuses).toEqual(['passed', 'failed', 'failed', 'failed']);
    const stamps = examples.slice(1).map(({ mismatches }) => mismatches[0].actual);
    expect([...new Set(stamps)]).toEqual([expect.stringMatching(/^\d+\n$/)]);
    expect(existsSync(join(folder, 'stamp'))).toBe(false);
  });

  test("whose setup fails is reported once, and is no example's failure", async () => {
    const { folder } = repoWith('echo no compiler; false', fence('sh fails', 'false').repeat(3));
    expect(await check('', [], { cwd: folder })).toMatchObject({
      status: 1,
      error: expect.stringContaining('setup failed'),
      setupLog: expect.stringContaining('no compiler'),
      statuses: ['not-run', 'not-run', 'not-run'],
    });
  });
});
