import { expect, test } from 'vitest';
import { OutputSplitter } from '../../src/execute/output/output-splitter';
import { Streams } from '../../src/execute/output/streams';

test.each([
  ['onStdout', 'onStderr'],
  ['onStderr', 'onStdout'],
])('the output limit ends the piece that met it, when %s is read before %s', (...order) => {
  const statuses = [];
  const places = [0, 1, 2, 3].map((step) => ({ step }));
  const pieces = new OutputSplitter({ end: '|', line: '@', mostLines: 0 }, places, new Streams(7), (_, { status }) =>
    statuses.push(status),
  );
  const written = { onStdout: Array(4).fill('12345').join('|000'), onStderr: '|000'.repeat(3) };
  for (const sink of order) pieces.sinks[sink](Buffer.from(written[sink]));
  pieces.end({ status: 'ok', exitCode: 0, signal: null });
  expect(statuses).toEqual(['ok', 'output-limit']);
});
