import { describe, expect, test } from 'vitest';
import { parseWords } from '../../src/settings/flags';
import { COMMENT_FLAGS, toOptions } from '../../src/settings/options';
import { overrideSettings, parseSettings } from '../../src/settings/parse';
import { DEFAULT_SETTINGS } from '../../src/settings/settings';

const MIB = 2 ** 20;
const parse = (text) => parseSettings(text, 'settings.yml');
const options = (line) => toOptions(parseWords(line.split(' '), COMMENT_FLAGS, { unknown: 'pass' }));

describe('the settings file', () => {
  test.each(['', '# nothing\n', '\uFEFFallow: Write\r\nlimits:\r\n  memory: 512MiB\r\n'])(
    '%j means the defaults',
    (text) => {
      expect(parse(text)).toEqual(DEFAULT_SETTINGS);
    },
  );

  test('the defaults are those that the docs promise', () => {
    const { limits, ceilings, project } = parse('project:');
    expect(Object.values(limits)).toEqual([10_000, 512 * MIB, 1, 128, 16 * MIB, 256 * MIB]);
    expect(Object.values(ceilings)).toEqual([600_000, 4096 * MIB, 4, 1024, 256 * MIB, 2048 * MIB]);
    expect(project).toMatchObject({ path: '.', bisectBudgetMs: 3_600_000, limits: { diskBytes: 4096 * MIB } });
  });

  test('a low ceiling lowers the default beneath it', () => {
    expect(parse('ceilings: { timeout: 5s }').limits.timeoutMs).toBe(5000);
  });

  test.each([
    ['limts: {}', 'no setting `limts`; the nearest is `limits`'],
    ['limits: { timout: 5s }', 'the nearest is `limits.timeout`'],
    ['languages: { tcl: { rnu: [tclsh] } }', 'the nearest is `languages.tcl.run`'],
    ['limits: { memory: lots }', '`limits.memory` cannot be `lots`'],
    ['limits: { timeout: 0 }', 'must be more than zero'],
    ['limits: { timeout: 1h }', 'over the ceiling of 10m'],
    ['allow: everyone', '`allow` must be'],
    ['network: ["https://example.test/"]', 'with no scheme or path'],
    ['project: { path: ../other }', 'inside the repository'],
    ['credentials: { a: { url: "https://u:p@example.test", secret: A, url-env: B, key-env: C } }', 'no password'],
    ['allow: [a\nb: c', 'line 2'],
    ['- a list', 'the file'],
  ])('%j is refused', (text, words) => {
    expect(() => parse(text)).toThrow(
      expect.objectContaining({ code: 'bad-settings', message: expect.stringContaining(words) }),
    );
  });

  test("the action's inputs override allow and the limits, never a ceiling", () => {
    expect(overrideSettings(DEFAULT_SETTINGS, { allow: '@Ann, bob', timeout: '1m' })).toMatchObject({
      allow: ['ann', 'bob'],
      limits: { timeoutMs: 60_000 },
    });
    expect(() => overrideSettings(DEFAULT_SETTINGS, { memory: '8g' })).toThrow('over the ceiling of 4g');
  });
});

describe('options', () => {
  test.each([
    ['--timeout 30s', { timeoutMs: 30_000 }],
    ['--TIMEOUT=1.5', { timeoutMs: 1500 }],
    ['—timeout 250ms', { timeoutMs: 250 }],
    ['--memory 1G --disk 64mb --output 100', { memoryBytes: 1024 * MIB, diskBytes: 64 * MIB, outputBytes: 100 }],
    ['--cpus 0.5 --processes 7', { cpus: 0.5, processes: 7 }],
  ])('%s', (line, limits) => {
    expect(options(line)).toEqual({ limits });
  });

  test('lists, versions and ranges', () => {
    expect(options('--lang Python@3.12,3.14 --block 2,3 --with numpy>=2,<3,a[b,c] --bisect v1.2..main')).toMatchObject({
      language: 'python',
      versions: ['3.12', '3.14'],
      blocks: [2, 3],
      packages: ['numpy>=2,<3', 'a[b,c]'],
      bisect: { good: 'v1.2', bad: 'main' },
    });
  });

  test.each([
    ['--timeout soon', 'Give a duration'],
    ['--timeout -5', 'Give a duration'],
    ['--memory 0', 'more than zero'],
    ['--memory 99999999999t', 'Give a size'],
    ['--timeout', 'needs a value'],
    ['--timeout --net', 'needs a value'],
    ['--net=yes', 'takes no value'],
    ['--block 0', 'Count from 1'],
    ['--bisect main', 'or two refs'],
    ['--lang python@../x', 'is not a language'],
  ])('%s is refused', (line, words) => {
    expect(() => options(line)).toThrow(words);
  });

  test("what follows -- is the program's", () => {
    const parsed = parseWords(['--verbose', '--net', '--', '--timeout', '1'], COMMENT_FLAGS, { unknown: 'pass' });
    expect([[...parsed.flags.keys()], parsed.words, parsed.rest]).toEqual([['net'], ['--verbose'], ['--timeout', '1']]);
  });
});
