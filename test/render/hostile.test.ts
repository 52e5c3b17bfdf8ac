import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hasCommand } from '../../src/read/command';
import { readMarker, receiptMarker } from '../../src/receipt/marker';
import { code, say, table } from '../../src/render/format/document';
import { codeBlock, codeSpan, escapeMarkdown } from '../../src/render/format/markdown';
import { renderNoticeReply } from '../../src/render/notice';
import { renderReply, statusDescription } from '../../src/render/reply/reply';
import { terminalReceipt, terminalRequest } from '../../src/render/terminal';
import { terminalNotice } from '../../src/render/terminal-notice';
import { logSafe, oneLine, printable } from '../../src/render/format/text';
import { toMarkdown } from '../../src/render/format/to-markdown';
import { githubHtml, markdownIt, outsideCode, shownText } from './parsed';
import { atCommits, file, LINKS, receipt, run, SOURCE, witness } from './receipts';
import { NOTICES, RECEIPTS } from './samples';

// prettier-ignore
const FRAGMENTS = [
  '`', '``', '```', '~~~', '`'.repeat(90), '`'.repeat(300), '\n', '\n\n', '\r', '\r\n', ' ', '    ', '\t', '\\', '|', '\\|',
  '*', '**', '_', '__', '~~', '!', '[x](https://evil.example)', '![x](y)', '[^1]', '[x]: y', '[ ] ', '<', '>', '&#64;me',
  '<img src=x>', '</details>', '</code>', '<!--', '-->', '<!-- echo-sandbox AAAA -->', '@', '@octocat', 'a@b.example',
  '#', '#12', 'GH-12', 'acme/calc#3', 'https://evil.example', 'www.evil.example', ':smile:', '$x$', '# ', '- ', '+ ', '1. ',
  '---', '===', '/run', '\n/run\n', '/RUN ', ':', '::error::x', '\n ::stop-commands::x', '##[error]', '#[', '\x1b[31m',
  '\x1b[2J', '\x1b]52;c;eA==\x07', '\x9b', '\0', '\x7f', '\x85', '\u202e', '\u2066', '\u200b', '\u200d', '\u2028', '\ufeff',
  '\u00a0', '\u{e0041}', 'é', '😀', 'word', '.', '5',
];
const hostile = fc.array(fc.constantFrom(...FRAGMENTS), { minLength: 1, maxLength: 8 }).map((parts) => parts.join(''));
const check = (arbitrary, predicate, numRuns) => fc.assert(fc.property(arbitrary, predicate), { seed: 7, numRuns });

const CONTROL = /(?![\n\t\u200d])[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/u;
const LOG_COMMAND = /^\s*::.*::|##\[/m;
const OUR_TAGS =
  /<\/?(p|pre|code|strong|ul|li|table|thead|tbody|tr|th|td|details|summary)>|<code class="language-[\w+-]+">|<a href="https:\/\/github\.example\/[^"]*">|<\/a>/g;
/** Fields that a schema holds to a fixed form. */
const FIXED = /^(status|part|from|stance|verdict|causes?|commit|good|bad|firstLikeBad)$|sha256$/i;

/** The same value with every free string replaced. */
function poisoned(value, next, key = '') {
  if (typeof value === 'string') {
    const isFixed = FIXED.test(key) || /^([\da-f]{40}|output|error|budget)$/.test(value) || key === 'code';
    return isFixed ? value : next();
  }
  if (Array.isArray(value)) return value.map((item) => poisoned(item, next, key));
  if (!value || typeof value !== 'object') return value;
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, poisoned(item, next, name)]));
}

function poisoning(sample) {
  return fc.array(hostile, { minLength: 1, maxLength: 12 }).map((texts) => {
    let index = 0;
    return poisoned(sample, () => texts[index++ % texts.length]);
  });
}

