import { describe, expect, it } from 'vitest';
import { block, codeOf, md, outline, read, report } from './outline';

describe('a language is not guessed against a line that it cannot hold', () => {
  it.each([
    ['rust', ['fn main() {', '    for _ in range(0, 3) {', '        for i in range(0, 2) { work(i); }', '    }', '}']],
    ['java', ['Random dice=new Random(4);', 'Random other=new Random(4);', 'dice.setSeed(2);']],
    ['bash', ['p=', 'for i in {1..3}; do p+="/d$i"; done', 'mkdir -p ".$p"', 'echo "$p"']],
    ['c', ['unsigned int grid[2][2] __attribute__((aligned(16)));', 'int main() {', '  return grid[0][0];', '}']],
  ])('%s', (language, lines) => expect(outline(report('To reproduce:', block('', ...lines)))).toEqual([language]));

  it('and a string may hold anything', () => {
    const text = report(block('', 'import tally', 'print(tally.parse("""', 'fn main() {', '}"""))'));
    expect(outline(text)).toEqual(['python']);
  });

  it('Perl 6 is not Perl', () => {
    expect(outline(report(block('Perl 6', 'my $n = 3;', 'say $n;')))).toEqual(['a language that does not run here']);
  });
});

describe('text with the marks of a session', () => {
  it.each([
    ['a menu', ['? Which licence', '  mit', '❯ isc (short)', '  none']],
    ['a log', ['>>> Checking the first shelf', 'ok', '>>> Starting count now', '>>> done']],
    ['commands', ['>>> cd shelf/', '>>> tally sums', 'denied', '>>> tally']],
    ['a stream of C++', ['out << margin << "Total: " << total << end;']],
    ['a numbered list', ['1. Create it: CREATE TABLE t (a int);', '2. Then run SELECT a FROM t;']],
  ])('%s does not run', (_, lines) => {
    expect(() => read(report('To reproduce:', block(lines[0].startsWith('1.') ? 'sql' : '', ...lines)))).toThrow(
      /nothing ran/,
    );
  });
});

describe('beneath a program', () => {
  const python = block('python', 'import tally', 'print(tally.pairs("ab"))');
  const rust = block('rust', '#[derive(Clone)]', 'struct A;', 'fn main() { let _ = A.clone(); }');

  it.each([
    [python, 'One is missing:', block('python', "[('a', 1), ('b', 2)]")],
    [python, 'Note the last one.', block('python', 'torch.Size([2, 3])')],
    [block('ruby', 'puts Tally.wrap("")'), 'It falls back to a paragraph:', block('ruby', '"<p></p>"')],
    [rust, '...expands to...', block('rust', 'struct A;', 'fn main() { let _ = A; }')],
  ])('a value or an expansion is not run (%#)', (program, label, second) => {
    expect(read(report(program, label, second)).steps).toHaveLength(1);
  });

  it('a whole program is not the error that its label speaks of', () => {
    const second = block('', 'enum B { A }', 'enum A {}', 'fn main() {}');
    expect(outline(report(rust, 'Swapped, it fails with an error message:', second))).toEqual(['rust', 'rust']);
  });
});

it('a block is not the output that it is said to produce', () => {
  const text = report('This code produces repeated output:', block('js', 'for (const n of [1, 1]) console.log(n);'));
  expect(outline(text)).toEqual(['javascript']);
});

describe('dots', () => {
  it('for the arguments of a call leave a part out', () => {
    const text = report('To reproduce:', block('python', 'import tally', 'sheet = tally.load(...)', 'print(sheet)'));
    expect(outline(text)).toEqual(['code with parts left out']);
  });

  it.each(['size = Field(...)', 'print(...)', 'rows = grid[...]'])('are Python in %s', (line) => {
    expect(outline(report('To reproduce:', block('python', 'from tally import Field, grid', line)))).toEqual([
      'python',
    ]);
  });
});

