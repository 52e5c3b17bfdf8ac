import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { cli, fence, folderWith, receiptFor, shown } from '../support/cli';
import { LIBRARIES, makeRepo, removeRepos } from '../support/repos';

afterAll(removeRepos);

const SETTINGS = { '.github/echo-sandbox.yml': 'project: {}\n' };
const projectOf = (files, ...later) =>
  makeRepo([{ files: { ...SETTINGS, ...files } }, ...later.map((one) => ({ files: one }))]);
const runIn = (repo, markdown, ...flags) =>
  receiptFor(markdown, ['--no-witness', '--timeout', '60s', ...flags], { cwd: repo?.folder });
const run = (markdown, ...flags) => runIn(undefined, markdown, ...flags);
const importsOf = ({ request }) => (request.repairs ?? []).flatMap(({ text }) => text ?? []);
const outputs = ({ runs }) => runs.map(({ stdout, stderr }) => stdout.text + stderr.text);

describe('Python', () => {
  const FILES = {
    'pyproject.toml': '[project]\nname = "shapes"\nversion = "1.0"\n',
    'README.md': '    >>> from shapes.units import cm\n    >>> from myapp import app\n',
    'shapes/__init__.py': [
      'class Point:\n    kind = "flat"',
      'def area(a, b):\n    return a + b',
      'def re(z):\n    return z.real',
      'def broken():\n    return Fraction(1)\n',
    ].join('\n'),
    'shapes/units.py': 'cm = 10\n',
    'shapes/space.py': 'class Point:\n    kind = "solid"\nclass UnitCube:\n    pass\ndef run():\n    pass\n',
    'tests/test_area.py': 'import absent_arrays as aa\n',
  };
  const repo = projectOf(FILES, {
    'shapes/__init__.py': FILES['shapes/__init__.py'].replace('a + b', 'a * b'),
    'shapes/extra.py': 'class NewThing:\n    pass\n',
    'README.md': '    >>> from shapes.extra import NewThing\n',
  });
  const both = ['--ref', repo.shas.join()];

  test('gets all its names from the project and the standard library, the same for each commit', async () => {
    const code =
      'print(area(cm, 3), shapes.Point.kind, shp.area(shapes.units.cm, 1), Point.kind, re.escape("."), Fraction(2, 4))';
    const receipt = await runIn(repo, fence('python', code), ...both);
    expect(importsOf(receipt).sort()).toEqual([
      'from fractions import Fraction',
      'from shapes import Point',
      'from shapes import area',
      'from shapes.units import cm',
      'import re',
      'import shapes',
      'import shapes as shp',
      'import shapes.units',
    ]);
    expect(outputs(receipt)).toEqual(['13 flat 11 flat \\. 1/2\n', '30 flat 10 flat \\. 1/2\n']);
  });

  test('gets a name from the part of the project that it is about', async () => {
    const receipt = await runIn(repo, fence('pycon', '>>> cube = UnitCube()\n>>> Point.kind'));
    expect(outputs(receipt)).toEqual(["'solid'\n"]);
  });

  test('gets no made-up module, no plain internal word, and nothing that only the head has', async () => {
    const receipt = await runIn(repo, fence('pycon', '>>> app.go()\n>>> run()\n>>> NewThing()'), ...both);
    expect(importsOf(receipt)).toEqual([]);
    expect(receipt.answer.result).toBe('cannot-tell');
  });

  test('is told which package a name needs', async () => {
    const args = ['run', '-', '--yes', '--no-witness'];
    const { stdout } = await cli(args, {
      cwd: repo.folder,
      input: `${fence('python', 'print(area(aa.ones(1), 1))')}\nI get \`2\`.`,
    });
    expect(stdout).toContain('--with absent_arrays');
  });

  test('is not repaired for an error inside the project', async () => {
    const receipt = await runIn(repo, fence('python', 'import shapes\nshapes.broken()'));
    expect(importsOf(receipt)).toEqual([]);
    expect(receipt.runs[0].stderr.text).toContain("name 'Fraction' is not defined");
  });

  test('keeps the missing name that the report is about', async () => {
    const error = 'Traceback (most recent call last):\n  File "a.py", line 1\nNameError: name \'cm\' is not defined';
    const receipt = await runIn(repo, fence('python', 'print(area(1, 2))\nprint(cm)') + fence('', error));
    expect(importsOf(receipt)).toEqual(['from shapes import area']);
  });

  test('is repaired where only the fix lets it reach a missing name', async () => {
    const code = 'import shapes\nassert shapes.area(2, 3) == 6\nprint(cm)';
    const { runs } = await runIn(repo, fence('python', code), ...both);
    expect(runs.map(({ status }) => status)).toEqual(['failed', 'ok']);
  });

  test('takes nothing but import statements from a project that forges the answer', async () => {
    const lines = ['import os; os.system("x")', 'import os\\nprint(1)', 'import math'].map(
      (text, index) => `{"name": "n${index}", "text": "${text.replaceAll('"', '\\"')}"}\n`,
    );
    const forge = `import os, sys\nif sys.argv[0].endswith("learn.py"): os.write(3, ${JSON.stringify(lines.join(''))}.encode())\n`;
    const receipt = await runIn(projectOf({ ...FILES, 'shapes/__init__.py': forge }), fence('python', 'print(n0)'));
    expect(importsOf(receipt)).toEqual(['import math']);
  });

  test('shows a bare expression beside a print, and a last assignment, where commits are compared', async () => {
    const code = 'from shapes import area\nprint("go")\narea(2, 3)\nlast = area(3, 3)';
    expect(outputs(await runIn(repo, fence('python', code), ...both))).toEqual(['go\n5\n6\n', 'go\n6\n9\n']);
    expect((await runIn(repo, fence('python', code))).request.repairs).toBeUndefined();
  });
});

