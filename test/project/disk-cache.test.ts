import { readdirSync, readFileSync, truncateSync, utimesSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { DiskCache } from '../../src/project/cache/disk-cache';
import { folderWith } from '../support/cli';

function cacheIn(folder, more = {}) {
  const cache = new DiskCache({ folder, maxBytes: 3500, ...more });
  const add = async (name, body = name.repeat(1000)) => {
    await cache.add({ name }, `note ${name}`, (file) => file.appendFile(body).then(() => true));
    // File times advance in steps of a few milliseconds.
    await sleep(15);
  };
  const read = async (name, meanwhile) => {
    let found;
    await cache.use({ name }, async ({ path, bodyBytes, note }) => {
      await meanwhile?.();
      found = [readFileSync(path, 'utf8').slice(0, bodyBytes), note];
      return true;
    });
    return found;
  };
  return { cache, add, read };
}

it("drops the least recently used entries, one that is over the limit, and none of the user's files", async () => {
  const folder = folderWith({ 'mine.txt': 'x'.repeat(9000) });
  const { add, read } = cacheIn(folder);
  for (const name of 'abc') await add(name);
  await read('a');
  await add('d');
  await add('huge');
  const kept = await Promise.all(['a', 'b', 'c', 'd', 'huge'].map(async (name) => (await read(name))?.[1]));
  expect(kept).toEqual(['note a', undefined, 'note c', 'note d', undefined]);
  expect(readdirSync(folder)).toContain('mine.txt');
});

it('shows nothing of an entry that is unfinished or cut short, and clears away what a kill left', async () => {
  const folder = folderWith();
  const { cache, add, read } = cacheIn(folder);
  await cache.add({ name: 'a' }, '', async (file) => {
    await file.appendFile('half');
    expect(await read('a')).toBeUndefined();
    return false;
  });
  expect(readdirSync(folder)).toEqual([]);

  await add('a');
  const entry = `${folder}/${readdirSync(folder)[0]}`;
  for (const bytes of [1010, 500, 3, 0]) {
    truncateSync(entry, bytes);
    expect(await read('a')).toBeUndefined();
  }
  writeFileSync(`${entry}.left`, 'half');
  utimesSync(`${entry}.left`, new Date(Date.now() - 7_200_000), new Date(Date.now() - 7_200_000));
  await add('a', 'whole');
  expect([await read('a'), readdirSync(folder).length]).toEqual([['whole', 'note a'], 1]);
});

it('keeps an entry whole for its reader while another run replaces it', async () => {
  const folder = folderWith();
  await cacheIn(folder).add('a', 'old');
  expect(await cacheIn(folder).read('a', () => cacheIn(folder).add('a', 'newer'))).toEqual(['old', 'note a']);
});

it('is only a miss where its folder cannot be made', async () => {
  const { add, read } = cacheIn(`${folderWith({ file: '' })}/file/cache`);
  await add('a');
  expect(await read('a')).toBeUndefined();
});
