import { expect, it } from 'vitest';
import { parseTranscript } from '../../src/read/transcripts/transcript';
import { block, codeOf, outline, read, report } from './outline';

const turns = (lines, language) => {
  const { language: found, statements } = parseTranscript(`${lines.join('\n')}\n`, language);
  return [found, ...statements.map(({ code, output }) => [code, output])];
};

it.each([
  ['Python', ['>>> if 1:', '...     2', '...', '2', '>>>'], ['python', ['if 1:\n    2', '2\n']]],
  [
    'a paste with no later prompts',
    ['>>> xs = [', '  1,', ']', '>>> def f():', '    return 1', '>>> f()', '1'],
    ['python', ['xs = [\n  1,\n]', ''], ['def f():\n    return 1', ''], ['f()', '1\n']],
  ],
  ['output that is left out', ['>>> help(1)', '...'], ['python', ['help(1)', '...\n']]],
  [
    'a bracket that is never closed',
    ['>>> f(', '  File "<stdin>", line 1'],
    ['python', ['f(', '  File "<stdin>", line 1\n']],
  ],
  [
    'IPython',
    ['In [3]: a = 1', '   ...: a', 'Out[3]: ', '1', '', 'In [4]: a', 'Out[4]: 1'],
    ['python', ['a = 1\na', '1\n'], ['a', '1\n']],
  ],
  ['a session inside a shell', ['$ python3', 'Python 3.12.1', '>>> 1', '1'], ['python', ['1', '1\n']]],
  ['node', ['Welcome to Node.js v22.1.0.', '> [1,', '... 2]', '[ 1, 2 ]'], ['javascript', ['[1,\n2]', '[ 1, 2 ]\n']]],
  ['irb', ['irb(main):001:0> 1 + 1', '=> 2'], ['ruby', ['1 + 1', '2\n']]],
  ['sqlite', ['sqlite> select', '   ...> 1;', '1'], ['sql', ['select\n1;', '1\n']]],
  [
    'pasted SQL',
    ['sqlite> create table t (n);', 'select 1;', '1', 'sqlite> select', '2;', '2'],
    ['sql', ['create table t (n);\nselect 1;', '1\n'], ['select\n2;', '2\n']],
  ],
  ['a joined command', ['$ echo a \\', '  b |', '> cat', 'a b'], ['bash', ['echo a \\\n  b |\ncat', 'a b\n']]],
  [
    'a here-document',
    ["$ cat <<'END'", '$ x', 'END', '$ echo "it\'s"', "it's"],
    ['bash', ["cat <<'END'\n$ x\nEND", ''], ['echo "it\'s"', "it's\n"]],
  ],
  ['a loop', ['$ for i in 1; do', '> echo $i', '> done', '1'], ['bash', ['for i in 1; do\necho $i\ndone', '1\n']]],
  ['output that starts like a prompt', ['$ diff a b', '> new'], ['bash', ['diff a b', '> new\n']]],
  ['a long prompt', ['(env) kim@box:~/src$ echo $HOME', '/root'], ['bash', ['echo $HOME', '/root\n']]],
])('parts %s into statements', (_, lines, wanted) => {
  expect(turns(lines)).toEqual(wanted);
});

it('lets the fence say whose prompt a bare > is', () => {
  expect(turns(['> print(1)', '1'], 'lua')[0]).toBe('lua');
  expect(turns(['> print(1)', '1'], 'typescript')[0]).toBe('javascript');
});

it('gives the lines of each statement and its output', () => {
  expect(parseTranscript('# note\n  >>> 1\n  1\n\n  >>> a = 2\n')).toMatchObject({
    indent: '  ',
    preamble: ['# note'],
    statements: [
      { line: 1, outputLine: 2, outputEnd: 3, output: '1\n' },
      { line: 4, outputLine: 5, outputEnd: 5, output: '' },
    ],
  });
});

it('makes one step of a transcript, and a claim of what it shows', () => {
  const text = report(block('pycon', '>>> a = (1,', '...      2)', '>>> a[5]', 'IndexError: no'));
  expect(read(text)).toMatchObject({
    files: [{ path: 'main.py', text: 'a = (1,\n     2)\na[5]\n' }],
    steps: [{ language: 'python', statements: [1, 3], line: 3 }],
    claims: [{ stance: 'actual', kind: 'error', text: 'IndexError: no\n', block: 1, step: 0, line: 3 }],
  });
  expect(read(report(block('', '>>> a = 1'))).claims).toEqual([]);
});

it('runs the code above the first prompt, but not a banner', () => {
  expect(codeOf(report(block('py', 'def f():', '    return 1', '', '>>> f()', '1')))).toEqual([
    'def f():\n    return 1\nf()\n',
  ]);
  expect(codeOf(report(block('', 'Python 3.12.1 (main) [GCC 12] on linux', '>>> 1', '1')))).toEqual(['1\n']);
});

it("prints the values that Lua's prompt showed", () => {
  expect(codeOf(report(block('lua', '> n = 7', '> n // 2', '3', '> print(n)', '7')))).toEqual([
    'n = 7\nprint(n // 2)\nprint(n)\n',
  ]);
});

it("leaves out IPython's own commands and keeps what they time", () => {
  const text = report(block('', 'In [1]: %pip install rich', 'Done', 'In [2]: %time sum([1])'));
  expect(read(text)).toMatchObject({ files: [{ text: 'sum([1])\n' }], installs: ['rich'], claims: [] });
});

it.each([
  ['a docstring', block('python', 'def f():', '    """', '    >>> f()', '    1', '    """', 'print(f())'), 'python'],
  ['a here-document', block('bash', 'cat <<EOF', '$ price', 'EOF'), 'bash'],
  ['PHP', block('php', '$x = 1;', 'echo $x;'), 'php'],
  ['quoted mail', block('', '> I think that we should wait', '> for the next release'), 'prose'],
  ["npm's echo", block('', '> app@1.0.0 test', '> jest', '', 'npm ERR! code 1'), 'a log'],
  ['node', block('', '> 0.1 + 0.2', '0.30000000000000004'), 'javascript transcript'],
  ['a shell that prompts with >', block('', '> echo hi | wc -c', '3'), 'bash transcript'],
  ['IPython under any tag', block('julia', 'In [1]: 1', 'Out[1]: 1'), 'python transcript'],
  ['zsh', block('console', '% printf %s a', 'a'), 'bash transcript'],
])('knows %s', (_, text, wanted) => {
  expect(outline(report(text))).toEqual([wanted]);
});
