import { appendFileSync, statSync } from 'node:fs';
import { copyFile, mkdir, readFile, truncate, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import pLimit from 'p-limit';
import { NoticeError, quoted } from '../../receipt/error';
import { sha256 } from '../../receipt/hash';
import { SIZE } from '../../settings/units';
import type { DiskCache } from '../cache/disk-cache';
import { asLines, complaint, gitIn } from '../git/command';
import type { Checkout, Part } from './types';

/*
 * A snapshot is what checkout.sh makes a `.git` from: the commit's files, and the commits and tags behind it, which
 * `git describe` needs. Other branches, stashes and the configuration are none of a setup's business.
 *
 * Packing a large project takes seconds. So its commits are packed by year and its files by folder, and each pack is
 * cached under the list of its objects. The next commit then packs only the groups that it changed.
 */

const YEAR_SECONDS = 365 * 24 * 3600;
/** A group with fewer objects is quicker to pack along with the rest. */
const FEWEST = { commits: 1000, files: 32 };
const MAX_PACKS_AT_ONCE = 4;

interface Target {
  folder: string;
  maxBytes: number;
  /** Absent where packs must not be kept. */
  cache?: DiskCache;
  env: NodeJS.ProcessEnv;
}

/** Writes a numbered folder for each part, and the lists that checkout.sh goes through. */
export async function writeSnapshot({ parts, lfsFiles, workTree }: Checkout, target: Target): Promise<void> {
  const { folder, maxBytes } = target;
  let bytes = 0;
  const count = (more: number): void => {
    if ((bytes += more) <= maxBytes) return;
    throw new NoticeError(
      'too-large',
      `The commit holds more than the ${SIZE.format(maxBytes)} that a setup may use. Raise \`project.limits.disk\`.`,
    );
  };
  for (const [index, part] of parts.entries()) {
    await writePart(part, { ...target, folder: join(folder, `part-${index}`) }, count);
  }
  for (const [index, { source }] of lfsFiles.entries()) {
    count(statSync(source).size);
    await copyFile(source, join(folder, `lfs-${index}`));
  }
  const words = (rows: string[][]): string => rows.map((row) => `${row.join('\0')}\0`).join('');
  const partRows = parts.map(({ commit, prefix }, index) => [`part-${index}`, commit, `./${prefix}`]);
  await writeFile(join(folder, 'sparse'), words(workTree?.sparse.map((path) => [path]) ?? []));
  await writeFile(join(folder, 'parts'), words(partRows));
  await writeFile(join(folder, 'lfs'), words(lfsFiles.map(({ path }, index) => [`lfs-${index}`, `./${path}`])));
}

async function writePart(part: Part, target: Target, count: (bytes: number) => void): Promise<void> {
  const { shallow, ancestry } = part.repository;
  const [ancestors, allTags] = await Promise.all([ancestry.behind(part.commit), tagsOf(part)]);
  const tags = allTags.filter(({ commit }) => ancestors.has(commit));
  await mkdir(join(target.folder, 'pack'), { recursive: true });
  await writeFile(join(target.folder, 'packed-refs'), asLines(tags.map(({ sha, ref }) => `${sha} ${ref}`)));
  await writeFile(join(target.folder, 'shallow'), asLines([...shallow].filter((sha) => ancestors.has(sha))));

  const years = grouped([...ancestors], ([sha, seconds]) => [Math.floor(seconds / YEAR_SECONDS), sha], FEWEST.commits);
  const folders = grouped(part.blobs, ({ path, sha }) => [sha256(dirname(path))[0], sha], FEWEST.files);
  const annotated = tags.filter(({ sha, commit }) => sha !== commit).map(({ sha }) => sha);
  const rest = [...years.rest, ...folders.rest, ...part.trees, ...annotated];

  await pLimit(MAX_PACKS_AT_ONCE).map([rest, ...years.groups, ...folders.groups], (objects) =>
    writePack(part, objects, { ...target, cache: objects === rest ? undefined : target.cache }, count),
  );
}

/** Writes a pack and its index. In the cache, the index is the entry's note. */
async function writePack(part: Part, objects: string[], target: Target, count: (bytes: number) => void): Promise<void> {
  const { folder, cache, env } = target;
  const input = asLines(objects.sort());
  const key = { objects: sha256(input) };
  const pack = join(folder, `pack/pack-${key.objects}.pack`);
  const index = join(folder, `pack/pack-${key.objects}.idx`);
  const wasKept = await cache?.use<string>(key, async ({ path, bodyBytes, note }) => {
    await copyFile(path, pack);
    await truncate(pack, bodyBytes);
    await writeFile(index, note, 'base64');
    return true;
  });
  if (wasKept) return count(statSync(pack).size);

  await writeFile(pack, '');
  const write = (chunk: Buffer): void => {
    count(chunk.length);
    appendFileSync(pack, chunk);
  };
  const packing = ['pack-objects', '--quiet', '--stdout', '--window=0', '--compression=1'];
  const { ok, stderr } = await part.repository.git.attempt(packing, { input, output: { write, maxBytes: Infinity } });
  if (!ok) {
    const reason = quoted(complaint(stderr));
    throw new NoticeError('no-project', `Git cannot read ${quoted(part.commit)}: ${reason}. Run \`git fsck\`.`);
  }
  // Outside the repository, where git would read each object a second time to compare it.
  const hash = part.commit.length === 64 ? 'sha256' : 'sha1';
  await gitIn('/', env).lines(['index-pack', `--object-format=${hash}`, pack]);
  await cache?.add(key, await readFile(index, 'base64'), async (file) => {
    await file.appendFile(await readFile(pack));
    return true;
  });
}

async function tagsOf({ repository }: Part): Promise<{ ref: string; sha: string; commit: string }[]> {
  const { stdout } = await repository.git.attempt(['show-ref', '--tags', '--dereference']);
  const shas = new Map(
    stdout
      .toString()
      .split('\n')
      .map((line) => line.split(' ').reverse() as [string, string]),
  );
  return [...shas]
    .filter(([ref]) => ref && !ref.endsWith('^{}'))
    .map(([ref, sha]) => ({ ref, sha, commit: shas.get(`${ref}^{}`) ?? sha }));
}

function grouped<Item>(
  items: Item[],
  labelAndSha: (item: Item) => [unknown, string],
  fewest: number,
): { groups: string[][]; rest: string[] } {
  const byLabel = new Map<unknown, string[]>();
  for (const [label, sha] of items.map(labelAndSha)) {
    if (!byLabel.has(label)) byLabel.set(label, []);
    byLabel.get(label)?.push(sha);
  }
  const all = [...byLabel.values()];
  return {
    groups: all.filter(({ length }) => length >= fewest),
    rest: all.filter(({ length }) => length < fewest).flat(),
  };
}
