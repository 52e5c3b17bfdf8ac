import { describe, expect, it } from 'vitest';
import { block, codeOf, outline, read, report } from './outline';

const program = block('python', 'print(input())');
/** Those that blocks show. */
const claims = (text, options) =>
  read(text, options)
    .claims.filter(({ from }) => from === undefined)
    .map(({ stance, kind, text: shown, step }) => [stance, kind, shown.trim(), step].join(' ').trim());

describe('actual and expected', () => {
  it.each([
    'Output:',
    '**Actual result**',
    '### What happened?',
    'This prints',
    'I expected five, but got:',
    'Instead I see',
    'On 3.9:',
    'Unexpected result:',
    'The output is not what I expected:',
    'I did not expect this output:',
    'Output (expected 3):',
    'This prints the following, but it should be 3:',
    'When I run this, I get the following output.',
    'Instead of the expected sum I saw this:',
    'It works as expected and prints:',
    'It should never print:',
    'It ought not to print:',
    "It isn't supposed to give:",
    '### Current behaviour\n\nOn my laptop:',
    '',
  ])('"%s" shows what was seen', (label) => {
    expect(claims(report(program, label, block('', '4')))).toEqual(['actual output 4']);
  });

  it.each([
    'Expected:',
    '### What did you expect to see?',
    'It should print',
    'It prints 4, but it should be:',
    'It prints 2, but it should have printed:',
    'Output (expected behavior):',
    'Expected output, which I saw on 3.9:',
    'Output before the upgrade (correct):',
    'Expected output (Python 3.9):',
    'But I expected this output instead:',
    'It prints 4. I would expect:',
    'instead of',
    '### Expected behaviour\n\nOutput:',
    'Desired output',
  ])('"%s" shows what was wanted', (label) => {
    expect(claims(report(program, label, block('text', '5')))).toEqual(['expected output 5']);
  });

  it('takes an output tag at its word, with the label for its side', () => {
    expect(claims(program + block('output', 'print(1)'))).toEqual(['actual output print(1)']);
    expect(claims(report(program, 'Expected', block('output', '1')))).toEqual(['expected output 1']);
  });

  it('takes code under an output title as output', () => {
    expect(outline(report(program, 'Output:', block('python', 'Point(x=1)')))).toEqual(['python', 'output']);
    expect(outline(report(program, 'It returns the following value, as expected:', block('', 'Point(x=1)')))).toEqual([
      'python',
      'output',
    ]);
  });

  it('replays the session that was seen, and claims the one that was wanted', () => {
    const text = report('### Expected', block('', '>>> 1 + 1', '3'), '### Actual', block('', '>>> 1 + 1', '2'));
    expect(claims(text)).toEqual(['expected transcript 3 0', 'actual transcript 2 0']);
    expect(read(text).steps).toHaveLength(1);
  });

  const launch = (output) => block('console', '$ python sum.py', output);
  const sum = ['`sum.py`:', block('python', 'print(2 + 2)')];

  it.each([
    'It should be:',
    'It should also be:',
    'It should instead print:',
    'It should have printed:',
    'It should really have been:',
    'This should produce:',
    'It ought to show:',
    'It is supposed to give:',
  ])('"%s" leads to a session that was wanted', (label) => {
    expect(claims(report(...sum, 'I get:', launch('4'), label, launch('5')))).toEqual([
      'actual output 4',
      'expected output 5 0',
    ]);
    expect(claims(report(block('', '>>> 2 + 2', '4'), label, block('', '>>> 2 + 2', '5')))).toEqual([
      'actual transcript 4 0',
      'expected transcript 5 0',
    ]);
  });

  it('keeps every result of one launch when the one that was seen comes last', () => {
    const text = report(...sum, 'Expected:', launch('5'), 'Also expected:', launch('6'), 'Actual:', launch('4'));
    expect(claims(text, { blocks: [1, 2, 3, 4] })).toEqual([
      'expected output 5',
      'expected output 6',
      'actual output 4',
    ]);
  });

  it.each([
    'It should fail on zero',
    'It should not be like this:',
    'It should never print:',
    'It is not supposed to give:',
  ])('"%s" does not make a session a wish', (label) => {
    expect(claims(report(label, block('', '>>> f(0)', '1'), 'as here', block('', '>>> g(0)')))).toEqual([
      'actual transcript 1 0',
    ]);
  });

  it('makes no claim of versions, logs or the words of a field', () => {
    const others = [
      'Output of `pip --version`:',
      block('', 'pip 24.0'),
      '### Logs',
      block('', '12:00:01 started'),
      '### Expected behaviour',
      block('shell', 'It should not crash at all.'),
    ];
    expect(read(report(program, ...others)).claims).toEqual([]);
  });
});

