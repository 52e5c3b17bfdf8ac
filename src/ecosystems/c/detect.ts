import { posix } from 'node:path';
import { type Folder, isOfLibrary } from '../folder';
import type { Fit, Match } from '../types';

const HEADER = /^[\w./-]+\.(h|hh|hpp|hxx)$/;
const ONLY_HEADERS =
  'There is no CMakeLists.txt, so snippets get the headers and no compiled code. If they need it, write the build in "project.setup".';
/** Where a library keeps the headers that its users include, the likeliest first. */
export const INCLUDE_FOLDERS = ['include', 'single_include', 'inc'];
export const SOURCE_FOLDERS = ['.', 'src'];

export function isIn(paths: string[]): boolean {
  return paths.some((path) => path === 'CMakeLists.txt' || (HEADER.test(path) && isOfLibrary(path)));
}

/** Beside another package's manifest, CMake builds a part of that package. */
export function detect(project: Folder): Match | undefined {
  if (project.has('CMakeLists.txt')) return 'build';
  return isIn(project.paths) ? 'tooling' : undefined;
}

export async function fit(project: Folder): Promise<Fit> {
  const declared = /^[ \t]*project ?\(\s{0,20}"?([\w-]+)/im.exec(await project.read('CMakeLists.txt'));
  const folder = [...INCLUDE_FOLDERS, ...SOURCE_FOLDERS]
    .map((name) => project.at(name))
    .find((one) => headersIn(one).length > 0);
  const headers = folder ? headersIn(folder) : [];
  const stems = [declared?.[1]?.toLowerCase(), 'core'];
  const named = stems
    .map((stem) => headers.find((path) => posix.parse(path).name.toLowerCase() === stem))
    .find(Boolean);
  const header = named ?? headers[0];
  const sources = project.paths.filter(isOfLibrary);
  const isC = sources.some((path) => path.endsWith('.c')) && !sources.some((path) => /\.(cc|cpp|cxx|hpp)$/.test(path));
  const isUnbuilt = !project.has('CMakeLists.txt') && sources.some((path) => /\.(c|cc|cpp|cxx)$/.test(path));
  return {
    language: isC ? 'c' : 'cpp',
    prelude: header && `#include <${header}>`,
    warning: isUnbuilt ? ONLY_HEADERS : undefined,
  };
}

/** The shallowest first. */
function headersIn(folder: Folder): string[] {
  const depth = (path: string): number => path.split('/').length;
  const headers = folder.paths.filter((path) => HEADER.test(path) && isOfLibrary(path) && !path.startsWith('src/'));
  return headers.sort((a, b) => depth(a) - depth(b));
}
