import { setImmediate as tick } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { inPool } from '../../src/doctest/check/pool';

test('works on each item once, and on as many at a time as it may', async () => {
  const seen = [];
  let [active, most] = [0, 0];
  await inPool([1, 2, 3, 4, 5], 3, async (item) => {
    most = Math.max(most, ++active);
    await tick();
    seen.push(item);
    active--;
  });
  expect([most, seen]).toEqual([3, [1, 2, 3, 4, 5]]);
});

test('after an error, starts nothing and waits for what is under way', async () => {
  const finished = [];
  const work = async (item) => {
    if (item === 2) throw new Error('broken');
    await tick();
    finished.push(item);
  };
  await expect(inPool([1, 2, 3], 2, work)).rejects.toThrow('broken');
  expect(finished).toEqual([1]);
});
