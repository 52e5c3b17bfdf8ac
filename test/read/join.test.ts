import { expect, it } from 'vitest';
import { block, codeOf, md, read, report } from './outline';

const [BUGGY, FIXED] = ['-', '+'].map((sign) => `function add(a, b) { return a ${sign} b; }`);
const USE = 'console.log(add(1, 2));';

it.each(['A possible fix:', 'My workaround:', 'It should be:'])('what stands under "%s" is not joined', (label) => {
  const text = report(block('js', BUGGY), label, block('js', FIXED), 'To reproduce:', block('js', USE));
  expect(codeOf(text)).toEqual([md(BUGGY, USE)]);
});

it.each([
  ['a directive', block('js', BUGGY), block('js', "'use strict';", USE)],
  ['the mark `run`', block('js', BUGGY), block('js run', USE)],
  ['its own definition', block('js', BUGGY), block('js', FIXED, USE)],
  [
    'the same name from the library',
    block('java', 'public interface Supplier<T> { T get(); }'),
    block(
      'java',
      'import java.util.function.Supplier;',
      'Supplier<String> s = () -> "a";',
      'System.out.println(s.get());',
    ),
  ],
])('a block with %s stands alone', (_, first, second) => {
  const { files, steps } = read(report(first, 'Then:', second));
  expect([files.length, steps.length]).toEqual([1, 1]);
  expect(second).toContain(files[0].text);
});

it('joins only what --block chooses', () => {
  const text = report(block('js', BUGGY), 'Then:', block('js', USE));
  expect([[1, 2], [2]].map((blocks) => codeOf(text, { blocks }))).toEqual([[md(BUGGY, USE)], [md(USE)]]);
});
