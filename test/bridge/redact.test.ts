import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Redactor } from '../../src/bridge/redact';

const KEY = 'sk-live/0f3a+9c7e51d2b8Qx/77+a==';

function streamed(secrets, chunks) {
  const redactor = new Redactor(secrets);
  return Buffer.concat([...chunks.map((chunk) => redactor.push(Buffer.from(chunk))), redactor.rest()]).toString();
}

const hex = (character) => character.charCodeAt(0).toString(16);
const NAMES = { '/': 'sol', '+': 'plus', '=': 'equals', '&': 'amp', '"': 'quot' };
const ESCAPES = [
  (character) => character,
  (character) => JSON.stringify(character).slice(1, -1).replace('/', '\\/'),
  (character) => `\\u00${hex(character)}`,
  (character) => `\\\\u00${hex(character).toUpperCase()}`,
  (character) => `\\x${hex(character)}`,
  (character) => `%${hex(character)}`,
  (character) => `%25${hex(character).toUpperCase()}`,
  (character) => `&#x${hex(character).toUpperCase()};`,
  (character) => `&amp;#0${character.charCodeAt(0)};`,
  (character) => (NAMES[character] ? `&${NAMES[character]};` : character),
];

test.each([KEY, 'pa%25ss&amp;"\\\\word-0123456789%41z'])('%s is masked in any mix of spellings and chunks', (key) => {
  const escapes = fc.array(fc.constantFrom(...ESCAPES), { minLength: key.length, maxLength: key.length });
  fc.assert(
    fc.property(escapes, fc.integer({ min: 1, max: 60 }), (chosen, size) => {
      const text = `é "${[...key].map((character, at) => chosen[at](character)).join('')}" 5%`;
      expect(streamed([key], text.match(new RegExp(`.{1,${size}}`, 'g')))).toBe('é "[secret]" 5%');
    }),
  );
});

test.each([
  ['a long leading part', `${KEY.slice(0, 16)}… ${KEY.slice(0, -1)}`, '[secret]… [secret]'],
  ['no short one', `${KEY.slice(0, 15)}… ${KEY.slice(0, 15)}`, `${KEY.slice(0, 15)}… ${KEY.slice(0, 15)}`],
  ['a key in hexadecimal', Buffer.from(KEY).toString('hex'), '[secret]'],
  ['a key that a form has decoded', KEY.replaceAll('+', ' '), '[secret]'],
  ['a key after its own start', KEY.slice(0, 20) + KEY + KEY, '[secret][secret][secret]'],
])('it masks %s', (_, text, expected) => {
  expect([streamed([KEY], [text]), streamed([KEY], [...text])]).toEqual([expected, expected]);
});

test('of secrets that overlap or start alike, nothing is left', () => {
  const [first, second] = ['shared-beginning-of-s-one', 'shared-beginning-of-s-other'];
  const text = `${second} ${first.slice(0, 20)}${first}`;
  expect([streamed([first, second], [text]), streamed([first, second], [...text])]).toEqual(
    Array(2).fill('[secret] [secret]'),
  );
});

test.each(['', 'a', 'Bearer: '])('it masks the key in base64 after %j', (before) => {
  expect(streamed([KEY], [btoa(before + KEY)])).toMatch(/^[^[]{0,12}\[secret\].{0,4}$/);
});

test('a password that is not ASCII is masked in each spelling', () => {
  expect(streamed(['pässword'], ['pässword p%C3%A4ssword p\\u00e4ssword p&#228;ssword'])).toBe(
    '[secret] '.repeat(4).trim(),
  );
});

test('a short secret is removed wherever the chunks end, and nothing else is', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', 'abab', 'aabab', '\n', '%'), maxLength: 12 });
  fc.assert(
    fc.property(fc.array(text), (chunks) => {
      expect(streamed(['aabab'], chunks)).toBe(chunks.join('').replaceAll('aabab', '[secret]'));
    }),
  );
});

test('with no secret, every byte passes', () => {
  const bytes = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));
  expect([new Redactor([]).push(bytes), new Redactor([]).whole(bytes)]).toEqual([bytes, bytes]);
});
