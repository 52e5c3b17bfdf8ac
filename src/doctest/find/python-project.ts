// What the files round a page say about its Python examples. They are only read, since they may be a stranger's.
import { lstatSync, readdirSync } from 'node:fs';
import { basename, dirname, join, posix, relative } from 'node:path';
import { TREE } from '../../ecosystems/paths';
import { orNothing } from '../../receipt/error';
import type { SourceFile } from '../../receipt/schema/request';
import { readTextFile } from '../../receipt/text-file';
import type { DoctestOptions, Module, Page } from '../types';
import { filesFor } from './named-files';

/** In the order in which pytest looks for them, each with the heading of its section. */
const PYTEST_FILES: [string, RegExp][] = [
  ['pytest.toml', /^\[pytest\]/m],
  ['pytest.ini', /^\[pytest\]/m],
  ['.pytest.ini', /^\[pytest\]/m],
  ['pyproject.toml', /^\[tool\.pytest[.\]]/m],
  ['tox.ini', /^\[pytest\]/m],
  ['setup.cfg', /^\[tool:pytest\]/m],
];
/** A value goes on over indented lines, or to its closing bracket. */
const PYTEST_FLAGS = /^(?:ini_options\.)?doctest_optionflags *[=:] *(\[[^\]]*|.*(?:\n[ \t].*)*)/m;
const SPHINX_FLAGS = /^doctest_default_flags *= *(\([^)]*|.*(?:\\\n.*)*)/m;
const SPHINX_SETUP = /^doctest_global_setup *= *r?("""|'''|"|')\\?([^]*?)\1/m;
const SPHINX_DEFAULTS = ['ELLIPSIS', 'IGNORE_EXCEPTION_DETAIL'];
const FILE_BYTES = 1024 * 1024;
const MODULES = '.modules';

/** From the nearest settings of pytest and of Sphinx, up to `root`. */
export function optionsFor(folder: string, root: string): DoctestOptions {
  let [pytest, sphinx]: (string | undefined)[] = [];
  for (let at = folder; ; at = dirname(at)) {
    pytest ??= PYTEST_FILES.map(([name, heading]) => textWith(join(at, name), heading)).find(Boolean);
    sphinx ??= textWith(join(at, 'conf.py'), /sphinx\.ext\.doctest/);
    if (at === root || at === dirname(at)) break;
  }
  const pytestDefaults = pytest?.includes('--doctest-') ? ['ELLIPSIS'] : [];
  return {
    pytestFlags: flagsIn(PYTEST_FLAGS, pytest) ?? pytestDefaults,
    sphinx: sphinx
      ? { flags: flagsIn(SPHINX_FLAGS, sphinx) ?? SPHINX_DEFAULTS, setup: SPHINX_SETUP.exec(sphinx)?.[2] }
      : undefined,
  };
}

function flagsIn(pattern: RegExp, settings = ''): string[] | undefined {
  const value = pattern.exec(settings)?.[1];
  return value === undefined ? undefined : (value.replace(/[#;].*/g, '').match(/[A-Z][A-Z_]+/g) ?? []);
}

function textWith(path: string, pattern: RegExp): string | undefined {
  const text = textOf(path);
  return text !== undefined && pattern.test(text) ? text : undefined;
}

/** Never through a link, which could lead out of the checkout. */
function textOf(path: string): string | undefined {
  const stats = orNothing(() => lstatSync(path));
  return stats?.isFile() && stats.size <= FILE_BYTES ? orNothing(() => readTextFile(path)) : undefined;
}

/** `projectRoot` is the top of the checkout, when examples run against that. */
export function moduleOf({ realPath, text }: Page, root: string, projectRoot?: string): Module {
  let folder = dirname(realPath);
  const isPackage = (path: string): boolean => orNothing(() => lstatSync(join(path, '__init__.py'))) !== undefined;
  while (isPackage(folder) && folder !== dirname(folder) && folder !== dirname(root)) folder = dirname(folder);
  const path = relative(folder, realPath);
  const [top = ''] = path.split('/');
  const inProject = projectRoot === undefined ? [] : [posix.join(TREE, relative(projectRoot, folder))];
  let files: SourceFile[] | undefined;
  const read = (): SourceFile[] => {
    if (top !== path) return inProject.length > 0 ? [] : sourcesIn(folder, top, true);
    const beside = sourcesIn(folder, '.', false).filter((file) => file.path !== path);
    return filesFor([...beside, { path, text }], beside.length, '', ['.py']);
  };
  return {
    name: (basename(path) === '__init__.py' ? dirname(path) : path.slice(0, -'.py'.length)).replaceAll('/', '.'),
    folders: [...inProject, MODULES],
    files: () => (files ??= read().map((file) => ({ ...file, path: `${MODULES}/${file.path}` }))),
  };
}

function sourcesIn(top: string, folder: string, isDeep: boolean): SourceFile[] {
  return readdirSync(join(top, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return isDeep && /^\w+$/.test(entry.name) ? sourcesIn(top, path, true) : [];
    const text = /^\w+\.py$/.test(entry.name) ? textOf(join(top, path)) : undefined;
    return text === undefined ? [] : { path, text };
  });
}
