import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MarkedStream, markersFor } from '../../src/execute/output/markers';

const MARKER = markersFor('code').end;

test('markers are taken out wherever the chunks end, and all else is kept', () => {
  const text = fc.array(fc.constantFrom('a', '\n', '\x1e', MARKER.slice(0, 5), '007')).map((parts) => parts.join(''));
  const marked = fc.array(fc.tuple(text, fc.nat(255)));
  const property = fc.property(marked, text, fc.integer({ min: 1, max: 40 }), (pieces, last, size) => {
    const bytes = Buffer.from(
      pieces.map(([piece, code]) => piece + MARKER + String(code).padStart(3, '0')).join('') + last,
    );
    const seen = [];
    let current = '';
    const onMarker = (code) => {
      seen.push([current, code]);
      current = '';
    };
    const stream = new MarkedStream(
      { text: MARKER, digits: 3, most: pieces.length + 1 },
      (chunk) => (current += chunk),
      onMarker,
    );
    // One buffer for every chunk, as the sandbox uses.
    const buffer = Buffer.alloc(size);
    for (let at = 0; at < bytes.length; at += size) stream.write(buffer.subarray(0, bytes.copy(buffer, 0, at)));
    stream.end();
    expect([seen, current]).toEqual([pieces, last]);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a marker past the expected number is output like any other', () => {
  let text = '';
  const stream = new MarkedStream(
    { text: MARKER, digits: 3, most: 1 },
    (chunk) => (text += chunk),
    () => {},
  );
  stream.write(Buffer.from(`${MARKER}000${MARKER}000`));
  expect(text).toBe(`${MARKER}000`);
});
