import { basename, extname } from 'node:path';
import { ECOSYSTEMS } from '../../ecosystems/list';
import { LANGUAGES } from '../../languages/table';
import type { Request } from '../../receipt/schema/request';
import type { Run } from '../../receipt/schema/run';
import type { Checkout, Missing } from './types';

const MAX_LISTED = 50;
/** Folders that a library does not load. `testing` is not one: several publish a package of that name. */
const NOT_THE_LIBRARY =
  /^(\.[^/]+|tests?|test-?data|docs?|examples?|bench(marks?)?|website)\/|\/(tests|__tests__|testdata)\//i;
const NOT_LOADED = /(^|\/)\.[^/]*$|\.(md|rst|log|orig|rej|bak|patch|diff)$|~$/i;
const MEDIA = /\.(png|jpe?g|gif|svg|webp|ico|pdf|psd|mp[34]|mov|webm)$/i;
/** Besides the languages' own extensions and the ecosystems' manifests. */
const BUILD_INPUT =
  /\.([jt]sx|py[ix]|pxd|hh|hxx|inc|so|node|wasm|toml|cmake|mk)$|[.-]lock(\.\w+)?$|^(Makefile|go\.(sum|work)|requirements.*\.txt|tsconfig.*\.json)$/;

/** A test for whether a file is source, or data that lies among the project's source. */
export function couldBeCode(projectPaths: string[]): (path: string) => boolean {
  const known = new Set([...LANGUAGES.flatMap((row) => row.extensions), ...ECOSYSTEMS.flatMap((row) => row.manifests)]);
  const isSource = (path: string): boolean =>
    known.has(extname(path).toLowerCase()) || known.has(basename(path)) || BUILD_INPUT.test(basename(path));
  const topFolder = (path: string): string => path.slice(0, path.indexOf('/') + 1);
  const sourceFolders = new Set(['bin/', ...projectPaths.filter(isSource).map(topFolder)]);
  sourceFolders.delete('');
  return (path) =>
    !NOT_THE_LIBRARY.test(path) && !NOT_LOADED.test(path) && (isSource(path) || sourceFolders.has(topFolder(path)));
}

/** What a run lacks, with the parts that could change its result first. */
export function absentFrom({ missing, paths }: Pick<Checkout, 'missing' | 'paths'>, request: Request): Run['absent'] {
  if (missing.length === 0) return undefined;
  const files = [...(request.earlier ?? []), request].flatMap((turn) => turn.files);
  const text = [request.project?.setup, ...files.map((file) => file.text)].join('\n');
  const words = new Set(text.match(/[\p{L}\p{N}_.-]+/gu));
  const isCode = couldBeCode(paths);
  const isInProject = (path: string): boolean => path.startsWith(`${request.project?.path}/`);

  function couldMatter({ path, kind }: Missing): boolean {
    if (words.has(basename(path))) return true;
    // The project itself may be in a folder such as examples/.
    const inner = isInProject(path) ? path.slice(request.project?.path.length).slice(1) : path;
    if (kind === 'submodule') return !NOT_THE_LIBRARY.test(`${inner}/`);
    if (isCode(path) || (inner !== path && isCode(inner))) return true;
    return kind === 'lfs' && !NOT_THE_LIBRARY.test(inner) && !MEDIA.test(path);
  }

  return missing
    .map((one) => ({ ...one, couldMatter: couldMatter(one) }))
    .sort((a, b) => Number(b.couldMatter) - Number(a.couldMatter))
    .slice(0, MAX_LISTED);
}
