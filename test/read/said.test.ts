// What a report says of single statements: in transcripts, comments, sentences and its title.
import { describe, expect, it } from 'vitest';
import { block, codeOf, md, outline, read, report, said } from './outline';

describe('a transcript', () => {
  it('has a claim for each statement that shows something', () => {
    const lines = [
      '>>> a = [1,',
      '... 2]',
      '>>> len(a)',
      '2',
      '>>> a[2]',
      'Traceback (most recent call last):',
      'IndexError: no',
    ];
    expect(said(report(block('', ...lines)))).toEqual([
      '0:3 actual transcript 2',
      '0:4 actual error Traceback (most recent call last):\nIndexError: no',
    ]);
  });

  it.each([
    [['>>> half(5)', '3  # should be 2']],
    [['>>> half(5)', '3 <--- expected 2']],
    [['>>> half(5)  # should be 2', '3']],
    [['>>> half(5)', '3', '', 'The answer here should be 2']],
  ])('takes the remark off %j, and reads it', (lines) => {
    expect(said(report(block('', ...lines)))).toEqual(['0:1 actual transcript 3', '0:1 expected value 2']);
  });

  it.each([
    ['>>> tag()', "'a  # b'"],
    ['>>> print(source())', '# made by hand'],
  ])('keeps what only looks like a remark: %s %s', (...lines) => {
    expect(said(report(block('', ...lines)))).toEqual([`0:1 actual transcript ${lines[1]}`]);
  });

  it("reads a notebook's cell whose later lines have no prompt", () => {
    expect(codeOf(report(block('', 'In [1]: a = 1', '        a + 1', 'Out[1]: 2')))).toEqual(['a = 1\na + 1\n']);
  });

  it('takes what is expected of a statement from another block, a block of output or a sentence', () => {
    const seen = block('', '>>> n = 5', '>>> half(n)', '3');
    for (const wish of [md('Expected:', block('', '2')), 'I expected `2`.', 'instead of `2`.']) {
      expect(said(report(seen, wish))).toEqual(['0:2 actual transcript 3', '0:2 expected value 2']);
    }
    const again = md('It should be:', block('', '>>> half(n)', '2'));
    expect(said(report(seen, again))).toEqual(['0:2 actual transcript 3', '0:2 expected transcript 2']);
  });

  it('does not guess which of several statements an expectation is about', () => {
    const seen = block('', '>>> half(4)', '2', '>>> half(5)', '3');
    expect(said(report(seen, 'I expected `2`.'))).toHaveLength(2);
    expect(said(report(seen, '`half(5)` should return `2`.')).at(-1)).toBe('0:2 expected value 2');
  });

  it('keeps the failure of a statement that is also shown on a version where it gave a value', () => {
    const text = report('1.0:', block('', '>>> half(0)', '0'), '1.1:', block('', '>>> half(0)', 'KeyError: 0'));
    expect(said(text)).toEqual(['0:1 expected transcript 0', '0:1 actual error KeyError: 0']);
  });
});

describe('comments', () => {
  it.each(['**Expected behavior**\n\nFor example:', '### Expected', '### 预期结果'])(
    'on the same statements under "%s" run once, with both claims',
    (title) => {
      const [seen, wanted] = ['3', '2'].map((value) => block('js', 'half(4) //=> 2', `half(5) //=> ${value}`));
      const text = report('### Actual behavior', seen, title, wanted);
      expect(outline(text)).toEqual(['javascript', 'what was expected']);
      expect(said(text)).toEqual(['0:1 actual value 2', '0:2 actual value 3', '0:2 expected value 2']);
    },
  );

  it('take their side from a comment above them', () => {
    const lines = [
      '// Expected',
      'half(5); // 2',
      '',
      '// Actual',
      'half(5); // 3',
      '',
      '// this works',
      'half(4); // 2',
    ];
    expect(said(report(block('js', ...lines)))).toEqual(['0:5 expected value 2', '0:5 actual value 3']);
  });

  it.each(['> 3', '=> 3', '<· 3', '3'])('are made of "%s" beneath JavaScript', (value) => {
    const text = report(block('js', 'const n = 5', 'half(n)', value));
    const comment = value === '3' ? '// > 3' : `// ${value}`;
    expect([codeOf(text), said(text)]).toEqual([[md('const n = 5', 'half(n)', comment)], ['0:2 actual value 3']]);
  });

  it('claim nothing of the version that the reporter ran', () => {
    expect(said(report(block('python', "tally.__version__  # '1.2.0'", 'half(5)  # 3')))).toEqual([
      '0:2 actual value 3',
    ]);
  });

  it('count lines in the file, with any definitions above', () => {
    const text = report(
      block('js', 'function half(n) {', '  return n / 2;', '}'),
      'Then:',
      block('js', 'half(5); // 3'),
    );
    expect(said(text)).toEqual(['0:4 actual value 3']);
  });

  it('under the words of the documents are what those promise', () => {
    expect(said(report('The README says:', block('js', 'half(5) //=> 2')))).toEqual(['0:1 expected value 2']);
  });
});

