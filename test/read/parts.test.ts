import { describe, expect, it } from 'vitest';
import { languagesWith } from '../../src/languages/lookup';
import { block, codeOf, md, outline, read, refusalOf, report } from './outline';

const PROGRAMS = {
  python: ['import json', 'print(json.dumps({"a": None}))'],
  javascript: ['const xs = [3, 20];', 'console.log(xs.sort());'],
  typescript: ['interface Box { size: number }', 'const box: Box = { size: 1 };', 'console.log(box);'],
  ruby: ['[1, 2].each do |n|', '  puts n', 'end'],
  php: ['<?php', 'var_dump("1" == "01");'],
  perl: ['use strict;', 'my @xs = (1, 2);', 'print "@xs\\n";'],
  lua: ['local t = {1, nil, 3}', 'print(#t)'],
  sql: ['create table t (n);', 'select count(n) from t;'],
  c: ['#include <stdio.h>', 'int main(void) {', '  printf("%d", 1);', '}'],
  cpp: ['#include <iostream>', 'int main() {', '  std::cout << 1;', '}'],
  go: ['package main', 'import "fmt"', 'func main() { fmt.Println(1) }'],
  rust: ['fn main() {', '    println!("{}", 1u8 << 7);', '}'],
  java: ['public class Demo {', '  public static void main(String[] a) {', '    System.out.println(1);', '  }', '}'],
  bash: ['for n in 1 2; do', '  echo "$n"', 'done | wc -l'],
};

const NOT_PROGRAMS = {
  'traced system calls': [
    'openat(AT_FDCWD, "a.txt", O_RDONLY) = -1 ENOENT (No such file)',
    'write(2, "no", 2)      = 2',
    'close(3) = 0',
  ],
  'a structured log line': ['fetch took=0.2s http.status=500 http.path=/a'],
  "pytest's view of a failing test": [
    'self = <tests.SumTest testMethod=test_sum>',
    '',
    '    def test_sum(self):',
    '>       assert total([1]) == 2',
    'E       assert 1 == 2',
  ],
  'a Python traceback': [
    'Traceback (most recent call last):',
    '  File "a.py", line 1, in <module>',
    '    import os',
    'OSError: no',
  ],
  'the end of a traceback': ['    total = sum(rows)', "TypeError: unsupported operand type(s) for +: 'int' and 'str'"],
  "IPython's traceback": [
    '-'.repeat(40),
    'KeyError        Traceback (most recent call last)',
    'Cell In[2], line 1',
    '----> 1 d["a"]',
    "KeyError: 'a'",
  ],
  "node's error": [
    '/app/a.js:1',
    'foo();',
    '^',
    '',
    'ReferenceError: foo is not defined',
    '    at Object.<anonymous> (/app/a.js:1:1)',
  ],
  'a Java trace': ['java.lang.IllegalStateException: closed', '\tat a.B.run(B.java:3)'],
  'a Go panic': ['panic: boom', '', 'goroutine 1 [running]:', 'main.main()', '\t/tmp/a.go:4 +0x1d'],
  "rustc's error": ['error[E0308]: mismatched types', ' --> a.rs:2:5', '  |', '2 |     let n: u8 = "a";'],
  "gcc's error": ["a.c:2:3: error: unknown type name 'foo'", '    2 |   foo x;', '      |   ^~~'],
  'a server log': ['2024-05-01 10:00:00 INFO started', '2024-05-01 10:00:01 WARN rm -rf cache failed'],
  'a build log': ['gcc -O2 -c a.c', 'ld: cannot find -lz', 'make: *** [all] Error 1'],
  "pip's log": ['Collecting rich', '  Downloading rich-13.0.whl (240 kB)', 'Successfully installed rich-13.0'],
  "pytest's report": ['===== FAILURES =====', '    def test_a():', '>       assert f() == 1', 'E       assert 2 == 1'],
  'a list of versions': ['numpy 1.26.4', 'pandas 2.2.0', 'python 3.12.1'],
  'pinned packages': ['attrs==23.1.0', 'rich==13.0.0'],
  'a diff': ['--- a/x.py', '+++ b/x.py', '@@ -1 +1 @@', '-print(1)', '+print(2)'],
  'a diff with no header': ['- total = add(a)', '+ total = add(a, b)'],
  JSON: ['{', '  "name": "demo",', '  "private": true', '}'],
  YAML: ['jobs:', '  test:', '    runs-on: ubuntu-latest'],
  settings: ['[server]', 'PORT=8080', 'DEBUG=true'],
  'a Dockerfile': ['FROM python:3.12', 'RUN pip install rich'],
  'a sentence': ['I call os.getcwd() and it does not return the folder.'],
  'a sentence that starts like a command': ['find the bug in my code please'],
  'an address': ['https://example.com/notebook?cell=1'],
  'a placeholder': ['# Your code here'],
  'N/A': ['N/A'],
  'a usage message': ['tool -Q', 'usage: tool [-h] [files ...]', 'tool: error: unrecognized arguments: -Q'],
  "a command on the reporter's files": ['rustc -O \\', '  /Users/kim/src/lib.rs'],
  'a log with a prefix': [
    'web1 2024-05-01T10:00:00Z call method=get user=__anon__',
    'web1 2024-05-01T10:00:01Z closed peer=1',
  ],
  'a table': ['Layer (type)    Shape', '______________________', 'dense (Dense)   (1, 3)', 'Total: 4'],
  'a listing': ['total 8', '-rw-r--r-- 1 kim kim 12 May  1 10:00 a.txt'],
  'an install line': ['pip install -U rich'],
  'build steps': ['git clone https://example.com/a.git', 'cd a', 'make'],
  "a question for the system's version": ['$ cat /etc/issue', 'Debian 12'],
  'a version query': ['$ node --version', 'v22.1.0'],
  'a run of a file that is not shown': ['$ python train.py --fast', 'done'],
  "PHP's print_r": ['Array (', '  [mode] => fast', '  [tries] => 3', ')'],
  "PHP's var_dump": ['array(1) {', '  ["mode"]=>', '  string(4) "fast"', '}'],
  "Rust's dbg!": ['[src/main.rs:4] sizes = [', '    1,', ']'],
  'a trace of markup': ['in <ping id="1"/>', 'out <pong id="1"/>'],
  "a compiler's version": ['rustc 1.80.0-nightly (0a1b2c3d4 2024-05-01)'],
  'a dump of settings': ['CACHE_DIR(default) = None', 'PAGER(env: PAGER) = less'],
  'a CMake file': ['set(TOOL_PREFIX ${ROOT}/bin)', 'set(TOOL_FLAGS "-O2")'],
  'a commit': ['$ git rev-parse HEAD', '0a1b2c3d4e5f'],
  'exported variables': ['export CC=clang', 'export CFLAGS="-O1 -g"'],
  'a line of a batch file': ['set CALC_ARGS=--fast --no-cache'],
  'a look around': ['kim@box:~$ ls', 'notes.txt'],
};

