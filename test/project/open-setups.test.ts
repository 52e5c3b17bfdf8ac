import { expect, it } from 'vitest';
import { OpenSetups } from '../../src/project/cache/open-setups';

function setupsOf({ maxIdle = 2, roomBytes = 0 } = {}) {
  const [cache, made, closed] = [new OpenSetups(), [], []];
  const lease = (commit) =>
    cache.lease(commit, { commit, maxIdle, roomBytes }, async () => {
      made.push(commit);
      return { workspace: { close: async () => closed.push(commit) } };
    });
  const use = async (...commits) => {
    for (const commit of commits) (await lease(commit)).release();
  };
  return { cache, made, closed, lease, use };
}

it('sets a commit up once, however many ask at one time', async () => {
  const { made, lease } = setupsOf();
  await Promise.all([lease('a'), lease('a'), lease('a')]);
  expect(made).toEqual(['a']);
});

it('lets go of the least recently used setup', async () => {
  const { made, closed, use } = setupsOf();
  await use('head', 'a', 'head', 'b', 'head', 'c', 'head', 'd');
  expect([made, closed]).toEqual([
    ['head', 'a', 'b', 'c', 'd'],
    ['a', 'b'],
  ]);
});

it('lets go of all that are idle when memory is short, but never of one in use', async () => {
  const { cache, closed, lease, use } = setupsOf({ roomBytes: Infinity });
  const [first, second] = [await lease('busy'), await lease('busy')];
  first.release();
  first.release();
  await use('a', 'b');
  await cache.discard('busy');
  expect(closed).toEqual(['a']);
  second.release();
  await cache.discard('busy');
  expect(closed).toEqual(['a', 'busy']);
});

it('tries again after a fault that was not the result of the setup', async () => {
  const { cache, made, use } = setupsOf();
  await expect(cache.lease('a', {}, () => Promise.reject(new Error('offline')))).rejects.toThrow('offline');
  await use('a');
  expect(made).toEqual(['a']);
});
