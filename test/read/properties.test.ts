import fc from 'fast-check';
import { expect, it } from 'vitest';
import { LANGUAGES } from '../../src/languages/table';
import { NoticeError } from '../../src/receipt/error';
import { isWorkspacePath } from '../../src/receipt/path';
import { readingSchema } from '../../src/receipt/schema/reading';
import { requestSchema } from '../../src/receipt/schema/request';
import { parseBlocks } from '../../src/read/markdown/blocks';
import { findCommand, hasCommand } from '../../src/read/command';
import { findCode } from '../../src/resolve/code';
import { hostileTexts } from './hostile';
import { block, codeOf, md, read } from './outline';

const SETTINGS = { seed: 20260401, numRuns: 600 };

const line = fc.oneof(
  fc.constantFrom(
    ...[
      '',
      'import a',
      'print(a.b)',
      '    return 1',
      'console.log(1)',
      'int main() {}',
      'echo "a',
      '# a.py',
      '// b/c.js',
      '// b.js',
      'x',
    ],
    ...[
      '>>> a',
      '... b',
      'In [1]: %time a',
      '> 1',
      '$ cat a.py',
      '$ python a.py é < a.py',
      '$ pip i',
      '$',
      'pip install a',
      'node z.js | cat',
      './a.out',
    ],
    ...[
      'Traceback (most recent call last):',
      'ValueError: é',
      'Output:',
      'a 1.2.3',
      '{',
      '```',
      '```py',
      '<!--',
      '-->',
      '\0',
      '\t',
    ],
  ),
  fc.string({ unit: 'grapheme', maxLength: 8 }),
);
const tag = fc.constantFrom(
  '',
  'python',
  'js',
  'c',
  'java',
  'sh',
  'shell',
  'console',
  'text',
  'json',
  'stdin',
  'output',
  'py run',
  'py skip',
  'py file=a.py',
  'zig',
);
const label = fc.constantFrom(
  '',
  '',
  '/run',
  'Output:',
  'Expected:',
  'Input:',
  '`a.py`',
  '### Steps',
  'My fix:',
  '> quote',
  '- item',
  '<details>',
  '<!--',
);
const text = fc
  .array(fc.tuple(label, tag, fc.array(line, { maxLength: 5 })), { minLength: 1, maxLength: 5 })
  .map((parts) => parts.map(([words, info, lines]) => `${words}\n${block(info, ...lines)}`).join('\n'));
const options = fc.record(
  {
    language: fc.constantFrom('python', 'bash', 'c'),
    blocks: fc.uniqueArray(fc.integer({ min: 1, max: 3 }), { minLength: 1 }),
  },
  { requiredKeys: [] },
);

function outcome(action) {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof NoticeError)) throw error;
    return { refused: error.code, blocks: error.blocks };
  }
}

it('gives a sound program or a refusal, whatever the text', () => {
  let programs = 0;
  const isSound = fc.property(text, options, (markdown, how) => {
    const program = outcome(() => read(markdown, how));
    if (!program?.steps) return;
    programs++;
    const { files, steps, ...reading } = program;
    const paths = files.map(({ path }) => path);
    requestSchema.pick({ files: true, steps: true }).parse({ files, steps });
    readingSchema.parse({ ...reading, from: 'file', passed: [] });
    expect(paths.every(isWorkspacePath) && new Set(paths).size === paths.length).toBe(true);
    const running = reading.blocks.filter(({ part }) => part === 'program' || part === 'transcript');
    expect(new Set(steps.map((step) => step.line))).toEqual(new Set(running.map((found) => found.line)));
    for (const { file, statements = [] } of steps) {
      const lines = files[paths.indexOf(file)].text.split('\n').length;
      expect(statements.every((start, index) => start < lines && start > (statements[index - 1] ?? 0))).toBe(true);
    }
    for (const { step = 0 } of reading.claims) expect(step).toBeLessThan(steps.length);
    for (const { part, reason } of reading.blocks) expect(part === 'none').toBe(reason !== undefined);
  });
  fc.assert(isSound, { ...SETTINGS, numRuns: 2000 });
  expect(programs).toBeGreaterThan(400);
});

it('reads the same with CRLF, a BOM, or no last line end', () => {
  const reading = (markdown) => [outcome(() => read(markdown)), outcome(() => findCommand(markdown))];
  const isSame = fc.property(text, (markdown) => {
    const plain = reading(markdown);
    expect(reading(`\uFEFF${markdown.replaceAll('\n', '\r\n')}`)).toEqual(plain);
    expect(reading(markdown.slice(0, -1))).toEqual(plain);
  });
  fc.assert(isSame, SETTINGS);
});

it('finds neither a command nor a block of its own in a quoted text', () => {
  const isQuiet = fc.property(text, (markdown) => {
    const quoted = `/run\n${markdown}`.replace(/^/gm, '> ');
    expect(hasCommand(quoted)).toBe(false);
    expect(parseBlocks(quoted).every((found) => found.quoted)).toBe(true);
  });
  fc.assert(isQuiet, SETTINGS);
});

it('runs tabs and any other characters of a program unchanged', () => {
  const isKept = fc.property(
    fc.string({ unit: 'grapheme' }),
    fc.constantFrom('python', 'PYTHON', 'Py'),
    (words, info) => {
      const code = `if True:\n\tprint(${JSON.stringify(words).replaceAll('~', '')})`;
      expect(codeOf(md('Wörter 文字:', block(info, code)))).toEqual([`${code}\n`]);
    },
  );
  fc.assert(isKept, SETTINGS);
});

// Anything worse than linear takes minutes at this size, so the runner's own timeout is the check.
it.each(hostileTexts(128 * 1024))('reads or refuses a hostile %s', async (_, make) => {
  const markdown = make();
  outcome(() => findCommand(markdown));
  const found = findCode(
    { text: markdown, command: {}, rights: 'file' },
    {},
    { repository: 'acme/a-tally' },
    LANGUAGES,
  );
  const result = await found.then(
    () => 'read',
    (error) => error.code,
  );
  expect(result).toMatch(/^(?:read|no-code|unclear-code|unknown-language|too-large|bad-input)$/);
});