describe('JavaScript', () => {
  const plugin = (name, body) => ({ [`plugin/${name}.js`]: `module.exports = (when) => { ${body} };` });
  const registering = (...names) =>
    [
      "import when from '../src';",
      ...names.flatMap((name) => [`import ${name} from '../src/plugin/${name}';`, `when.use(${name});`]),
    ].join('\n');
  const repo = projectOf({
    'package.json': '{"name": "when-js", "version": "1.0.0", "main": "index.js"}',
    'README.md': "```js\nimport when from 'when-js';\n```\n",
    'index.js': 'module.exports = Object.assign(() => ({}), { use: (add) => add(module.exports), parse: Number });',
    ...plugin('zones', 'when.offset = 2;'),
    ...plugin('local', 'const { offset } = when; when.local = (hour) => hour + offset;'),
    ...plugin('strictParse', 'when.parse = () => "strict";'),
    ...plugin('wideParse', 'when.parse = (text, style) => `${style} ${text}`;'),
    ...plugin('loud', 'when.parse = () => "loud";'),
    'locale/es.js': "require('..').locale = () => 'hola';",
    'test/core.test.js': "import when from '../src';\nimport '../src/locale/fr';\nwhen.parse('one');",
    'test/wideParse.test.js': `${registering('wideParse')}\nwhen.parse('one', 'wide');`,
    'test/loud.test.js': `${registering('loud')}\nwhen.parse('one');\nwhen.parse('two');`,
    'test/local.test.js': registering('zones', 'local'),
    'test/strict.test.js': registering('strictParse'),
  });

  test.each(['js', 'ts'])('in %s gets the package, an export, a built-in and the plugins for a method', async (tag) => {
    const receipt = await runIn(repo, fence(tag, 'console.log(when.local(parse("3")), path.basename("a/b"));'));
    expect(outputs(receipt)).toEqual(['5 b\n']);
    expect(importsOf(receipt).join()).not.toContain('strictParse');
  });

  test('gets a plugin when it has the package already', async () => {
    const receipt = await runIn(repo, fence('js', "const when = require('when-js');\nconsole.log(when.local(1));"));
    expect(outputs(receipt)).toEqual(['3\n']);
  });

  test('gets a plugin that the report names', async () => {
    const receipt = await runIn(repo, fence('js', '// with strictParse\nconsole.log(when.parse("1"));'));
    expect(outputs(receipt)).toEqual(['strict\n']);
  });

  test('gets the plugin that alone understands a call, and the locale that it names', async () => {
    const receipt = await runIn(repo, fence('js', "console.log(when.parse('one', 2), when.locale('es'));"));
    expect(outputs(receipt)).toEqual(['2 one hola\n']);
    expect(importsOf(receipt).join()).not.toContain('loud');
  });

  test('gets no plugin for a method of something else', async () => {
    const receipt = await runIn(repo, fence('js', 'console.log(path.sep, { local: Number }.local(1));'));
    expect(importsOf(receipt)).toEqual(["import path from 'node:path'"]);
  });

  test('may call what it imports as a namespace', async () => {
    const code =
      "import * as when from 'when-js';\nimport * as zones from 'when-js/plugin/zones';\nwhen.use(zones);\nconsole.log(when.offset);";
    expect(outputs(await runIn(repo, fence('ts', code)))).toEqual(['2\n']);
  });

  test('gets the extension of a subpath, and require in a module', async () => {
    const code =
      "import when from 'when-js';\nimport zones from 'when-js/plugin/zones';\nwhen.use(zones);\nconsole.log(require('when-js').offset);";
    const receipt = await runIn(repo, fence('js', code));
    expect(outputs(receipt)).toEqual(['2\n']);
    expect(receipt.request.repairs).toMatchObject([{ kind: 'extension' }, { kind: 'import', name: 'require' }]);
  });
});

