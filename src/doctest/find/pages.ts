import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import { SAFE_GIT_OPTIONS } from '../../project/git/command';
import { messageOf, NoticeError, quoted } from '../../receipt/error';
import type { Remark } from '../report/report';
import { checkoutRoot } from '../../settings/load';
import type { Page } from '../types';

export const MARKDOWN = /\.(?:md|mdx|markdown)$/i;
const PAGE_BYTES = 8 * 1024 * 1024;

export interface Search {
  /** Files, folders and patterns. None: what git tracks. */
  paths: string[];
  folder: string;
  /** The tree is a stranger's, so not even a path that was named may lead out of it. */
  confined: boolean;
}

/** The pages to check, each once, in an order that does not depend on how they were named. */
export function findPages({ paths, folder, confined }: Search, warnings: Remark[]): Page[] {
  const here = realpathSync(folder);
  const root = confined ? here : (checkoutRoot(here) ?? here);
  const found = paths.length > 0 ? paths.flatMap((path) => expand(path, here)) : tracked(here);
  const pages = new Map<string, Page>();
  for (const { path, under } of found) {
    const file = relative(here, path);
    const realPath = existsSync(path) ? realpathSync(path) : undefined;
    const bounds = confined ? [root] : under === undefined ? ['/'] : [root, realpathSync(under)];
    if (realPath && bounds.some((bound) => liesIn(bound, realPath)) && statSync(realPath).isFile()) {
      const name = liesIn(root, realPath) ? relative(here, realPath) : path;
      if (!pages.has(realPath)) pages.set(realPath, { name, realPath, bytes: readPage(realPath, file) });
    } else if (under === undefined) {
      const place = confined ? ' inside the checkout' : '';
      throw new NoticeError('bad-input', `${quoted(file)} is not a regular file${place}. Name a Markdown file.`);
    } else if (file.includes('\ufffd') || lstatSync(path, { throwIfNoEntry: false })) {
      const why = file.includes('\ufffd') ? 'its name is not UTF-8' : 'it leads to no regular file inside this tree';
      warnings.push({ file, line: 1, message: `It was not read, since ${why}.` });
    }
  }
  return [...pages.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** Git's own folder does not count, since a checkout's token is kept there. */
function liesIn(root: string, realPath: string): boolean {
  const names = relative(root, realPath).split(sep);
  return names[0] !== '..' && !names.includes('.git');
}

interface Found {
  path: string;
  /** The folder that was searched. Absent for a file that was named. */
  under?: string;
}

function tracked(folder: string): Found[] {
  const { names, error } = gitFiles(folder, []);
  if (error === undefined) return markdownAmong(names, folder);
  throw new NoticeError(
    'bad-input',
    `With no path, \`test\` takes the Markdown files that git tracks, and git says: ${quoted(error)}. ` +
      'Name the files or a folder, as in `echo-sandbox test .`.',
  );
}

function expand(text: string, folder: string): Found[] {
  const path = resolve(folder, text);
  const untracked = ['--cached', '--others', '--exclude-standard'];
  if (existsSync(path)) {
    if (!statSync(path).isDirectory()) return [{ path }];
    const listed = markdownAmong(gitFiles(path, untracked).names, path);
    return listed.length > 0 ? listed : markdownAmong(walk(path), path);
  }
  // The action's input meets no shell, so patterns are expanded here.
  const matched = /[*?]/.test(text) ? gitFiles(folder, untracked, text).names : [];
  if (matched.length > 0) return markdownAmong(matched, folder);
  throw new NoticeError('bad-input', `There is no file or folder ${quoted(text)}. Check the path.`);
}

function markdownAmong(names: string[], under: string): Found[] {
  return names.filter((name) => MARKDOWN.test(name)).map((name) => ({ path: resolve(under, name), under }));
}

/** Git runs at the checkout's top: a committed folder can pose as a bare repository whose settings name a command. */
function gitFiles(folder: string, options: string[], pattern = '**'): { names: string[]; error?: string } {
  const real = realpathSync(folder);
  const cwd = checkoutRoot(real);
  if (!cwd) return { names: [], error: 'not a git repository' };
  const beneath = relative(cwd, real).replace(/[*?[\\]/g, '\\$&');
  const glob = `:(glob)${isAbsolute(pattern) ? pattern : join(beneath, pattern)}`;
  const args = [...SAFE_GIT_OPTIONS, 'ls-files', '-z', ...options, '--', glob];
  const { status, stdout, stderr, error } = spawnSync('git', args, { cwd, encoding: 'utf8', maxBuffer: Infinity });
  if (status === 0) return { names: stdout.split('\0').map((name) => relative(real, join(cwd, name))) };
  return { names: [], error: error?.message ?? stderr.split('\n')[0] ?? '' };
}

/** Outside git nothing says what is the user's own, so hidden folders and installed packages are passed over. */
function walk(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (!entry.isDirectory()) return join(folder, entry.name);
    return entry.name.startsWith('.') || entry.name === 'node_modules' ? [] : walk(join(folder, entry.name));
  });
}

function readPage(realPath: string, name: string): Buffer {
  if (statSync(realPath).size > PAGE_BYTES) {
    throw new NoticeError('too-large', `${quoted(name)} is over 8 MiB. Split it, or name the other files.`);
  }
  try {
    return readFileSync(realPath);
  } catch (cause) {
    throw new NoticeError('bad-input', `${quoted(name)} cannot be read: ${quoted(messageOf(cause))}.`, { cause });
  }
}
