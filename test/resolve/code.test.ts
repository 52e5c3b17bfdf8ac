import { describe, expect, it } from 'vitest';
import { resolve } from '../../src/resolve/resolve';
import { DEFAULT_SETTINGS } from '../../src/settings/settings';
import { block, claimLines, md, report } from '../read/outline';

const command = { options: { limits: {} }, args: [], passed: [] };
const under = (body, lookups = {}, text = '/run', typed = undefined) =>
  resolve({ command, text, rights: 'write', typed }, { body, ...lookups }, DEFAULT_SETTINGS);
const codeAndClaims = async (...given) => {
  const { request, reading } = await under(...given);
  return [request.files.map(({ text }) => text), claimLines(reading.claims)];
};
const [PYTHON, NODE] = [{ repositoryLanguage: 'Python' }, { repositoryLanguage: 'JavaScript' }];

describe('with no block', () => {
  it.each([
    '`tally.half(5)` returns `3` instead of `2`.',
    'I expect\n\n`tally.half(5)`\n\nto give\n\n`2`\n\nbut I get\n\n`3`',
    'I expect\n\n```python\ntally.half(5)\n```\n\nto give `2`, but I get `3`',
    'tally.half(5) gives 3, but should be 2',
  ])('runs the call in %j', async (body) => {
    const [code, claims] = await codeAndClaims(body, PYTHON);
    expect([code, claims.sort()]).toEqual([['tally.half(5)\n'], ['0:1 actual value 3', '0:1 expected value 2']]);
  });

  it('runs paragraphs of Python, and not the lines of the traceback beneath', async () => {
    const code = [
      'from tally import half',
      '',
      'def twice(n):',
      '    m = half(n)',
      '',
      '    return half(m)',
      'twice(0)',
    ];
    const traceback = [
      'Traceback (most recent call last):',
      '  File "a.py", line 2',
      '    total = add(n)',
      'KeyError: 0',
    ];
    expect(await codeAndClaims(md('This goes wrong (sometimes):', ...code, '', ...traceback), PYTHON)).toEqual([
      [md(...code)],
      [': actual error KeyError: 0'],
    ]);
  });

  it('runs paragraphs of JavaScript, with the calls that sentences make of their names', async () => {
    const body = md('Try:', 'const sheet = tally({', '  rows: [] })', '', '`sheet.sum()` returns `NaN`.');
    expect(await codeAndClaims(body, NODE)).toEqual([
      [md('const sheet = tally({', '  rows: [] })', 'sheet.sum();')],
      ['0:3 actual value NaN'],
    ]);
  });

  it('replays a session, which Markdown takes for a quote', async () => {
    expect(await codeAndClaims(md('See:', '', '>>> half(5)', '3'))).toEqual([
      ['half(5)\n'],
      ['0:1 actual transcript 3'],
    ]);
  });

  it('runs a call beside blocks that hold no code', async () => {
    const body = md('`half("a")` raises `TypeError`.', block('', 'tally 1.2.0', 'python 3.12.1'));
    expect((await codeAndClaims(body, PYTHON))[0]).toEqual(['half("a")\n']);
  });

  it.each([
    ['Please add `half(5)`.', PYTHON],
    ['`half()` returns `None` for odd numbers.', PYTHON],
    ['Set\n\nstrict = True\n\nand wait (a while).', PYTHON],
    ['<!--\nhalf(5)\n-->\n> half(5)', PYTHON],
    ['[a]: # "\nhalf(5)\n"\n\nSee <a title="\nhalf(6)\n">this</a> and [that](b "\nhalf(7)\n").', PYTHON],
    ['See <a title="`half(5)` returns `3`">this</a>.', PYTHON],
    ['`half(5)` returns `3`.', { repositoryLanguage: 'Go' }],
  ])('runs nothing of %j', (body, lookups) => expect(under(body, lookups)).rejects.toMatchObject({ code: 'no-code' }));

  it('runs no part of code that goes on past what is looked at', () =>
    expect(under('half(5)\n'.repeat(450), PYTHON)).rejects.toMatchObject({ code: 'no-code' }));

  it("suggests the repository's language", async () => {
    await expect(under('It is wrong.', { repositoryLanguage: 'Go' })).rejects.toThrow(/such as `go`/);
    await expect(under(report(block('', 'no idea')), NODE)).rejects.toThrow('`/run javascript --block 1`');
  });
});

describe('a reproduction behind a link', () => {
  it.each([
    'See https://codesandbox.io/s/abc.',
    '[Playground](https://www.typescriptlang.org/play?#code/abc)',
    md('To reproduce, clone https://github.com/kim/tally-bug', block('', 'KeyError: 1')),
  ])('is asked for: %j', (body) =>
    expect(under(body)).rejects.toMatchObject({
      code: 'only-link',
      message: expect.stringContaining('Paste its code'),
    }),
  );

  it('is not any link, and does not stop the code beside it', async () => {
    await expect(under('As in https://github.com/kim/ledger')).rejects.toMatchObject({ code: 'no-code' });
    expect((await under(md('https://gist.github.com/kim/1', block('py', 'print(1)')))).request.steps).toHaveLength(1);
  });
});

it("takes the title for the thread's own code, and a file's first heading for its title", async () => {
  const [code, title] = [block('python', 'half(0)'), 'KeyError in half()'];
  const inFile = resolve({ command, text: md(`# ${title}`, code), rights: 'file' }, {}, DEFAULT_SETTINGS);
  const all = await Promise.all([under(code, { title }), inFile, under(code, { title }, md('/run', code))]);
  expect(all.map(({ reading }) => claimLines(reading.claims))).toEqual([
    [': actual error KeyError'],
    [': actual error KeyError'],
    [],
  ]);
});

it("runs in the report's time zone, unless `--tz` names another", async () => {
  const body = md(block('js', 'console.log(new Date(0).getHours())'), '- Time zone: Asia/Tokyo');
  const all = await Promise.all([under(body), under(body, {}, '/run', { limits: {}, timeZone: 'Europe/Paris' })]);
  expect(all.map(({ request }) => request.timeZone)).toEqual(['Asia/Tokyo', 'Europe/Paris']);
});

it('hands on the code that does not run, but no workaround', async () => {
  const body = report(
    block('python skip', 'a = 1'),
    'The source is',
    block('python', 'def half(self):', '    return 1'),
    'Run:',
    block('python', 'print(1)'),
    'My workaround:',
    block('python', 'round(2.5)'),
  );
  expect((await under(body)).unusedCode).toMatchObject([
    { number: 2, language: 'python', text: 'def half(self):\n    return 1\n' },
  ]);
});
