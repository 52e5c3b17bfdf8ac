import { existsSync, lstatSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { complaint, gitIn } from '../../project/git/command';
import { messageOf, NoticeError, quoted } from '../../receipt/error';
import { decodeText, unreadable } from '../../receipt/text-file';
import { checkoutRoot } from '../../settings/load';
import type { Settings } from '../../settings/settings';
import type { Remark } from '../report/report';
import type { DoctestOptions, Page } from '../types';
import { MARKDOWN, PYTHON, RST } from './formats/formats';
import { moduleOf, optionsFor } from './python-project';

const PAGE_BYTES = 8 * 1024 * 1024;
const NOT_IGNORED = ['--cached', '--others', '--exclude-standard'];

export interface Search {
  /** Files, folders and patterns. None: what git tracks. */
  paths: string[];
  folder: string;
  /** The tree is a stranger's, so not even a path that was named may lead out of it. */
  confined: boolean;
}

interface Found {
  path: string;
  /** The folder that was searched. Absent for a file that was named. */
  under?: string;
}

/** The pages to check, each once, in an order that does not depend on how they were named. */
export async function findPages(search: Search, settings: Settings, warnings: Remark[]): Promise<Page[]> {
  const { paths, folder, confined } = search;
  const here = realpathSync(folder);
  const root = confined ? here : (checkoutRoot(here) ?? here);
  const included = await includedBy(settings.testInclude, root);
  const isPage = (path: string): boolean => MARKDOWN.test(path) || included.has(path);
  const lists = paths.length > 0 ? paths.map((path) => expand(path, here, isPage)) : [tracked(here, isPage)];
  const found = (await Promise.all(lists)).flatMap((list, index) => {
    const message = 'This folder holds no Markdown file, and none that `test.include` names.';
    if (list.length === 0 && paths[index]) warnings.push({ file: paths[index], line: 1, message });
    return list;
  });

  const pages = new Map<string, Page>();
  for (const { path, under } of found) {
    const file = relative(here, path);
    const realPath = existsSync(path) ? realpathSync(path) : undefined;
    const bounds = confined ? [root] : under === undefined ? ['/'] : [root, realpathSync(under)];
    if (realPath && bounds.some((bound) => liesIn(bound, realPath)) && statSync(realPath).isFile()) {
      const name = liesIn(root, realPath) ? relative(here, realPath) : path;
      if (!pages.has(realPath)) pages.set(realPath, readPage(realPath, name));
    } else if (under === undefined) {
      const place = confined ? ' inside the checkout' : '';
      throw new NoticeError('bad-input', `${quoted(file)} is not a regular file${place}. Name a page.`);
    } else if (file.includes('\ufffd') || lstatSync(path, { throwIfNoEntry: false })) {
      const why = file.includes('\ufffd') ? 'its name is not UTF-8' : 'it leads to no regular file inside this tree';
      warnings.push({ file, line: 1, message: `It was not read, since ${why}.` });
    }
  }
  const options = new Map<string, DoctestOptions>();
  for (const page of pages.values()) {
    const above = dirname(page.realPath);
    options.set(above, (page.options = options.get(above) ?? optionsFor(above, root)));
    const isInProject = settings.project && liesIn(root, page.realPath);
    if (PYTHON.test(page.name)) page.module = moduleOf(page, root, isInProject ? root : undefined);
  }
  return [...pages.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** Git's own folder does not count, since a checkout's token is kept there. */
function liesIn(root: string, realPath: string): boolean {
  const names = relative(root, realPath).split(sep);
  return names[0] !== '..' && !names.includes('.git');
}

async function includedBy(patterns: string[], root: string): Promise<Set<string>> {
  const lists = patterns.map((pattern) => matching(pattern, root, '`test.include` has the pattern'));
  return new Set((await Promise.all(lists)).flat());
}

async function tracked(folder: string, isPage: (path: string) => boolean): Promise<Found[]> {
  const { paths, error } = await gitFiles(folder, []);
  if (error === undefined) return paths.filter(isPage).map((path) => ({ path, under: folder }));
  throw new NoticeError(
    'bad-input',
    `With no path, \`test\` takes the Markdown files that git tracks, and git says: ${quoted(error)}. ` +
      'Name the files or a folder, as in `echo-sandbox test .`.',
  );
}

async function expand(text: string, folder: string, isPage: (path: string) => boolean): Promise<Found[]> {
  const named = resolve(folder, text);
  if (!existsSync(named)) {
    // The action's input meets no shell, so patterns are expanded here.
    if (/[*?]/.test(text))
      return (await matching(text, folder, 'You gave the pattern')).map((path) => ({ path, under: folder }));
    throw new NoticeError('bad-input', `There is no file or folder ${quoted(text)}. Check the path.`);
  }
  if (!statSync(named).isDirectory()) return [{ path: named }];
  const listed = (await gitFiles(named, NOT_IGNORED)).paths.filter(isPage);
  return (listed.length > 0 ? listed : walk(named).filter(isPage)).map((path) => ({ path, under: named }));
}

/** A pattern brings reStructuredText or Python only if it ends in that extension. */
async function matching(pattern: string, folder: string, subject: string): Promise<string[]> {
  const kind = [RST, PYTHON].find((extension) => extension.test(pattern)) ?? MARKDOWN;
  const { paths, error } = await gitFiles(folder, NOT_IGNORED, pattern);
  const pages = paths.filter((path) => kind.test(path));
  if (pages.length > 0) return pages;
  const why =
    error === undefined
      ? 'which matches no page. Correct it'
      : `which git cannot expand: ${quoted(error)}. Name the files`;
  throw new NoticeError('bad-input', `${subject} ${quoted(pattern)}, ${why}.`);
}

/** Git runs at the checkout's top: a committed folder can pose as a bare repository whose settings name a command. */
async function gitFiles(
  folder: string,
  options: string[],
  pattern = '**',
): Promise<{ paths: string[]; error?: string }> {
  const real = realpathSync(folder);
  const top = checkoutRoot(real);
  if (!top) return { paths: [], error: 'not a git repository' };
  const beneath = relative(top, real).replace(/[*?[\\]/g, '\\$&');
  const glob = `:(glob)${isAbsolute(pattern) ? pattern : join(beneath, pattern)}`;
  const listed = await gitIn(top, process.env)
    .attempt(['ls-files', '-z', ...options, '--', glob])
    .catch((error: unknown) => ({ ok: false, stdout: '', stderr: messageOf(error) }));
  if (!listed.ok) return { paths: [], error: complaint(listed.stderr) };
  const names = listed.stdout.toString().split('\0').filter(Boolean);
  return { paths: names.map((name) => join(top, name)) };
}

/** Outside git nothing says what is the user's own, so hidden folders and installed packages are passed over. */
function walk(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (!entry.isDirectory()) return join(folder, entry.name);
    return entry.name.startsWith('.') || entry.name === 'node_modules' ? [] : walk(join(folder, entry.name));
  });
}

function readPage(realPath: string, name: string): Page {
  if (statSync(realPath).size > PAGE_BYTES) {
    throw new NoticeError('too-large', `${quoted(name)} is over 8 MiB. Split it, or name the other files.`);
  }
  let bytes: Buffer;
  try {
    bytes = readFileSync(realPath);
  } catch (cause) {
    throw unreadable(name, cause);
  }
  return { name, realPath, bytes, text: decodeText(bytes, name) };
}