it('a named program beneath the last launch runs too', () => {
  const text = report(
    'good.js:',
    block('js', 'console.log(1);'),
    block('', '$ node good.js', '1'),
    'bad.js:',
    block('js', 'console.log(null.size);'),
  );
  expect(read(text).steps.map(({ file }) => file)).toEqual(['good.js', 'bad.js']);
});

describe("what stands between Python's statements", () => {
  it('becomes a comment, so each line keeps its number', () => {
    const asides = ['Here is a small example:', 'python3 -m venv env', 'env/bin/pip install tally', 'env/bin/python'];
    const code = ['import tally', 'print(tally.sum([1, 2]))', 'print(tally.sum([]))', 'print(tally.sum([0]))'];
    const text = report(block('python', ...asides, ...code));
    expect(codeOf(text)).toEqual([md(...asides.map((line) => `# ${line}`), ...code)]);
    expect(read(text).installs).toEqual(['tally']);
  });

  it('and marked values are what the report shows', () => {
    const text = report(block('python', 'import math', 'math.floor(2.5)', '>> 2', 'math.ceil(2.5)', '>> 3'));
    expect(codeOf(text)).toEqual([md('import math', 'math.floor(2.5)', '# >> 2', 'math.ceil(2.5)', '# >> 3')]);
    expect(read(text).claims).toMatchObject([
      { stance: 'actual', text: '2', line: 2 },
      { text: '3', line: 4 },
    ]);
  });

  it.each([
    ['in a string', ['note = """', 'pip install tally', '"""', 'print(note)']],
    ['in brackets', ['print(256', '>> 2', ')']],
    ['a keyword with a capital', ['import os', 'Class Shelf:', '    size = 1', 'print(Shelf.size)']],
    ['a slip in the code', ['import os', 'mport sys', 'print(os.sep)']],
  ])('stays %s', (_, lines) => expect(codeOf(report(block('python', ...lines)))).toEqual([md(...lines)]));

  it('stays where the report is about a syntax error', () => {
    const lines = ['import os', 'pip install tally', 'print(os.sep)'];
    expect(codeOf(report('Why the SyntaxError?', block('python', ...lines)))).toEqual([md(...lines)]);
  });
});

it('a call of a class is code where the words say that it fails', () => {
  const [works, fails] = [
    block('python', 'from tally import Sheet', 'Sheet([1]).sum()'),
    block('python', 'Sheet([]).sum()'),
  ];
  expect(outline(report(works, 'whereas the following fails:', fails))).toEqual(['python', 'python']);
});

it.each(['No error.', '<summary>Traceback</summary>'])('%s is not what the program printed', (text) => {
  expect(read(report(block('python', 'print(1)'), 'Output:', block('', text))).claims).toEqual([]);
});

it('an error that node prints after its prompt was not typed', () => {
  const text = report(
    block('', '> void setTimeout(() => { throw new Error("late") })', 'undefined', '> Uncaught Error: late'),
  );
  expect(codeOf(text)).toEqual(['void setTimeout(() => { throw new Error("late") })\n']);
});

it('an arrow in a string stays', () => {
  expect(codeOf(report(block('python', 'print("a <--- b")', 'print(1)  <--- here')))).toEqual([
    md('print("a <--- b")', 'print(1)  # <--- here'),
  ]);
});

describe('Rust', () => {
  it("takes a path's first name for a crate, and no variable", () => {
    const lines = ['let id = tally::Id::new(4);', 'let text = tally_json::to_text(id);', 'assert_eq!(text, "4");'];
    expect(outline(report('This will fail:', block('rust', ...lines)))).toEqual(['rust']);
  });
});

it("runs the project's tool at a prompt under the reproduction's title, with no result shown", () => {
  const text = report('**To reproduce**', block('', '$ tally --mode ":nothing"'), 'The cursor stays hidden.');
  expect(outline(text, { repository: 'acme/tally' })).toEqual(['bash transcript']);
});

