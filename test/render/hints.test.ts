import { expect, test } from 'vitest';
import { fence, shown } from '../support/cli';

const hintsIn = (text) => text.match(/(?<=Hint: ).*/g) ?? [];

test.each([
  ['curly quotes', fence('python', 'print(“hi”)'), 'curly quotes'],
  ['curly quotes in Ruby', fence('ruby', 'puts “hi”'), 'curly quotes'],
  ['a non-breaking space', fence('python', 'x\u00a0= 1'), 'non-breaking spaces'],
  ['a space of no width', fence('python', 'x = 1\n\u200b\nprint(x)'), 'characters of no width'],
  ['the end of input', fence('python', 'input()'), '`stdin`'],
  ['a missing Python package', fence('python', 'import absent_pkg.sub'), '`--with absent_pkg`'],
  ['a missing npm package', fence('js', "require('@absent/pkg/sub')"), '`--with @absent/pkg`'],
  [
    'a package that the report installs',
    fence('sh', 'pip install Absent==2') + fence('python', 'import absent'),
    '`--with Absent==2`',
  ],
  ['a missing Perl module', fence('perl', 'use Absent::Module;'), '`project.setup`'],
  ['a name that was never imported', fence('python', 'print(Symbol("x"))'), '`languages.python.prelude`'],
  ['a main function that nothing calls', fence('python', 'def main():\n    print(1)'), '`main()`'],
  [
    'a session that fails before it makes a name',
    fence('', '>>> import absent\n>>> n = 1 / 0\n>>> n'),
    '`--with absent`',
  ],
  ['a name that is made from itself', fence('python', 'import os\nrows = rows.copy()'), '`rows`'],
  ['the end of input in Ruby', fence('ruby', 'puts gets.chomp'), '`stdin`'],
  ['a constant that Ruby never loaded', fence('ruby', 'puts JSON.generate([1])'), '`languages.ruby.prelude`'],
  ['a class that Java never imported', fence('java', '@Test void sums() {}'), '`languages.java.prelude`'],
  ['a missing header', fence('c', '#include <absent/x.h>\nint main() {}'), '`project.setup`'],
  ["Composer's loader", fence('php', "require 'vendor/autoload.php';"), '`project.setup`'],
  ['a backend with a window', fence('python', `raise ImportError("Cannot load backend 'TkAgg'")`), 'no display'],
  [
    'the closed network, caught and printed',
    fence('js', "fetch('http://host.invalid').catch((error) => console.log(error))"),
    '`--net`',
  ],
  ['the closed network', fence('python', 'import socket\nsocket.getaddrinfo("host.invalid", 80)'), '`--net`'],
])('%s gets its hint, and no other', async (_, markdown, advice) => {
  expect(hintsIn(await shown(markdown))).toEqual([expect.stringContaining(advice)]);
});

test.each([
  ['curly quotes in a string', fence('python', 'raise ValueError("“hi”")')],
  ['a space of no width in a string', fence('js', 'JSON.parse("\u200b{}")')],
  ['a main function that takes arguments', fence('python', 'def main(argv):\n    print(argv)')],
  ['a missing file of its own', fence('js', "require('./absent')")],
  [
    'a test case that passes',
    fence(
      'python',
      'import unittest\nclass T(unittest.TestCase):\n    def test_a(self):\n        pass\nunittest.main()',
    ),
  ],
  ['a test that is called', fence('python', 'def test_sum():\n    assert 1 == 1\ntest_sum()')],
])('%s gets no hint', async (_, markdown) => {
  const text = await shown(markdown);
  expect(text).toMatch(/Exit \d/);
  expect(hintsIn(text)).toEqual([]);
});