it.each([
  ['', 'But this fails:', ['half(4)'], ['half(0)']],
  ['', 'But this gives an error:', ['from tally import half', 'half(4)'], ['half(0)']],
  ['python', 'But this fails:', ['Sheet([1]).sum()'], ['Sheet([]).sum()']],
  ['js', '### Actual behavior', ['console.log(half(4));'], ['half(0);']],
])('runs what works and what does not: %j, "%s"', (tag, label, works, fails) => {
  const text = report('This works:', block(tag, ...works), label, block(tag, ...fails));
  expect(codeOf(text, { repositoryLanguage: 'Python' })).toEqual([md(...works), md(...fails)]);
});

it('makes no claim of what is said to work, which would be the same after a fix', () => {
  const text = report('This works:', block('js', 'half(4) // 2'), 'But this does not:', block('js', 'half(5) // 3'));
  expect(said(text)).toEqual(['1:1 actual value 3']);
});

describe('a sentence', () => {
  const program = block('python', 'import tally', 'print(tally.half(5))');
  const BOTH = ['0:2 actual value 7', '0:2 expected value 3'];

  it.each([
    ['I get `7` but expected `3`.', BOTH],
    ['This prints 7 instead of 3.', BOTH],
    ['It is `7` instead of `3`.', BOTH],
    ['The function `half` gives `7`, but it should give `3`.', BOTH],
    ['`tally.half(5)` returns `7`. It should return `3`.', BOTH],
    ['**Actual:** `7`\n**Expected:** `3`', BOTH],
    ['### Actual result\n\n7\n\n### Expected result\n\n`3`', BOTH],
    ['### Expected behavior\n\nIt returns `3`.', ['0:2 expected value 3']],
    ['It raises `ZeroDivisionError`.', ['0: actual error ZeroDivisionError']],
    ['This fails with `KeyError: 5`, sadly.', ['0: actual error KeyError: 5']],
    ['The error `no half of 5` is thrown.', ['0: actual error no half of 5']],
    ['> ValueError: odd. Use round()', ['0: actual error ValueError: odd. Use round()']],
    ['It throws an error.', ['0: actual error']],
    ['It hangs.', ['0: actual error KeyboardInterrupt']],
    ['It segfaults.', ['0: actual error Segmentation fault']],
    ['It should raise ValueError.', ['0:2 expected error ValueError']],
  ])('%j', (words, claims) => expect(said(report(program, words))).toEqual(claims));

  it.each([
    'It should not raise `ValueError`.',
    'It used to return `3`.',
    'It could return `None` one day.',
    'In the other library it gives `3`.',
    '`tally.half(6)` returns `3` instead of `4`.',
    'It returns `3`, as expected.',
    'It returns 2 different results.',
    'It should return a `Fraction`.',
    'I used `half` instead of `third`.',
    'It prints 1 on 2.3, and 2 since.',
    'It should work without error.',
    'It fails with `strict`.',
    '**Expected behavior:** [What you expect to happen]',
    '> It returns `3`.',
    '<!-- It returns `3`. -->',
    'File "a.py", line 3\nreturn half(n)',
  ])('%j claims nothing', (words) => expect(said(report(program, words))).toEqual([]));

  it('may name the variable that the code ends by assigning', () => {
    const text = report(
      block('js', 'const sheet = load();', 'const n = half(5);'),
      '`n` is `7`, but it should be `3`.',
    );
    expect(said(text)).toEqual(BOTH);
  });

  it('gives way to a block that shows the same', () => {
    const text = report(program, 'It raises `KeyError`:', block('', 'KeyError: 5'));
    expect(said(text)).toEqual([': actual error KeyError: 5']);
  });

  it('is about the block that it introduces or follows', () => {
    const [first, second] = ['4', '5'].map((n) => block('js', `console.log(half(${n}));`));
    expect(said(report(first, 'prints `1`.', '', 'And this prints `7`:', second))).toEqual([
      '0:1 actual value 1',
      '1:1 actual value 7',
    ]);
  });

  it('means a signal by a crash in C, and any error elsewhere', () => {
    const texts = [block('c', 'int main() { return half(5); }'), program].map((code) => report(code, 'It crashes.'));
    expect(texts.flatMap((text) => said(text))).toEqual(['0: actual error Segmentation fault', '0: actual error']);
  });

  it.each([
    ['KeyError in half()', [': actual error KeyError']],
    ['half raises `KeyError` for odd numbers', [': actual error KeyError']],
    ['half(5) returns 7 instead of 3', BOTH],
    ['Raise ValueError for odd numbers', []],
    ['No ValueError for odd numbers', []],
    ['half() is slow', []],
  ])('may be the title %j', (title, claims) => expect(said(report(program), { title })).toEqual(claims));

  it('outweighs the title', () => {
    expect(said(report(program, 'It prints `7`.'), { title: 'KeyError in half()' })).toEqual([BOTH[0]]);
  });
});

