import { gitWithoutFilters } from '../project/git/command';
import type { Source } from '../receipt/schema/receipt';
import { checkoutRoot } from '../settings/load';

const STATUS = ['status', '--porcelain=v2', '--branch', '--no-ahead-behind', '--ignore-submodules=dirty'];

/** The commit of the checkout that holds a folder, and whether its tree is clean. Empty where git cannot say. */
export async function checkoutState(folder: string): Promise<Pick<Source, 'commit' | 'clean'>> {
  const root = checkoutRoot(folder);
  const status = root ? await statusOf(root).catch(() => '') : '';
  const commit = /^# branch\.oid ([0-9a-f]{40,64})$/m.exec(status)?.[1];
  return commit ? { commit, clean: !/^[^#\n]/m.test(status) } : {};
}

async function statusOf(root: string): Promise<string> {
  const git = await gitWithoutFilters(root, process.env);
  return (await git.attempt(STATUS)).stdout.toString();
}
