import { join } from 'node:path';
import { expect, test } from 'vitest';
import { decodeText, encodeLike } from '../../src/receipt/text-file';
import { loadSettings } from '../../src/settings/load';
import { folderWith } from '../support/cli';

const TEXT = 'café 🙂\r\n';
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\uFEFF${TEXT}`)],
  ['UTF-16LE', utf16(TEXT)],
  ['UTF-16BE', utf16(TEXT).swap16()],
])('%s is read, and written back as it was', (_, bytes) => {
  expect([decodeText(bytes, 'a.md'), encodeLike(bytes, TEXT)]).toEqual([TEXT, bytes]);
});

test('a refusal names the file and the cause', () => {
  expect(() => decodeText(Buffer.from('café', 'latin1'), 'a.md')).toThrow('`a.md` is not UTF-8');
  expect(() => decodeText(utf16(TEXT).subarray(0, -1), 'a.md')).toThrow('`a.md` is not UTF-16');
});

test('the settings are read the same way', async () => {
  const text = 'languages: { python: { prelude: "é = 1" } }';
  const folder = folderWith({ 'wide.yml': utf16(text), 'old.yml': Buffer.from(text, 'latin1') });
  expect((await loadSettings(join(folder, 'wide.yml'))).languages.python.prelude).toBe('é = 1');
  await expect(loadSettings('old.yml', folder)).rejects.toThrow('`old.yml` is not UTF-8');
});
