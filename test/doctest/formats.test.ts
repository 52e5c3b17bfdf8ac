import { describe, expect, test } from 'vitest';
import { isSkipped, toChains } from '../../src/doctest/find/chains';
import { optionsFor } from '../../src/doctest/find/python-project';
import { fence, folderWith } from '../support/cli';
import { check, example, read } from './support';

const SESSION = fence('pycon', '>>> 1\n2');
const indented = (text, margin = '    ') => text.replace(/^(?=.)/gm, margin);
/** Each example's line, and the output that it shows. */
const found = (text, name) =>
  read(text, name).examples.map(({ line, shown }) => [line, ...shown.flatMap((it) => it.lines)]);

describe('Markdown', () => {
  test.each([
    ['an admonition', `!!! note "Title"\n\n    Text\n\n${indented(SESSION)}`, 5],
    ['an admonition with no blank line', `???+ tip\n${indented(SESSION)}`, 2],
    [
      'a tab in an admonition in a list',
      `1.  Step\n\n    !!! note\n\n        === "A"\n\n${indented(SESSION, ' '.repeat(12))}`,
      7,
    ],
    ['an admonition that is indented with a tab', `!!! note\n\n${indented(SESSION, '\t')}`, 3],
    ['an admonition with an indented session', '!!! note\n\n    >>> 1\n    2\n', 3],
    ['components', `<Tabs>\n  <Tab value="a">\n${indented(SESSION)}  </Tab>\n</Tabs>\n`, 3],
    ['components that are not indented', `<Tabs>\n<Tab>\n${SESSION}</Tab>\n</Tabs>\n`, 3],
    ['MyST directives', `\`\`\`\`\`{tab-set}\n\`\`\`\`{tab-item} A\n:sync: a\n${SESSION}\`\`\`\`\n\`\`\`\`\`\n`, 4],
    ['a directive with colons', `:::{note}\n${SESSION}:::\n`, 2],
    ['a doctest with colons', ':::{doctest}\n>>> 1\n2\n:::\n', 1],
    ['a code block with options', fence('{code-block} python', ':caption: A\n\n>>> 1\n2'), 1],
    ['a code block with options in YAML', fence('{code-block} pycon', '---\ncaption: A\n---\n>>> 1\n2'), 1],
    [
      'a code block with a long option',
      fence('{eval-rst}', '.. Code:: pycon\n   :name: a\n     b\n\n   >>> 1\n   2'),
      2,
    ],
    ['testcode that stands apart', fence('{testcode} a', 'f()') + fence('toml', '') + fence('{testoutput} a', '2'), 1],
    ['reStructuredText', fence('{eval-rst}', '.. doctest::\n\n   >>> 1\n   2'), 2],
    ['testcode', fence('{testcode}', 'print(1)') + fence('{testoutput}', ':hide:\n\n2'), 1],
    [
      'a labelled pair in an admonition',
      `!!! note\n${indented(`${fence('sh', 'x')}\nOutput:\n\n${fence('', '2')}`)}`,
      2,
    ],
    ['a comment, when it is marked', `Text\n\n<!--\n${example('sh run', 'x', '2')}-->\n`, 4],
  ])('an example in %s is read', (_, markdown, line) => {
    expect(found(markdown)).toEqual([[line, '2']]);
    expect(found(markdown.replaceAll('\n', '\r\n'))).toEqual([[line, '2']]);
  });

  test('MDX has no indented code, and its comments hold markers and setup', () => {
    const page = `{/*\n${fence('js run', 'x')}*/}\n\n<Tabs\n  a={[1]}\n>\n\n{/* echo-sandbox: skip */}\n\n${indented(SESSION, '      ')}`;
    expect(read(page, 'a.mdx').examples.map((each) => [each.line, isSkipped(each)])).toEqual([
      [2, false],
      [13, true],
    ]);
  });

  test('a page that only shows such Markdown has no example', () => {
    expect(found(`Text\n\n${indented(SESSION)}\n\`\`\`\`md\n!!! note\n\n${indented(SESSION)}\`\`\`\`\n`)).toEqual([]);
  });

  test("Sphinx's setups run first, once in each of their groups", () => {
    const blocks = ['{doctest} a', '{doctest} b', '{testsetup} *', '{testsetup} b', '{testcleanup}', '{doctest} a'];
    const { examples } = read(blocks.map((info) => fence(info, info.includes('doctest') ? '>>> 1' : 'pass')).join(''));
    expect(toChains(examples).map((chain) => chain.map(({ line }) => (line - 1) / 3))).toEqual([
      [2, 0, 5],
      [2, 3, 1],
    ]);
  });
});