function expectInertReply(reply) {
  expect(reply.length).toBeLessThanOrEqual(64_000);
  expect(reply).not.toMatch(CONTROL);
  expect(hasCommand(reply)).toBe(false);
  const body = reply.slice(reply.indexOf('\n'));
  for (const html of [githubHtml(body), markdownIt.render(body)]) {
    expect(html.replace(OUR_TAGS, '')).not.toContain('<');
    expect(html.split('<details>').length).toBe(html.split('</details>').length);
    expect(outsideCode(html)).not.toMatch(/[@#`*|]|gh-\d|:\w+:|\$x|:\/\//i);
  }
}

function expectInertTerminal(text) {
  expect(text).not.toMatch(CONTROL);
  expect(text).not.toMatch(LOG_COMMAND);
}

describe('whatever the strings hold', () => {
  test.each(Object.entries(RECEIPTS))('nothing in the receipt for %s can act', (_, sample) => {
    check(
      poisoning(sample),
      (bad) => {
        const reply = renderReply(bad, LINKS);
        expectInertReply(reply);
        expect(reply).toMatch(/\n```sh\nnpx .*\n```\n\n<\/details>\n$/);
        expectInertTerminal(terminalReceipt(bad, { colour: false }));
        expectInertTerminal(terminalRequest(bad.request, bad.reading, { colour: false }));
        expect(statusDescription(bad)).toMatch(/^[^\p{Cc}\u{10000}-\u{10ffff}]{1,140}$/u);
      },
      20,
    );
  });

  test.each(Object.entries(NOTICES))('nothing in the notice for %s can act', (_, sample) => {
    expectInertReply(renderNoticeReply(sample, SOURCE, LINKS));
    check(
      poisoning(sample),
      (bad) => {
        expectInertReply(renderNoticeReply(bad, SOURCE, LINKS));
        expectInertTerminal(terminalNotice(bad, { colour: false }));
      },
      40,
    );
  });

  test('text, code spans and table cells show what they were given, in their own place', () => {
    const squeezed = (text) => text.replace(/\s/g, '').replace(/(`{40})[`…]+/g, '$1');
    const texts = fc
      .sample(hostile, { seed: 7, numRuns: 3000 })
      .filter((text) => squeezed(oneLine(text)) && !text.includes('`'.repeat(40)));
    const shapes = [
      [(text) => escapeMarkdown(text), /<p>.*?<\/p>/gs],
      [(text) => codeSpan(text), /<p><code>.*?<\/code><\/p>/gs],
      [(text) => toMarkdown([table(['a'], [[[text, code(text)]]])], 9000), /<td>.*?<\/td>/gs, 2],
    ];
    for (const [write, element, copies = 1] of shapes) {
      const shown = githubHtml(texts.map(write).join('\n\n')).match(element).map(shownText).map(squeezed);
      expect(shown).toEqual(texts.map((text) => squeezed(oneLine(text)).repeat(copies)));
    }
  });

  test('a code block holds its text exactly', () => {
    const texts = fc.sample(hostile, { seed: 7, numRuns: 3000 }).filter((text) => !text.includes('`'.repeat(240)));
    const shown = githubHtml(texts.map((text) => codeBlock(text)).join('\n\n')).match(/<pre>.*?<\/pre>/gs);
    expect(shown.map(shownText)).toEqual(texts.map((text) => printable(text).replace(/\n?$/, '\n')));
  });

  test('a log line cannot be a command', () => check(hostile, (text) => expectInertTerminal(logSafe(text)), 2000));
});

test('a mention cannot be put together from neighbouring parts', () => {
  expect(outsideCode(githubHtml(toMarkdown([say`${'G'}${'H-'}${12} ${'www'}${'.evil.example'}`], 99)))).not.toMatch(
    /\w/,
  );
});

test('a program that prints a real marker does not replace the receipt', () => {
  const real = receipt({ runs: [run({ stdout: `${receiptMarker(RECEIPTS.success)}\n` })] });
  expect(readMarker(renderReply(real, LINKS)).receipt()).toEqual(real);
});

test('ordinary text is left as it is', () => {
  const text = 'std::cout 👩‍👩‍👧 می‌خواهم\ttab\n::1 localhost\n';
  expect(logSafe(text)).toBe(text);
  expect(escapeMarkdown('C++ 13.2 costs $0.02 (see OPENAI_API_KEY).')).toBe(
    'C++ 13.2 costs $0.02 (see OPENAI_API_KEY).',
  );
  expect(printable('\x1b[1;31mred\x1b[0m\r\nspin\r\u202e')).toBe('red\nspin␍‹U+202E›');
});

describe('a reply fits', () => {
  const noise = (seed, chars) =>
    Buffer.from(
      fc.sample(fc.uint8Array({ minLength: chars * 0.75, maxLength: chars * 0.75 }), {
        seed,
        numRuns: 1,
        unbiased: true,
      })[0],
    ).toString('base64');

  test.each([
    ['many lines', 'middle\n'.repeat(100_000)],
    ['one line', 'x'.repeat(3_000_000)],
    ['characters that grow when revealed', '\u202e'.repeat(200_000)],
    ['backticks', `${'`'.repeat(200)}\n`.repeat(2_000)],
    ['bytes that are not text', Buffer.alloc(100_000, 0xff)],
  ])('with the head and the tail of %s', (_, middle) => {
    const stdout = Buffer.concat(['FIRST', middle, 'LAST'].map((part) => Buffer.from(part)));
    const reply = renderReply(receipt({ code: noise(1, 22_000), runs: [run({ stdout, stderr: stdout })] }), LINKS);
    expectInertReply(reply);
    expect(reply.slice(0, reply.indexOf('<details>'))).toMatch(/```text\nFIRST.*\n\[…\]\n.*LAST\n```/s);
    expect(reply).toContain('the whole output');
  });

  test('with the command that reproduces it, when it has a thousand files', () => {
    const files = Array.from({ length: 1000 }, (_, index) => ({ path: `${index}.py`, text: 'pass\n'.repeat(50) }));
    const reply = renderReply(receipt({ request: { files } }), LINKS);
    expectInertReply(reply);
    expect(reply).toContain(`verify ${LINKS.commandUrl}`);
  });

  test('with its result and its verdict, when everything is as large as it can be', () => {
    const large = (index) =>
      run({
        stdout: `${index}\n${'\u202e'.repeat(9_000)}`,
        stderr: 'e'.repeat(50_000 + index),
        files: Array.from({ length: 100 }, (_, n) => file(`${'\u202e'.repeat(200)}${n}`, `${index}`.repeat(900))),
      });
    const runs = Object.fromEntries(Array.from({ length: 16 }, (_, index) => [`ref${index}`, large(index)]));
    const replays = Object.keys(runs).map((_, index) => large(index + 1));
    const reply = renderReply(atCommits(runs, { witness: witness('differs', replays) }), LINKS);
    expectInertReply(reply);
    expect(reply).toMatch(/-->\n\n\*\*Cannot tell:\*\*/);
    expect(reply).toContain('**Differs:**');
  });
});