describe('code that checks itself', () => {
  const checked = (text) => [read(text).steps[0].tests, said(text)];
  const TEST = ['0: expected test'];

  it.each([
    ['python', ['def test_half():', '    assert half(5) == 2']],
    ['python', ['class Half(unittest.TestCase):', '    def test_odd(self):', '        self.assertEqual(half(5), 2)']],
    ['js', ["it('halves', () => {", '  expect(half(5)).toBe(2);', '});']],
    ['js', ["test('halves', () => {", '  assert(half(5) === 2);', '});']],
    ['ts', ['expect(half(5)).toEqual(2);']],
    ['go', ['func TestHalf(t *testing.T) {', '\tif Half(5) != 2 {', '\t\tt.Fatal("odd")', '\t}', '}']],
  ])('is run as %s tests: %j', (tag, lines) => expect(checked(report(block(tag, ...lines)))).toEqual([true, TEST]));

  it.each([
    ['python', ['assert half(5) == 2']],
    ['python', ['def test_half():', '    assert half(5) == 2', 'test_half()']],
    ['js', ['assert.equal(half(5), 2);']],
    ['java', ['@Test', 'public void halves() {', '  assertEquals(2, Tally.half(5));', '}']],
  ])('is a %s program that should pass: %j', (tag, lines) => {
    expect(checked(report(block(tag, ...lines)))).toEqual([undefined, TEST]);
  });

  it('claims nothing by a test with no assertion, or by the word in a string', () => {
    expect(checked(report(block('python', 'def test_half():', '    print(half(5))')))).toEqual([true, []]);
    expect(checked(report(block('python', 'print("assert x")')))).toEqual([undefined, []]);
  });

  const MESSAGE = "Argument of type 'string' is not assignable to parameter of type 'number'.";

  it.each([
    [[block('ts', 'half("5");'), block('', `error TS2345: ${MESSAGE}`)], `: actual error error TS2345: ${MESSAGE}`],
    [[block('', `const n = half("5"); // ${MESSAGE}`)], `0:1 actual error ${MESSAGE}`],
    [[block('ts', 'half("5");'), 'That does not compile.'], ': actual error'],
  ])('has its types checked when a type error is claimed (%#)', (parts, claim) => {
    const text = report(...parts);
    expect([read(text).steps, said(text)]).toMatchObject([[{ language: 'typescript', types: true }], [claim]]);
  });

  it('and not for an error at run time', () => {
    expect(read(report(block('ts', 'half(null);'), 'It throws a `TypeError`.')).steps[0].types).toBeUndefined();
  });
});