describe('errors', () => {
  const traceback = ['Traceback (most recent call last):', '  File "a.py", line 1', 'EOFError: none'];

  it('are claims wherever they stand', () => {
    expect(read(report(block('', ...traceback), 'from', program)).claims).toMatchObject([
      { kind: 'error', stance: 'actual', block: 1 },
    ]);
  });

  it.each([
    ['python', 'print(input())', traceback],
    ['', 'print(input())', ['-'.repeat(30), 'EOFError    Traceback (most recent call last)', 'EOFError: none']],
    ['js', 'null.a;', ['Uncaught TypeError: Cannot read properties of null']],
    ['ruby', 'Integer("a")', ["a.rb:1:in 'Integer': invalid value (ArgumentError)"]],
  ])('are parted from the %s code above them', (tag, code, error) => {
    const text = report(block(tag, code, '', ...error));
    expect(codeOf(text)).toEqual([`${code}\n`]);
    expect(read(text).claims).toMatchObject([{ kind: 'error', text: expect.stringContaining(error.at(-1)) }]);
  });

  it('so is titled output', () => {
    expect(claims(report(block('python', 'print(2)', '', 'Output:', '2')))).toEqual(['actual output 2']);
  });
});

describe('the step that a claim is about', () => {
  const other = block('python', 'print(2)');

  it('is the nearest above it', () => {
    expect(claims(report(program, 'gives', block('', '1'), 'and', other, 'gives', block('', '2')))).toEqual([
      'actual output 1 0',
      'actual output 2 1',
    ]);
  });

  it('is the whole run when the blocks are one program in pieces', () => {
    expect(claims(program + other + block('output', '1'))).toEqual(['actual output 1']);
  });

  it('is none when its program did not run', () => {
    const text = report(program, 'gives', block('', '1'), 'and', other, 'gives', block('', '2'));
    expect(claims(text, { blocks: [3] })).toEqual(['actual output 2']);
  });
});

describe('stdin', () => {
  it.each(['Input:', '**Sample input 1**', 'With this input', 'and this on stdin:'])(
    'is the block under "%s"',
    (label) => {
      expect(read(report(program, label, block('', 'print(1)'))).steps).toMatchObject([{ stdin: 'print(1)\n' }]);
    },
  );

  it("is not a formatter's input", () => {
    expect(outline(report('Input:', block('js', 'console.log(1)')))).toEqual(['javascript']);
  });

  it('may come first, and may be empty', () => {
    expect(read(block('stdin', 'a') + program).steps).toMatchObject([{ stdin: 'a\n' }]);
    expect(read(`${program}\`\`\`stdin\n\`\`\``).steps).toMatchObject([{ stdin: '' }]);
  });

  it('makes a case of each block, all of one file, each with its own output', () => {
    const text = program + block('stdin', 'a') + block('output', 'A') + block('stdin', 'b') + block('output', 'B');
    expect(read(text)).toMatchObject({
      files: [{ path: 'main.py' }],
      steps: [
        { stdin: 'a\n', file: 'main.py' },
        { stdin: 'b\n', file: 'main.py' },
      ],
    });
    expect(claims(text)).toEqual(['actual output A 0', 'actual output B 1']);
  });
});