describe('and these stay programs', () => {
  it.each([
    ['python', ['import tally', 'N, c, d, h, w = tally.shape()', 'print(N)']],
    ['js', ['import $ from "jquery";', 'console.log($.fn);']],
    ['', ['const parse = require("tally");', 'console.log(parse(', '`', 'String s = "a";', '`));']],
    ['bash', ['x=3', 'echo $(( 1 << x << 1 ));']],
    ['sql', ['VALUES(1),(2);']],
  ])('%s %j', (tag, lines) => {
    const text = report('To reproduce:', block(tag, ...lines));
    expect(codeOf(text)).toEqual([md(...lines)]);
    expect(outline(text)).toEqual([{ '': 'javascript', js: 'javascript' }[tag] ?? tag]);
  });
});

it('a file that the launched program starts is no entry', () => {
  const main = block('js', "new (require('worker_threads').Worker)('./helper.js');");
  const text = report('main.js:', main, block('', '$ node main.js'), 'helper.js:', block('js', 'console.log(1);'));
  expect(read(text).steps.map(({ file }) => file)).toEqual(['main.js']);
});

it('an object beneath "This prints:" is output', () => {
  const program = block('python', 'from collections import Counter', 'print(Counter("a"))');
  expect(outline(report(program, 'This prints:', block('python', "Counter({'a': 1})")))).toEqual(['python', 'output']);
});

it('a program may print that there was no error', () => {
  expect(read(report(block('python', 'print("no error")'), 'Output:', block('', 'no error'))).claims).toHaveLength(1);
});

it("a macro's braces are Rust's", () => {
  const lines = ['flags! {', '    pub struct Mode: u32 {', '        const READ = 1;', '    }', '}'];
  expect(outline(report('This does not compile:', block('', ...lines)))).toEqual(['rust']);
});

it('reads the prompt of a Powerline font', () => {
  const text = report('To replicate:', block('', ' ~/shop \ue0b0 main \ue0b0 echo $((2 * 3))', '7'));
  expect(codeOf(text)).toEqual(['echo $((2 * 3))\n']);
});

describe('Java', () => {
  it.each([
    ['a test', ['@Test', 'public void sums() {', '  assertEquals(3, Till.sum(1, 2));', '}']],
    ['a test by its name', ['public void testSum() {', '  assertEquals(3, Till.sum(1, 2));', '}']],
    ['statements out of a method', ['    String name = "a";', '    assertThat(Till.of(name, 2), equalTo(3));']],
    ['a builder', ['Till till =', '    Till.builder()', '        .round(2)', '        .build();', 'till.sum(1, 2);']],
  ])('%s runs with no tag', (_, lines) => {
    expect(outline(report('This test fails:', block('', ...lines)), { repositoryLanguage: 'Java' })).toEqual(['java']);
  });

  it.each(['default Till copy(Till other) {', 'Till copy(Till other) {'])('%s opens an excerpt', (head) => {
    const text = report('To reproduce:', block('java', head, '  return Till.of(other, 2);', '}'));
    expect(outline(text)).toEqual(['an excerpt of other code']);
  });

  it('prefers a program to a test, and takes no other method for one', () => {
    const main = block('java', 'class App { public static void main(String[] a) { System.out.println(1); } }');
    const test = block('java', '@Test', 'public void sums() {', '  assertEquals(3, Till.sum(1, 2));', '}');
    const client = block('java', 'class Client {', '  public void testConnection() {}', '}');
    expect(read(report(main, 'As a test:', test, 'And:', client)).steps).toHaveLength(1);
  });

  it('with a boolean is not C#', () => {
    const shelf = block('', 'public class Shelf {', '  public boolean isEmpty() { return true; }', '}');
    const use = block('', 'System.out.println(new Shelf().isEmpty());');
    expect(outline(report(shelf, 'To reproduce:', use))).toEqual(['file', 'java']);
  });
});

it('reads a tag in brackets', () => expect(outline(report(block('(python)', 'print(1)')))).toEqual(['python']));
