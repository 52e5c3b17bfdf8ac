// The files of the workspace.
import type { LanguageName } from '../../languages/types';
import { NoticeError, quoted } from '../../receipt/error';
import { type Named, stemOf } from '../content/names';
import { languageNamed } from '../language';
import type { Source } from './sources';

export interface Files {
  texts: ReadonlyMap<string, string>;
  paths: ReadonlyMap<Source, string>;
}

/** The named files, and one for each source with no name. A second program of one name gets a name of its own. */
export function filesFor(given: Named[], sources: Source[], languages: readonly LanguageName[]): Files {
  const [files, paths] = [new Map<string, string>(), new Map<Source, string>()];
  for (const { path, text } of given) if (!files.has(path)) files.set(path, text);
  for (const source of new Set(sources)) {
    const { path, text, language, from } = source;
    const wanted = path ?? languageNamed(language, languages)?.fileFor(text) ?? 'main';
    const free = path !== undefined && files.get(path) === text ? path : freePath(wanted, from.number, files);
    files.set(free, text);
    paths.set(source, free);
  }
  const folders = [...files.keys()].flatMap((path) =>
    [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index)),
  );
  const both = folders.find((folder) => files.has(folder));
  if (both) throw new NoticeError('bad-input', `${quoted(both)} is named both as a file and as a folder. Rename one.`);
  return { texts: files, paths };
}

/** A file that is named after its class must keep that name, so it moves to a folder. */
function freePath(wanted: string, number: number, files: ReadonlyMap<string, string>): string {
  const stem = stemOf(wanted);
  const at = wanted.lastIndexOf(stem) + stem.length;
  let path = wanted;
  for (let suffix = number; files.has(path); suffix++) {
    path = /^[A-Z]/.test(stem) ? `block-${suffix}/${wanted}` : `${wanted.slice(0, at)}_${suffix}${wanted.slice(at)}`;
  }
  return path;
}