describe.each(Object.entries(PROGRAMS))('a %s program', (language, lines) => {
  it.each(['', 'text', 'shell', language, language.toUpperCase()])('is found under the tag "%s"', (tag) => {
    const text = report(block(tag, ...lines));
    expect(outline(text)).toEqual([language]);
    expect(codeOf(text)).toEqual([`${lines.join('\n')}\n`]);
  });
});

describe.each(Object.entries(NOT_PROGRAMS))('%s', (_, lines) => {
  it.each(['', 'shell', 'bash', 'console', 'python', 'js'])('does not run under the tag "%s"', (tag) => {
    for (const label of ['', '### Steps to reproduce']) {
      const refusal = refusalOf(report(label, block(tag, ...lines)), { repositoryLanguage: 'Python' });
      expect(refusal.code).toMatch(/^(?:no|unclear)-code$/);
      expect(refusal.blocks).toHaveLength(1);
    }
  });
});

it("runs a project's own command when the fence says shell, and never a list of settings", () => {
  expect(outline(report(block('sh', 'calc || true'), 'Expected output:', block('', '5')))).toEqual(['sh', 'output']);
  expect(outline(report(block('', 'calc add 1')))).toEqual(['not recognised as code']);
  expect(outline(report(block('bash', 'PORT=8080', 'DEBUG=true')))).toEqual(['not recognised as code']);
});

it.each([
  ['val total = add(1, 2)', 'total.show()'],
  ['import UIKit', 'let view = make(size: 2)'],
  ['[cache removeAllObjects];', 'reload(cache);'],
  ['total <- add(1, 2)', 'print(total)'],
])('does not take %j for a language of ours', (...lines) => {
  expect(outline(report('### Steps to reproduce', block('', ...lines)), { repositoryLanguage: 'Python' })).toEqual([
    'not recognised as code',
  ]);
});

it('takes sh for Bash when the script says so, or needs it, unless the command says sh', () => {
  expect(outline(block('sh', '#!/bin/bash', 'echo 1'))).toEqual(['bash']);
  expect(outline(report(block('sh', 'a=(1 2)', 'echo "${a[@]}"')))).toEqual(['bash']);
  expect(outline(block('sh', '[[ 1 ]] && echo y'))).toEqual(['bash']);
  expect(outline(block('sh', '[[ 1 ]] && echo y'), { language: 'sh' })).toEqual(['sh']);
});