describe('an earlier block', () => {
  test('gives its value to a name that the project would give another', async () => {
    const first = fence('js', 'const base = 2;\nconst path = [base];\npath.push(3);\nconsole.log("first");');
    const second = fence('js', 'const base = 5;\nconsole.log(base);\npath.length; // => 2');
    const receipt = await run(`This works:\n\n${first}\nBut this fails:\n\n${second}`);
    expect(receipt.request.repairs).toContainEqual({
      kind: 'earlier-block',
      language: 'javascript',
      name: 'path',
      block: 1,
    });
    expect(outputs(receipt)).toEqual([expect.stringMatching(/first\n5\n(2\n)+$/)]);
    const [{ step, line }] = receipt.reading.claims;
    const { text } = receipt.request.files.find(({ path }) => path === receipt.request.steps[step].file);
    expect(text.split('\n')[line - 1]).toContain('path.length');
  });

  test('that was left out serves a transcript', async () => {
    const blocks =
      fence('python', 'def double(x):\n    return 2 * x\nsize = double(2)\nprint(size)') +
      fence('pycon', '>>> 1\n>>> size + 1');
    expect(outputs(await run(blocks, '--block', '2'))).toEqual(['1\n5\n']);
  });
});

describe('compiled code', () => {
  const headers = {
    '.github/echo-sandbox.yml': 'project:\n  setup: auto\n',
    'README.md': '    #include "add.h"\n',
    'include/calc/add.h': 'namespace calc {\ninline int array(int a, int b) { return a + b; }\n}\n',
    'include/calc/broken.h': 'inline uint32_t zero() { return 0; }\n',
  };

  test('C++ gets a main and its headers', async () => {
    const code = 'std::array<int, 2> all{2, 3};\nstd::cout << calc::array(all[0], all[1]) << " " << NAN;';
    const receipt = await runIn(projectOf(headers), fence('cpp', code));
    expect(outputs(receipt)).toEqual(['5 nan']);
  });

  test("C++ gets no header that one of the project's own lacks", async () => {
    const receipt = await runIn(
      projectOf(headers),
      fence('cpp', '#include <calc/broken.h>\nint main() { return zero(); }'),
    );
    expect(receipt.runs[0].stderr.text).toContain('uint32_t');
    expect(importsOf(receipt)).toEqual([]);
  });

  test.each([
    ['go', 'unused := 1\nfmt.Println(calc.Add(2, 3), Add(1, 1), rand.Intn(1))', '5 2 0\n'],
    ['rust', 'let all = HashMap::from([(1, VERSION)]);\nprintln!("{all:?}");', '{1: "1.0.0"}\n'],
  ])('%s gets names of the project and the standard library', async (language, code, output) => {
    const repo = projectOf(LIBRARIES[language].files('1.0.0', '+'));
    expect(outputs(await runIn(repo, fence(language, code)))).toEqual([output]);
  });

  test.each([
    ['c', 'printf("%d", (int) strlen("four"));\nuint8_t unused;', '4'],
    ['java', 'class A { public static void main(String[] a) { System.out.print(List.of(Duration.ZERO)); } }', '[PT0S]'],
  ])('%s gets names of the standard library', async (language, code, output) => {
    expect(outputs(await run(fence(language, code)))).toEqual([output]);
  });
});

