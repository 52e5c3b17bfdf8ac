import fc from 'fast-check';
import { expect, it } from 'vitest';
import { descendants, inSharedOrder } from '../../src/bisect/graph';
import { nextRelease } from '../../src/bisect/release-order';
import { findChange } from '../../src/bisect/search';

/** Commits are named by number, 0 is the origin, and `parents[n - 1]` are those of commit n. */
const historyOf = (parents) =>
  parents.map((own, index) => ({ sha: String(index + 1), parents: own.map(String) })).reverse();
const line = (length) => historyOf(Array.from({ length }, (_, index) => [index]));

async function search(history, sideOf, maxProbes = Infinity) {
  const known = new Map([
    ['0', 'old'],
    [history[0].sha, 'new'],
  ]);
  const finding = await findChange(history, '0', {
    known: (sha) => known.get(sha),
    probe: async (sha) => known.set(sha, sideOf(Number(sha))).get(sha),
    hasTime: () => known.size - 2 < maxProbes,
  });
  return { ...finding, probes: known.size - 2 };
}

/** Every commit is in the last one's history. */
const histories = fc.array(fc.tuple(fc.nat(6), fc.option(fc.nat(20))), { minLength: 1, maxLength: 60 }).map((picks) => {
  const parents = picks.map((back, index) => [
    ...new Set(back.flatMap((n) => (n === null ? [] : Math.max(0, index - n)))),
  ]);
  const tips = picks.map((_, index) => index + 1).filter((commit) => !parents.flat().includes(commit));
  return historyOf([...parents, tips]);
});

it.each([1, 2, 3, 100, 1000, 5000])('finds the commit among %i within one probe of log2', async (length) => {
  for (const culprit of [1, Math.ceil(length / 3), length]) {
    const found = await search(line(length), (commit) => (commit < culprit ? 'old' : 'new'));
    expect(found).toMatchObject({ commit: String(culprit), parent: String(culprit - 1) });
    expect(found.probes).toBeLessThanOrEqual(Math.log2(length) + 1);
  }
});

it('finds the one commit that brought a change into any history of merges', async () => {
  const property = fc.asyncProperty(histories, fc.nat(), async (history, pick) => {
    const { sha } = history[pick % history.length];
    const changed = new Set([sha, ...descendants(history, sha).map((commit) => commit.sha)]);
    expect((await search(history, (commit) => (changed.has(String(commit)) ? 'new' : 'old'))).commit).toBe(sha);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

it('names only a new commit with an old parent, whatever the commits do', async () => {
  const sides = fc.array(fc.constantFrom('old', 'new', 'skip'), { minLength: 62, maxLength: 62 });
  const property = fc.asyncProperty(histories, sides, async (history, all) => {
    const sideOf = (commit) => (commit === 0 ? 'old' : commit === history.length ? 'new' : all[commit]);
    const { commit, parent, left } = await search(history, sideOf);
    expect([sideOf(Number(parent ?? left.good)), sideOf(Number(commit ?? left.bad))]).toEqual(['old', 'new']);
    if (commit) expect(history.find(({ sha }) => sha === commit).parents).toContain(parent);
    else expect(all.slice(1, history.length)).toContain('skip');
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});

it('steps over a long stretch that fails setup', async () => {
  const found = await search(line(1000), (n) => (n > 300 && n < 700 ? 'skip' : n < 800 ? 'old' : 'new'));
  expect(found.commit).toBe('800');
  expect(found.probes).toBeLessThan(20);
});

it('gives the range when skipped commits hide the change', async () => {
  const found = await search(line(40), (n) => (n >= 20 && n < 23 ? 'skip' : n < 21 ? 'old' : 'new'));
  expect(found.left).toEqual({ reason: 'setup-failed', good: '19', bad: '23', commits: 4 });
});

it('finds the edges of a long stretch that hides the change, and does not try all of it', async () => {
  const found = await search(line(5000), (n) => (n < 1000 ? 'old' : n < 4000 ? 'skip' : 'new'));
  expect(found.left).toEqual({ reason: 'setup-failed', good: '999', bad: '4000', commits: 3001 });
  expect(found.probes).toBeLessThan(40);
});

it('gives the range that is left when time runs out', async () => {
  const { left } = await search(line(64), (n) => (n < 40 ? 'old' : 'new'), 2);
  expect(left).toEqual({ reason: 'budget', good: '32', bad: '48', commits: 16 });
});

it('shares the probes of searches whose ends differ, for at most one more probe each', async () => {
  const all = line(1000);
  const probed = new Set();
  for (const start of [0, 37, 130, 301]) {
    let probes = 0;
    const oracle = {
      known: () => undefined,
      probe: async (sha) => (probes++, probed.add(sha), Number(sha) < 700 ? 'old' : 'new'),
      hasTime: () => true,
    };
    const preferred = inSharedOrder(all.map(({ sha }) => sha));
    expect((await findChange(all.slice(0, 1000 - start), String(start), oracle, preferred)).commit).toBe('700');
    // This oracle forgets, so the parent is probed twice.
    expect(probes - 1).toBeLessThanOrEqual(Math.ceil(Math.log2(1000 - start)) + 1);
  }
  expect(probed.size).toBe(10);
});

/** The releases that are tried, in order, when none of them is the one that is looked for. */
function releasesTried(count, showingAt, start = 0) {
  const tried = new Map([[-1, showingAt(-1)]]);
  for (let index; (index = nextRelease(tried, start, count)) !== undefined;) tried.set(index, showingAt(index));
  return [...tried.keys()].slice(1);
}

it('steps back further each time, to the oldest release', () => {
  const reproduces = () => 'reproduces';
  expect(releasesTried(30, reproduces)).toEqual([0, 1, 2, 4, 7, 11, 16, 24, 29]);
  expect([releasesTried(5, reproduces, 4), releasesTried(0, reproduces)]).toEqual([[4], []]);
});

it('then finds the oldest release that reproduces, and leaves the ones that are too old', () => {
  expect(releasesTried(30, (index) => (index < 19 ? 'reproduces' : 'fails')).slice(9)).toEqual([20, 18, 19]);
});

it('then tries every release that may have had the fault, up to 30 in all', () => {
  const some = releasesTried(30, (index) => (index < 10 ? 'runs' : 'fails'));
  expect(some.toSorted((a, b) => a - b)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 16, 24, 29]);
  expect(releasesTried(500, () => 'runs')).toHaveLength(30);
});
