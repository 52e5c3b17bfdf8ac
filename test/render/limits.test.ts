import { expect, test } from 'vitest';
import { renderSummary } from '../../src/render/reply/reply';
import { receipt, run } from './receipts';

test.each([
  ['timeout', 'timeout limit of 10s', '--timeout 20s'],
  ['out-of-memory', 'memory limit of 512m', '--memory 1g'],
  ['output-limit', 'output limit of 16m', '--output 32m'],
  ['process-limit', 'processes limit of 128', '--processes 256'],
  ['disk-limit', 'disk limit of 256m', '--disk 512m'],
])('%s names its limit and how to raise it', (status, limit, option) => {
  expect(renderSummary(receipt({ runs: [run({ status })] }), {})).toContain(`${limit}. Raise it with \`${option}\``);
});