test('reStructuredText has doctest blocks, directives, literal blocks and markers', () => {
  const page = [
    '>>> 1\na',
    'Like so::\n\n    >>> 1\n    b\n\n      >>> 2\n      c',
    '.. doctest::\n   :options: +NUMBER, -ELLIPSIS\n\n   >>> 1\n   d',
    '.. code-block:: sh\n\n   echo\n\nOutput::\n\n   e',
    '.. note::\n\n   .. code-block:: console\n\n      $ echo\n      f',
    '.. echo-sandbox: skip\n\n>>> 1\ng',
    '.. code-block:: python\n\n   def f():\n       """\n       >>> f()\n       no\n       """',
  ].join('\n\n');
  const { examples } = read(page, 'a.rst');
  expect(found(page, 'a.rst').join(' ')).toBe('1,a 6,b 9,c 12,d 18,e 28,f 35,g');
  expect(examples[3].flags).toEqual(['NUMBER']);
  expect(examples.map(isSkipped).indexOf(true)).toBe(6);
});

test('docstrings are those that doctest finds', () => {
  const source = String.raw`# >>> no
""">>> 1
a
"""
text = """
>>> no
"""
class A(
    B,
):
    # """
    r'''
    >>> 1
    b\\
    '''
    @cached
    async def f(self, x=":"):
        """
        >>> 1
        c\\ \xe9 \
d

        >>> 2
        e
        """
        def local():
            """
            >>> no
            """
`;
  expect(found(source, 'a.py')).toEqual([
    [2, 'a'],
    [13, 'b\\\\'],
    [19, 'c\\ é d'],
    [23, 'e'],
  ]);
});

test.each([
  ['pytest.ini', '[pytest]\ndoctest_optionflags =\n  NUMBER\n  ELLIPSIS\nother = X_Y', ['NUMBER', 'ELLIPSIS']],
  ['pyproject.toml', '[tool.pytest.ini_options]\ndoctest_optionflags = [\n"NUMBER",\n# "ELLIPSIS",\n]', ['NUMBER']],
  ['setup.cfg', '[tool:pytest]\r\ndoctest_optionflags = NUMBER\r\n', ['NUMBER']],
  ['tox.ini', '[pytest]\naddopts = --doctest-modules', ['ELLIPSIS']],
  ['tox.ini', '[pytest]\naddopts = -q', []],
])("pytest's flags come from %s", (name, text, flags) => {
  const root = folderWith({ [name]: text, 'docs/a.md': '' });
  expect(optionsFor(`${root}/docs`, root).pytestFlags).toEqual(flags);
});

test("docstrings and Sphinx's pages run as their own tools run them", async () => {
  const docstring = (name, text) => `def ${name}():\n    """\n${indented(text)}\n    """\n`;
  const files = {
    'pytest.ini': '[pytest]\ndoctest_optionflags = NUMBER\n',
    'pkg/__init__.py': 'third = 1 / 3\n',
    'pkg/mod.py': [
      'from . import third\n_private = 1\n',
      docstring('a', ">>> _private = third\n\n>>> _private\n0.33\n>>> class C: pass\n>>> C\n<class 'pkg.mod.C'>"),
      docstring('b', '>>> _private\n1\n>>> C\n1'),
    ].join(''),
    'pkg/optional.py': `import no_such_package\n${docstring('a', '>>> 1\n1')}`,
    'calendar.py': `import beside\n${docstring('a', '>>> beside.n\n1')}`,
    'beside.py': 'n = 1\n',
    'docs/conf.py': 'extensions = ["sphinx.ext.doctest"]\ndoctest_global_setup = """\nimport math\n"""\n',
    'docs/a.rst': ">>> class C: pass\n>>> C, math.pi, n\n(<class 'C'>, 3.1..., 1)\n\n.. testsetup::\n\n   n = 1\n",
  };
  const { examples } = await check(files, ['pkg/mod.py', 'pkg/optional.py', 'calendar.py', 'docs/a.rst']);
  expect(examples.map(({ file, status }) => `${file} ${status}`)).toEqual([
    'calendar.py passed',
    'docs/a.rst passed',
    'docs/a.rst passed',
    'pkg/mod.py passed',
    'pkg/mod.py passed',
    'pkg/mod.py failed',
    'pkg/optional.py unchecked',
  ]);
  expect(examples[5].mismatches).toMatchObject([{ code: 'C', log: expect.stringContaining('NameError') }]);
});
