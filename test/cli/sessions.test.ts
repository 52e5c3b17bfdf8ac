// Sessions as reporters paste and annotate them, from the report's text to the answer.
import { describe, expect, test } from 'vitest';
import { fence, receiptFor } from '../support/cli';

const resultFor = async (text, ...flags) => (await receiptFor(text, ['--no-witness', ...flags])).answer.result;
const resultOf = (lines) => resultFor(`To reproduce:\n\n${fence('', lines.join('\n'))}`);

// In each, `VALUE` is 6 when the bug is there.
const SESSIONS = {
  'another version of a module': ['>>> import json', '>>> json.__version__', "'0.9.1'", '>>> 2 * 3', 'VALUE'],
  "another version of node's": ['> process.version', "'v4.1.0'", '> 2 * 3', 'VALUE'],
  'a comment between statements': ['>>> 1', '1', '', '# and now the product', '>>> 2 * 3', 'VALUE'],
  'a line that points': ['> 2 * 3', 'VALUE', '^-- too small'],
  'an arrow in the statement': ['>>> 2 * 3  <--- this one', 'VALUE'],
  'values that are marked': ['import math', 'math.ceil(5.5)', '>> VALUE', 'math.floor(1.5)', '>> 1'],
  'dots for the frames': ['>>> raise ValueError(2 * 3)', '...', 'ValueError: VALUE'],
  "IPython's class": ['In [1]: type(1)', 'Out[1]: int', '', 'In [2]: 2 * 3', 'Out[2]: VALUE'],
  "IPython's long values": ['In [1]: dict(a=1, b=2 * 3)', 'Out[1]:', "{'a': 1,", " 'b': VALUE}"],
  "a command of node's prompt": ['> console.log(2 * 3)', 'VALUE', '> .save sum.js'],
};

describe.concurrent.each(Object.entries(SESSIONS))('%s', (_, lines) => {
  const showing = (value) => lines.map((line) => line.replace('VALUE', value));
  test('is no difference', async () => expect(await resultOf(showing('6'))).toBe('reproduces'));
  test('hides none', async () => expect(await resultOf(showing('7'))).not.toBe('reproduces'));
});

test.concurrent.each([
  ['a version that is all there is', ['>>> import json', '>>> json.__version__', "'0.9.1'"]],
  ['a version that nothing asks for', ['>>> "1.2." + "3"', "'1.2.4'", '>>> 1', '1']],
  ['one of two', ['>>> import json', '>>> json.__version__', "'0.9.1'", '>>> "1.2." + "3"', "'1.2.4'", '>>> 1', '1']],
  ['a version that is the subject', ['>>> import json', '>>> json.__version__', "'0.9.1'", '>>> len("version")', '7']],
  ['a sentence that the program printed', ['>>> print(1)', '1', '', 'Falling back to the slow way', '>>> 2', '2']],
  ['a comment that the program printed', ['>>> print("x = 1")', '# generated', 'x = 1']],
  ['a comment that is the symptom', ['>>> 1', '1', '>>> x = 2', '', '# hangs here', '>>> 3', '3']],
  ["an error of a prompt's command", ['> console.log(1)', '1', '> .save a.js', 'Uncaught TypeError: no']],
])('%s still counts', async (_, lines) => expect(await resultOf(lines)).not.toBe('reproduces'));

test.concurrent('an interrupt stands for a hang, and for nothing else', async () => {
  const resultWith = (code) =>
    resultFor(
      ['It hangs:', fence('python', code), 'Output:', fence('', 'started\n^C')].join('\n\n'),
      '--timeout',
      '1s',
    );
  expect(await resultWith('import time\nprint("started", flush=True)\ntime.sleep(30)')).toBe('reproduces');
  expect(await resultWith('print("started")')).toBe('does-not-reproduce');
});
