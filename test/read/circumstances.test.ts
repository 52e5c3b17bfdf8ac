import { describe, expect, it } from 'vitest';
import { isOfProject, projectWords } from '../../src/read/content/project';
import { block, codeOf, outline, read, report } from './outline';

describe("the project's name", () => {
  it.each([
    ['acme/dot-path', 'dotPath', true],
    ['acme/node-tally', 'tally', true],
    ['acme/tally.js', 'tallyd', true],
    ['acme/sdk-python', 'python', false],
    ['acme/io', 'iota', false],
    [undefined, 'tally', false],
  ])('%s and %s', (repository, name, expected) => expect(isOfProject(name, projectWords(repository))).toBe(expected));

  it("tells the project's command from another's", () => {
    const text = report(block('console', '$ tally sum --round 1 1', '3'));
    expect(outline(text, { repository: 'acme/tally' })).toEqual(['bash transcript']);
    expect(outline(text, { repository: 'acme/ledger' })).toEqual(["a command that does not seem to be this project's"]);
  });

  it('does not keep a reproduction or a tagged script from running', () => {
    const how = { repository: 'acme/ledger' };
    expect(outline(report('To reproduce:', block('', '$ tally add 1 1', '3')), how)).toEqual(['bash transcript']);
    expect(outline(report(block('bash', 'tally add 1 1')), how)).toEqual(['bash']);
  });
});

it.each([
  ['The bug is in the library, here:', ['result = compute(a, b)', 'if result is None:', '    raise ValueError("bad")']],
  ['In tally/sums.py:', ['total = round_off(total, digits)']],
  ['It checks', ['if not isinstance(columns, list):', '    columns = [columns]']],
  ['It then calls', ['_check_shapes([row.shape for row in rows])']],
  ['I added a print:', ['def reply(self, text):', '    import sys', '    print(text, file=sys.stderr)']],
])("leaves out the library's source after %j", (label, lines) => {
  expect(() => read(report(label, block('python', ...lines)))).toThrow(/nothing ran/);
});

it.each([
  ['It never ends:', 'python', ['while True:', '    pass']],
  ['### Additional context', 'python', ['print(round(2.5))']],
  ['See src/round.py, line 12. With', 'python', ['import math', 'print(math.floor(-0.0))']],
  ['It crashes in src/parse.rs:12', 'rust', ['fn first() {', '    &(&())[0];', '}']],
  ['Wrong:', 'javascript', ['console.log(require("path").join("a", ".."));']],
  ['Wrong:', 'bash', ['if [ 1 -lt 2 ]; then echo "$RANDOM $HOME"; fi']],
  ['Wrong:', 'bash', ['basename a.tar.gz .gz']],
  ['Wrong:', 'bash', ['name=a.log', 'echo "${name%.log}"']],
  ['Wrong:', 'bash', ['touch a', 'tar czf a.tgz a', 'tar xf a.tgz']],
])('still runs a whole program after %j', (label, language, lines) => {
  expect(outline(report(label, block(language, ...lines)))).toEqual([language]);
});

it.each([
  ['C#', ['using Tally;', 'var sheet = new Sheet();', 'sheet.Add(1);']],
  ['C#', ['var name = $"row {1}";', 'Sheet.Open(name);']],
  ['a warning', ["Exception ignored in: 'tally.Reader.close'", 'DeprecationWarning: tostring() is deprecated.']],
  ['a request', ["GET https://example.com/sums?all=True {'Accept': 'text/plain'}"]],
  ['a debugger', ['> /app/tally.py(16)add()', '-> total = sum(rows)', '(Pdb) p rows']],
  [
    "an error's advice",
    ['LookupError: no such data', '  Please fetch it:', '  >>> import tally', '  >>> tally.fetch()'],
  ],
  ['a search of a log', ["$ grep -n 'total' tally.log", '12: total 3']],
  ['a variable', ['$ echo $TERM_PROGRAM', 'kitty']],
  ['a server', ['$ java -cp "*" com.example.Server --port 9000', 'ready']],
  ['a query from a log', ["INSERT INTO sums (id, total) VALUES (1, 'a')"]],
])('runs nothing of %s', (_, lines) => expect(() => read(report(block('', ...lines)))).toThrow(/nothing ran/));

it.each(['\u00a0', '\u202f', '\u3000'])('reads a label with the space %j as any other', (space) => {
  const label = 'The bug is in the library, here:'.replaceAll(' ', space);
  expect(outline(report(label, block('python', 'total = add(1, 2)')))).toEqual(['an excerpt of other code']);
});

it('does not take a pasted session at its word, though the report has nothing else', () => {
  const pasted = block('', '$ tally status', 'Error: not signed in');
  expect([outline(pasted), outline(`/run\n${pasted}`)]).toEqual([
    ['a command whose input the report does not show'],
    ['bash transcript'],
  ]);
  expect(outline(block('', '$ echo 1', '1'))).toEqual(['bash transcript']);
  expect(outline(block('', 'wget https://example.com/a.tar', 'tar xf a.tar'))).toEqual([
    "steps for the reporter's machine",
  ]);
});

it.each([
  ['ruby', ['> [1].sum', '=> 1'], '[1].sum\n'],
  ['', ['jruby-9.4.0.0 :001 > [1].sum', ' => 1'], '[1].sum\n'],
  ['python', ['>>import math', '>>math.e', '2.7'], 'import math\nmath.e\n'],
  ['', ['$seq -w 1 | sort', '1'], 'seq -w 1 | sort\n'],
  ['', ['box:~> echo 1 | wc -c', '2'], 'echo 1 | wc -c\n'],
  ['', ['➜  demo ipython          [3:38PM]', 'In [1]: 1 + 1', 'Out[1]: 2'], '1 + 1\n'],
])('knows the prompt in %s %j', (tag, lines, code) => expect(codeOf(report(block(tag, ...lines)))).toEqual([code]));

it('runs an untagged statement whose data fills the block', () => {
  const rows = Array(6).fill('    [1, 2],');
  expect(outline(report(block('', 'df = pd.DataFrame([', ...rows, "], columns=['a', 'b'])")))).toEqual(['python']);
});
