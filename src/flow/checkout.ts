import { gitIn } from '../project/git/command';
import type { Source } from '../receipt/schema/receipt';
import { checkoutRoot } from '../settings/load';

const FILTERS = ['config', '-z', '--name-only', '--get-regexp', String.raw`^filter\..*\.(clean|process|required)$`];
const STATUS = ['status', '--porcelain=v2', '--branch', '--no-ahead-behind', '--ignore-submodules=dirty'];

/** The commit of the checkout that holds a folder, and whether its tree is clean. Empty where git cannot say. */
export async function checkoutState(folder: string): Promise<Pick<Source, 'commit' | 'clean'>> {
  const root = checkoutRoot(folder);
  const status = root ? await statusOf(root).catch(() => '') : '';
  const commit = /^# branch\.oid ([0-9a-f]{40,64})$/m.exec(status)?.[1];
  return commit ? { commit, clean: !/^[^#\n]/m.test(status) } : {};
}

/** A tree's .gitattributes could have `git status` start any configured filter on the host, so all are turned off. */
async function statusOf(root: string): Promise<string> {
  const filters = (await gitIn(root, process.env).attempt(FILTERS)).stdout.toString().split('\0').filter(Boolean);
  const off = filters.map((key): [string, string] => [key, '']);
  return (await gitIn(root, process.env, off).attempt(STATUS)).stdout.toString();
}
