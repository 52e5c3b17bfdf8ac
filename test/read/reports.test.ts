import { expect, it } from 'vitest';
import { cli, folderWith, receiptFor, run } from '../support/cli';
import { block, md, report } from './outline';

it.each([
  [
    'an issue form with CRLF',
    md(
      '### Version',
      '',
      block('text', 'Python 3.12.1'),
      '### Code',
      '',
      block('shell', 'import math', 'print(math.isqrt(99))'),
      '### Logs',
      '',
      block('shell', 'Error: none'),
    ).replaceAll('\n', '\r\n'),
    '9\n',
  ],
  [
    'a Python session',
    report(block('', 'In [1]: xs = [', '   ...: 1]', 'In [2]: xs * 2', 'Out[2]: [1, 1]')),
    '[1, 1]\n',
  ],
  ['a node session', report(block('js', '> [2, 10].sort()', '[ 10, 2 ]')), '[ 10, 2 ]\n'],
  [
    'a shell session that shows its file',
    report(block('console', '$ cat n.txt', 'b', 'a', '$ sort n.txt', 'a', 'b')),
    'a\nb\n',
  ],
  [
    'files and a launch line',
    report(
      '`lib/greet.py`',
      block('py', 'word = "hi"'),
      '`go.py`',
      block('py', 'import sys', 'from lib.greet import word', 'print(word, sys.argv[1])'),
      'Run',
      block('', 'python go.py you'),
    ),
    'hi you\n',
  ],
  [
    'cases',
    report(block('py', 'print(input() * 2)'), 'Input 1', block('', 'a'), 'Input 2', block('', 'b')),
    'aa\nbb\n',
  ],
])('runs %s', async (_, text, stdout) => {
  const { runs } = await receiptFor(text, ['--no-witness']);
  expect(runs[0]).toMatchObject({ status: 'ok', stdout: { text: stdout } });
});

it('runs nothing of a report with no program, and lists its blocks', async () => {
  const input = report(
    block('bash', 'touch made', 'touch: cannot touch made: Permission denied'),
    block('diff', '-a', '+b'),
  );
  const { status, stdout, stderr } = await cli(['run', '-', '--yes'], { input });
  expect([status, stdout]).toEqual([125, '']);
  expect(stderr).toMatch(/--block 1[^]*touch made[^]*a diff/);
});

it("knows a project's language and name from its checkout, and keeps the name out of the request", async () => {
  const files = { 'lib/a.rb': '', 'lib/b.rb': '', 'tool.py': '', '.github/echo-sandbox.yml': 'project: {}\n' };
  const cwd = folderWith(files);
  await run('sh', ['-c', 'git init -q && git add . && git remote add origin git@example.test:acme/ninja.git'], { cwd });
  await run('git', ['-c', 'user.name=a', '-c', 'user.email=a@example.test', 'commit', '-qm', 'a'], { cwd });
  const input = report(
    block('', 'total = add(1, 2)', 'show(total)'),
    'Then:',
    block('', '$ ninja -e "1 + 1" main.rb', '3'),
  );
  const { request } = JSON.parse((await cli(['run', '-', '--dry-run', '--json', '--yes'], { input, cwd })).stdout);
  expect(request.files.map(({ path }) => path)).toEqual(['main.rb', 'main.sh']);
  expect(JSON.stringify(request)).not.toContain('acme');
});

it.each([
  ['a value in a comment', report(block('js', '[9, 10].sort(); // gives [10, 9], should be [9, 10]'))],
  ['a call in a sentence', 'In Python, `int("1.0")` raises `ValueError`.'],
  ['the stated time zone', report(block('js', 'new Date(0).getHours(); // gives 9'), '- Time zone: Asia/Tokyo')],
])('reproduces %s', async (_, text) => {
  expect((await receiptFor(text, ['--no-witness'])).answer.result).toBe('reproduces');
});
