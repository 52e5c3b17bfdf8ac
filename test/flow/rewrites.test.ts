import { describe, expect, test } from 'vitest';
import { claimedNames } from '../../src/flow/repairs/claimed';
import { withMain } from '../../src/languages/main-function';
import { withPrintCalls } from '../../src/languages/python/print';

describe("Python 2's print", () => {
  test.each([
    ['print x', 'print(x)'],
    ['print', 'print()'],
    ['print"a # b", c  # why', 'print("a # b", c)  # why'],
    ['if x: print x; y = 1', 'if x: print(x); y = 1'],
    ['print x,', "print(x, end=' ')"],
    ['print >>sys.stderr, "a"', 'print("a", file=sys.stderr)'],
    ['print f(1,\n  2)\nprint 3', 'print(f(1,\n  2))\nprint(3)'],
    ['print """a\nprint b"""', 'print("""a\nprint b""")'],
  ])('%j becomes a call', (code, call) => {
    expect(withPrintCalls(code)).toBe(call);
  });

  test.each(['print(x)', 'print (x)', 'print = 1', 'x.print y', '# print x', 'printer x'])('%j stays', (code) => {
    expect(withPrintCalls(code)).toBe(code);
  });
});

describe('a missing main', () => {
  test.each([
    ['cpp', 'f("{"); // }', 'int main() { f("{"); // }\n;}\n'],
    [
      'cpp',
      '#include <a>\nint f()\n{\n}\n\nif (f()) {\n}',
      '#include <a>\nint f()\n{\n}\n\nint main() { if (f()) {\n}\n;}\n',
    ],
    [
      'cpp',
      'struct A {\n};\nauto f = [](int) {};\nf(1)',
      'struct A {\n};\nint main() { auto f = [](int) {};\nf(1)\n;}\n',
    ],
    ['c', '#define N 1\nint a[] = {N};\nf(a);', '#define N 1\nint main() { int a[] = {N};\nf(a);\n;}\n'],
    [
      'go',
      'import "a"\nfunc (t T) f() {\n}\nb, _ := a.F()',
      'import "a"\nfunc (t T) f() {\n}\nfunc main() { b, _ := a.F()\n_ = b; }\n',
    ],
  ])('goes round the statements of %s %j, on the same lines', (language, code, whole) => {
    expect(withMain(code, language, false)).toBe(whole);
  });

  test('is added to mere definitions only when the report is about compiling', () => {
    expect(withMain('void f() {}\n', 'cpp', false)).toBe('void f() {}\n');
    expect(withMain('void f() {}\n', 'cpp', true)).toBe('void f() {}\nint main() { \n;}\n');
  });
});

test.each([
  ["NameError: name 'Mod' is not defined", 'Mod'],
  ['TypeError: when(...).week is not a function', 'week'],
  ['a.cc:1:2: error: ‘join’ is not a member of ‘fmt’', 'join'],
  ['./a.go:3:2: undefined: calc.Add', 'Add'],
])('the reported error %j keeps its name missing', (text, name) => {
  expect(claimedNames({ claims: [{ stance: 'actual', kind: 'error', text }] })).toContain(name);
  expect(claimedNames({ claims: [{ stance: 'expected', kind: 'error', text }] })).toEqual([]);
});

test('hostile text is rewritten in linear time', () => {
  for (const piece of ['print (', 'print "\\', '"""\\', '/*', 'R"(', 'f(a) ', ' ', "'\\"]) {
    const code = piece.repeat(100_000);
    expect(withPrintCalls(code).length).toBeGreaterThanOrEqual(code.length);
    expect(withMain(code, 'cpp', true)).toContain('main');
  }
});
