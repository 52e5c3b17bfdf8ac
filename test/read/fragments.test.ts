import { describe, expect, it } from 'vitest';
import { block, outline, report } from './outline';

const [FRAGMENT, EXCERPT, ELIDED] = ['a fragment', 'an excerpt of other code', 'code with parts left out'];
const NO_MAIN = 'a fragment with no main function';

const PIECES = [
  ['js', 'mount(<Badge count={2} />, root);', FRAGMENT],
  ['js', 'const [open, setOpen] = useState(false);', FRAGMENT],
  ['js', 'onClose: function () {\n  console.log("closed");\n},', EXCERPT],
  ['js', 'resize(width) {\n  console.log(width);\n}', EXCERPT],
  ['js', 'const os = require("os");\nthis.cache.set(os.EOL, 1);', EXCERPT],
  ['js', 'if (ready) {\n  this.flush();\n}', EXCERPT],
  ['rust', 'async fn close(&self) {\n    println!("{}", self.id);\n}', EXCERPT],
  ['rust', 'pub fn split(text: &str) -> Vec<String>', EXCERPT],
  ['js', 'if (rows.length === 0) return done();', EXCERPT],
  ['python', 'tally/sums.py:\ntotal = add(rows)', EXCERPT],
  ['python', 'tally.plot(rows, width=2, ...)', ELIDED],
  ['rust', 'let client = connect(...);', ELIDED],
  ['java', 'Path path = ...;\nSystem.out.println(path);', ELIDED],
  ['python', 'rows = load()\n...\nsave(rows)', ELIDED],
  ['js', 'const path = require("path");\nmodule.exports = {\n  root: path.sep,\n};', 'data or configuration'],
  ['python', 'def area(width, height):\n    return width * height', FRAGMENT],
  ['rust', 'struct Point {\n    x: i32,\n}', NO_MAIN],
  ['c', '#include <stdio.h>\nvoid greet(void) {\n  puts("hi");\n}', NO_MAIN],
];

describe.each(PIECES)('the %s piece %j', (tag, code, reason) => {
  it('is left out of a story', () => {
    expect(outline(report('We have', block(tag, code)))).toEqual([reason]);
  });

  it('runs when someone asks for it', () => {
    const language = tag === 'js' ? 'javascript' : tag;
    expect(outline(`/run\n${block(tag, code)}`)).toEqual([language]);
    expect(outline(report('We have', block(tag, code), '/run'))).toEqual([language]);
    expect(outline(report('We have', block(`${tag} run`, code)))).toEqual([language]);
    expect(outline(report('We have', block(tag, code)), { blocks: [1] })).toEqual([language]);
  });
});

it.each([
  ['php', '$mailer->send($letter);'],
  ['rust', 'let size = queue.len();\nqueue.truncate(size / 2);'],
  ['python', 'history = model.fit(train_rows, epochs=2)'],
  ['python', 'print "total", sum([1, 2])'],
  ['javascript', 'const body = encode(rawBody, options);'],
  ['c', 'int n = abs(-1);\nprintf("%d", n);'],
  ['cpp', '#include <tally.h>\nstd::cout << tally::sum(1, 2);'],
  ['go', 'n := tally.Sum(1, 2)\nfmt.Println(n)'],
  ['python', 'integrate(sin(theta) * cos(phi), theta, phi)'],
  ['python', 'more_tools.chunked([1, 2, 3], 2)'],
  ['python', 'scores = cross_validate(Ridge(), scoring=mean_error)'],
  ['python', 'for row_id, data in pairs():\n    store(row_id, data)'],
  ['python', 'def test_sum():\n    assert total([]) == 0'],
  ['python', 'import attrs\n@attrs.define\nclass Box:\n    size: int'],
  ['javascript', 'semver.satisfies("1.0.0", "^1");'],
  ['javascript', 'const { userId, options } = defaults();\nlookUp(userId, options);'],
  ['javascript', 'class Box {\nconstructor() {\nthis.size = 1;\n}\n}\nconsole.log(new Box());'],
  ['javascript', 'require("left-pad");'],
  ['javascript', 'console.log(Math.max(...[1, 2]));'],
  ['php', '$day = Day::parse("monday");\n$day->next();'],
  ['rust', "fn first<'a>(rows: &'a [u8]) -> u8 {\n    rows.len() as u8\n}\nlet n = first(&[]);"],
  ['php', 'preg_match("/a/", "a", $found);\ncount($found);'],
  ['python', 'def keep(\n    row_id,\n    data,\n):\n    store(row_id, data)\nkeep(1, 2)'],
  ['rust', '#[test]\nfn parses() {\n    Version::parse("1").unwrap();\n}'],
  ['java', 'Parser parser = new Parser();\nSystem.out.println(parser.parse("1"));'],
  ['lua', 'local function all(...) return ... end\nprint(all(1))'],
])('runs %s that lacks names, an import or a main function: %j', (language, code) => {
  expect(outline(report('We have', block(language, code)))).toEqual([language]);
});

it('does not run the output beneath a command that was typed on the line of the backticks', () => {
  expect(outline(report('The output is:', block('php -f send.php', 'sent(3)')))).toEqual(['output']);
});

it('runs untagged code with undefined names', () => {
  expect(outline(report(block('', 'size = len(all_rows)', 'print(size, old_size)')))).toEqual(['python']);
});

it("takes Python's values from its other blocks", () => {
  const [first, second] = [
    block('python', 'import fit', 'model, all_rows = fit.load()'),
    block('python', 'model.fit(all_rows)'),
  ];
  expect(outline(report(first, 'and', second))).toEqual(['python', 'python']);
});

it.each([
  ['This does not compile:', 'rust', 'struct List(List);', ''],
  ['We have', 'rust', 'struct List(List);', 'It says `error[E0072]: recursive type`.'],
  ['We have', 'python', 'class Colour(Enum):\n    mro = 1', 'That is a ValueError now.'],
])('runs definitions that may fail as they load: %s %s', (label, language, code, after) => {
  expect(outline(report(label, block(language, code), after))).toEqual([language]);
});

it.each([
  ['It could look like this:', 'a proposal'],
  ['What about something like', 'a proposal'],
  ['The macro expands to', EXCERPT],
  ['My code is something like this:', 'python'],
])('tells a sketch from a reproduction after "%s"', (label, part) => {
  expect(outline(report(label, block('python', 'grid = Grid(2)', 'grid.rotate(90)')))).toEqual([part]);
});