it("looks into a form's Markdown field only where it asks for a reproduction", () => {
  expect(outline(report('### Steps to reproduce', block('Markdown', ...PROGRAMS.sql)))).toEqual(['sql']);
  expect(outline(report('My page has', block('markdown', ...PROGRAMS.sql)))).toEqual(['data or configuration']);
});

describe('a block with no story around it', () => {
  it.each([
    ['python', '1 +'],
    ['python', 'this is not python at all'],
    ['python', 'return 1'],
    ['js', '[1, 2]'],
    ['bash', 'mytool'],
    ['bash', 'uname -a'],
    ['bash', './missing --flag'],
    ['bash', 'make'],
    ['sh', ':(){ :|:& };:'],
    ['c', 'int x = ;'],
    ['bash', 'echo "a\nError: b\n"'],
    ['bash', "cat <<'eof'\nTraceback (most recent call last):\neof"],
    ['python', 'print("""\nValueError: x\n""")'],
    ['perl', 'print <DATA>;\n__DATA__\nError: x'],
    ['c', 'int main(void) {\n  goto error;\nerror: return 1;\n}'],
  ])('runs as its tag says: %s %j', (tag, code) => {
    for (const lead of ['', '/run\n', 'Try the fix.\n\n/run\n'])
      expect(codeOf(lead + block(tag, code))).toEqual([`${code}\n`]);
  });

  it('still does not run when it is a log', () => {
    expect(outline(`/run\n${block('bash', ...NOT_PROGRAMS['a server log'])}`)).toEqual(['a log']);
    expect(outline(`/run\n${block('python', ...NOT_PROGRAMS['a Python traceback'])}`)).toEqual(['error']);
  });

  it('runs an install line only when a command stands beside it and nothing else', () => {
    expect(outline(`/run\n${block('bash', 'pip install rich')}`)).toEqual(['bash']);
    expect(outline(`/run\n${block('bash', 'pip install rich')}${block('py', 'import rich')}`)).toEqual([
      'an install line',
      'python',
    ]);
  });

  it('runs every block, repeats and languages mixed', () => {
    expect(
      outline(
        block('py', 'print(1)') + block('py', 'print(1)') + block('sh', 'mytool') + block('js', 'function f() {}'),
      ),
    ).toEqual(['python', 'python', 'sh', 'javascript']);
  });
});

describe('code that is only talked about', () => {
  const program = block('python', 'import heapq', 'print(heapq.nlargest(1, []))');

  it.each([
    ['The method is', block('python', 'def top(self, n):', '    return self.items[:n]'), 'an excerpt of other code'],
    ['See https://example.com/o/r/blob/main/q.py#L4', block('python', 'size = len(heap)'), 'an excerpt of other code'],
    ['Further down', block('python', '        if size:', '            sift(heap)'), 'an excerpt of other code'],
    ['My workaround:', block('python', 'import heapq', 'print(sorted([])[:1])'), 'a proposal'],
    ['Again:', program, 'the same as an earlier block'],
    ['The C side:', block('c', 'if (n < 0) {', '  n = 0;', '}'), 'a fragment with no main function'],
    ['Maybe we could have something like:', block('js', 'top(3);'), 'a proposal'],
    ['Roughly', block('js', 'function top() {', '  ...', '}'), 'code with parts left out'],
    ['I start the server with', block('sh', 'gunicorn --reload app:main'), 'commands beside the program'],
  ])('is left out after "%s"', (label, other, reason) => {
    expect(outline(report(program, label, other))).toEqual(['python', reason]);
  });

  it('is told from the later cells of the same program', () => {
    const cells = [
      block('python', 'import heapq', 'heap = [1]'),
      'then',
      block('', 'heap.append(0)'),
      'and',
      block('python', 'raise SystemExit(3)'),
    ];
    expect(outline(report(...cells))).toEqual(['python', 'python', 'python']);
  });
});

describe('the language of faint code', () => {
  const faint = block('', 'total = add(1, 2)', 'show(total)');

  it('comes from the repository, the words of the report, or the command', () => {
    expect(outline(report(faint), { repositoryLanguage: 'Ruby' })).toEqual(['ruby']);
    expect(outline(report('On Lua 5.4:', faint), { repositoryLanguage: 'C' })).toEqual(['lua']);
    expect(outline(report(faint), { language: 'py' })).toEqual(['python']);
  });

  it('is otherwise asked for', () => {
    const { code, message, blocks } = refusalOf(report(block('json', '{}'), faint));
    expect(code).toBe('unclear-code');
    expect(message).toContain('`/run python --block 2`');
    expect(blocks[1]).toEqual({
      number: 2,
      line: 7,
      part: 'none',
      reason: 'code in no clear language',
      preview: 'total = add(1, 2)',
    });
  });

  it('never overrules sure signs', () => {
    expect(outline(report(block('', ...PROGRAMS.go)), { repositoryLanguage: 'Python' })).toEqual(['go']);
  });
});

