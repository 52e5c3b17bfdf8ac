// Reports as people write them, from the text to the answer.
import { afterAll, describe, expect, test } from 'vitest';
import { assess } from '../../src/answer/answer';
import { plainText } from '../../src/render/format/document';
import { answerLine } from '../../src/render/reply/answer';
import { settings } from '../project/support';
import { block, report, said } from '../read/outline';
import { reading, receipt, run } from '../render/receipts';
import { cli, fence, receiptFor } from '../support/cli';
import { makeRepo, removeRepos } from '../support/repos';

afterAll(removeRepos);

const python = (...lines) => block('python', ...lines);

describe('the claims', () => {
  test.each([
    [
      ['I get `7` but expected `3` from this:', python('add(1, 2)')],
      ['actual value 7', 'expected value 3'],
    ],
    [['Please support this:', block('', '>>> half(3)', '1.5')], ['expected transcript 1.5']],
    [[python('mean([])'), 'with `KeyError: no items`'], ['actual error KeyError: no items']],
    [
      [python('print(add(1, 2))  # 3'), 'This prints `7` instead.'],
      ['expected value 3', 'actual value 7'],
    ],
    [
      [python('>>> add(1, 2)', '3'), 'But I get 7.'],
      ['expected transcript 3', 'actual value 7'],
    ],
    [[python('>>> add(1, 2)', '7'), 'But I get 7.'], ['actual transcript 7']],
    [[python('>>> add(1, 2)', '7'), 'But I get 3 with floats.'], ['actual transcript 7']],
    [
      [block('js', '> const n = 1', 'undefined', '> add(n, 2)', '7'), 'I expected `3`.'],
      ['actual transcript 7', 'expected value 3'],
    ],
    [[block('js', 'console.log(add(1, 2)) // 3 expected')], ['expected value 3']],
    [[block('js', 'console.log(list()) // length should be 3')], []],
    [[block('js', 'console.log(list().length) // length should be 3')], ['expected value 3']],
    [[block('js', 'console.log(box) // box.items should be [1]')], []],
    [[block('js', 'console.log(list())'), '### Expected behavior', 'The length should be 3.'], []],
    [[python('def go():', '    total = add(1, 2)  # should be 3', '    print("done")', 'go()')], []],
    [[python('assert ready()', 'print(add(1, 2))')], []],
    [[python('def test_sum():', '    assert add(1, 2) == 7'), 'This test passes, which is the bug.'], []],
    [['# ValueError not raised for a negative width', python('check(-1)')], []],
    [
      [
        block(
          'js',
          'const n = 1',
          '// should print 3',
          'console.log(add(n, 2))',
          '// should print 1',
          'console.log(n)',
        ),
      ],
      ['expected value 3', 'expected value 1'],
    ],
    [[python('def go():', '    add(1, 2)  # should be 3', '    print("done")', 'go()')], []],
    [[python('print(mean([]))'), 'It should raise `ValueError` or return 0.'], []],
    [[python('print(mean([]))'), '### Expected behavior', block('shell', 'No error')], []],
  ])('of %j', (parts, claims) => {
    expect(said(report(...parts)).map((claim) => claim.replace(/^\S+ /, ''))).toEqual(claims);
  });
});

/** One run of the code for each output. */
function ran(code, claims, ...outputs) {
  const made = receipt({ runs: outputs.map((stdout) => run({ stdout })), reading: reading({ claims }) });
  return { ...made, request: { ...made.request, files: [{ path: 'main.py', text: code }] } };
}

describe('the answer', () => {
  const catching = 'try:\n    f()\nexcept Exception as e:\n    print("failed:", e)\n';
  const raises = (text) => ({ stance: 'actual', kind: 'error', text, from: 'prose' });
  const wants = (text) => ({ stance: 'expected', kind: 'value', text, from: 'comment' });

  test.each([
    [catching, raises('ZeroDivisionError: division by zero'), 'failed: division by zero\n', 'reproduces'],
    [catching, raises('ZeroDivisionError: division by zero'), '0\n', 'does-not-reproduce'],
    [catching, raises('ZeroDivisionError'), 'failed: division by zero\n', 'cannot-tell'],
    ['print(f())', raises('ZeroDivisionError'), '0\n', 'does-not-reproduce'],
    ['print(f())', wants('3'), 'the sum is 3\n', 'cannot-tell'],
    ['print(f())', wants('3'), 'the sum is 7\n', 'reproduces'],
    ['print(f())', wants('1.50'), '1.5\n', 'cannot-tell'],
    ['print(f())', wants('10'), '100\n', 'reproduces'],
    ['print(f())', wants('a b'), 'a  b\n', 'cannot-tell'],
    ['print(f())', wants('[a b]'), '[a  b]\n', 'does-not-reproduce'],
  ])('for %j, which claims %j and prints %j', (code, claim, stdout, result) => {
    expect(assess(ran(code, [claim], stdout)).result).toBe(result);
  });

  test('is not "unchanged" where the fault may be in another printer', () => {
    const claim = { stance: 'actual', kind: 'output', text: '√x' };
    expect(assess(ran('print(f())', [claim], 'sqrt(x)\n', 'sqrt(x)\n')).result).toBe('cannot-tell');
  });

  test('names the line of a long output that changed', () => {
    const claim = { stance: 'expected', kind: 'output', text: 'a\nright' };
    const first = answerLine(ran('print(f())', [claim], 'a\nwrong\n', 'a\nright\n'), { surface: 'terminal' });
    expect(plainText(first)).toMatch(/gave wrong .*now gives right, as expected/);
  });
});

test.concurrent.each([
  [7, 'reproduces'],
  [3, 'does-not-reproduce'],
])('`console.assert` is an assertion: %i', async (sum, result) => {
  const { answer } = await receiptFor(fence('js', `console.assert(${sum} === 3, 'bad sum')`), ['--no-witness']);
  expect(answer.result).toBe(result);
});

test.concurrent('a commit that gives another wrong value is not the fix', async () => {
  const { shas, folder } = makeRepo(
    [7, 5, 3, '1 + 2'].map((value) => ({
      files: { ...settings(), 'pyproject.toml': '[project]\nname = "calc"\n', 'calc.py': `n = ${value}\n` },
    })),
  );
  const { stdout } = await cli(['run', '-', '--yes', '--json', '--no-witness', '--bisect', `${shas[0]}..${shas[3]}`], {
    input: fence('python', 'import calc\nprint(calc.n)  # 7, should be 3'),
    cwd: folder,
  });
  expect(JSON.parse(stdout)).toMatchObject({ answer: { result: 'fixed' }, bisect: { commit: shas[2] } });
});