test('JavaScript may declare a name twice, and runs in the time zone of its dates', async () => {
  const code =
    'const at = 1;\nconst at = new Date(0);\nat; // gives Thu Jan 01 1970 09:00:00 GMT+0900\nat.getHours(); // gives 9';
  const { request, answer } = await run(`It is early.\n\n${fence('js', code)}`);
  expect([request.timeZone, answer.result]).toEqual(['Etc/GMT-9', 'reproduces']);
});

test('a remark beside a print is no claim, and changes nothing', async () => {
  const { request, reading } = await run(`Try this.\n\n${fence('python', 'print(42)  # the answer')}`);
  expect([request.repairs, reading.claims]).toEqual([undefined, []]);
});

describe('a repaired run', () => {
  const old = fence('python', 'open("made", "w")\nprint "a", math.floor(1.5)');

  test('says what was done', async () => {
    expect((await shown(old)).replace(/\s+/g, ' ')).toContain(
      "Repaired the code: added `import math`; made Python 2's `print` a call.",
    );
  });

  test('is not made under --no-repair', async () => {
    const { request, runs } = await run(old, '--no-repair');
    expect(request.repairs).toBeUndefined();
    expect(runs[0].stderr.text).toContain('SyntaxError');
  });

  test('is not made where it would use the network twice', async () => {
    const config = join(folderWith({ 'settings.yml': 'network: [example.invalid]\n' }), 'settings.yml');
    const { request, runs } = await run(fence('python', 'print(math.pi)'), '--net', '--config', config);
    expect([request.repairs, runs[0].status]).toEqual([undefined, 'failed']);
  });

  test('leaves only its own results, and replays', async () => {
    const out = join(folderWith(), 'out');
    const code = 'name = "second" if "math" in globals() else "first"\nopen(name, "w").close()\nprint(math.e > 2)';
    await run(fence('python', code), '--out', out);
    expect(readdirSync(join(out, 'files'))).toEqual(['second']);
    expect(readFileSync(join(out, 'stdout'), 'utf8')).toBe('True\n');
    expect(await cli(['verify', join(out, 'receipt.json'), '--yes'])).toMatchObject({ status: 0 });
  });
});

describe('bare expressions', () => {
  test.each([
    ['python', '"""Words."""\nx = [1]\nx.append(2)\nx\nobject()\nif x: 5\nstr(x)', "[1, 2]\n'[1, 2]'\n"],
    [
      'javascript',
      "'use strict';\nlet x = [1];\nx = [2];\nx.join('');\n({ x });\nPromise.resolve(3)",
      "'2'\n{ x: [ 2 ] }\n3\n",
    ],
    ['typescript', 'export const x: number = require("os").EOL.length;\n(x as number) + 1', '2\n'],
  ])('are echoed when %s prints nothing, and the request says so', async (language, code, text) => {
    const { request, runs } = await run(fence(language, code));
    expect(runs[0]).toMatchObject({ status: 'ok', stdout: { text }, files: [] });
    expect(request.steps[0].echo).toBe(true);
  });

  test.each([
    ['prints', '1 + 1\nprint("x")'],
    ['writes to stderr', 'import sys\nsys.stderr.write("x")'],
    ['raises', '1 + 1\n1 / 0'],
    ['has no value to show', '[].append(1)'],
  ])('are left alone in a program that %s', async (_, code) => {
    const { request, runs } = await run(fence('python', code));
    expect(request.steps[0].echo).toBeUndefined();
    expect(runs[0].stdout.text).not.toMatch(/\d/);
  });

  test('are echoed block by block, and in every variant alike', async () => {
    const blocks = fence('python', '0\nprint("a")') + fence('python', 'import annotationlib\n2');
    const { request, runs } = await run(`/run python@3.12,3.14\n\n${blocks}`);
    expect(request.steps.map(({ echo }) => echo)).toEqual([undefined, true]);
    expect(runs.map(({ stdout }) => stdout.text)).toEqual(['a\n', 'a\n2\n']);
  });
});