describe('what is typed in the wrong place', () => {
  it.each([
    ['code on the line of the backticks', md('~~~import os', 'print(os.sep)', '~~~'), 'import os\nprint(os.sep)\n'],
    ['the tag on the line below', block('', 'python', 'x = f(1)'), '\nx = f(1)\n'],
    ['an indented fence', md('    ~~~python', '    print(1)', '    ~~~'), 'print(1)\n'],
    ['indentation in place of a fence', md('    import os', '    print(os.sep)'), 'import os\nprint(os.sep)\n'],
    ['a margin', block('python', '  import os', '  if os:', '    print(1)'), 'import os\nif os:\n  print(1)\n'],
    [
      'sentences in a field',
      block('shell', 'This is what I ran today', 'import os', 'print(os.sep)', 'and it should be a slash'),
      '\nimport os\nprint(os.sep)\n\n',
    ],
    [
      'notebook commands',
      block('python', '!pip install rich', '%matplotlib inline', 'print(5', '%len("ab"))'),
      '# !pip install rich\n# %matplotlib inline\nprint(5\n%len("ab"))\n',
    ],
    ['curly quotes, which stay', block('python', 'print(“a”)'), 'print(“a”)\n'],
  ])('%s', (_, text, code) => {
    expect(codeOf(report(text))).toEqual([code]);
  });
});

describe('the info string and the command', () => {
  const [one, two] = [block('python', 'print(1)'), block('js', 'console.log(2)')];

  it('runs only the blocks marked run, and never one marked skip', () => {
    expect(outline(report(one, block('js repro', 'x')))).toEqual(['another block is marked run', 'javascript']);
    expect(outline(report(block('python skip', 'print(1)'), two))).toEqual(['marked skip', 'javascript']);
  });

  it('runs the blocks that --block names, whatever they look like', () => {
    expect(outline(report(one, two), { blocks: [2] })).toEqual(['not chosen', 'javascript']);
    expect(outline(report(one, block('python skip', 'return')), { blocks: [2] })).toEqual(['not chosen', 'python']);
    for (const tag of ['', 'text', 'shell', 'json']) {
      expect(outline(report(block(tag, 'what')), { blocks: [1], language: 'ruby' })).toEqual(['ruby']);
    }
    expect(outline(report(one, 'Output:', block('', '1')), { blocks: [1, 2] })).toEqual(['python', 'output']);
  });

  it('says how many blocks there are when --block names another', () => {
    expect(refusalOf(one + two, { blocks: [3] })).toMatchObject({
      code: 'bad-option',
      message: expect.stringContaining('2 blocks'),
    });
  });

  it("picks the command's language, or else applies it", () => {
    expect(outline(report(one, two), { language: 'js' })).toEqual(['in another language', 'javascript']);
    expect(outline(report(one), { language: 'lua' })).toEqual(['lua']);
    expect(outline(block('bash', 'echo 1'), { language: 'sh' })).toEqual(['sh']);
  });

  it('names the setting for a language that we lack, and uses it', () => {
    const text = report(block('tcl', 'puts hi'));
    expect(refusalOf(text)).toMatchObject({
      code: 'unknown-language',
      message: expect.stringContaining('`languages`'),
    });
    expect(refusalOf(one, { language: 'pyhton' }).message).toContain('Did you mean `python`?');
    const languages = languagesWith({ tcl: { file: 'main.tcl', run: ['tclsh', 'main.tcl'] } });
    expect(read(text, { languages }).steps).toMatchObject([{ language: 'tcl', file: 'main.tcl' }]);
    expect(outline(report(block('haskell', 'main = print 1'), one))).toEqual([
      'a language that does not run here',
      'python',
    ]);
  });

  it('reads quoted blocks only when asked to', () => {
    const text = md('> ~~~py', '> print(1)', '> ~~~', '', '/run');
    expect(read(text)).toBeUndefined();
    expect(codeOf(text, { quoted: true })).toEqual(['print(1)\n']);
  });

  it('refuses more blocks than it will read', () => {
    expect(refusalOf(one.repeat(501)).code).toBe('too-large');
  });
});
