// What GitHub tells the action about a repository, found in a local checkout.
import { basename, extname } from 'node:path';
import type { LanguageName } from '../languages/types';
import { gitIn } from '../project/git/command';
import type { Lookups } from '../resolve/types';

/** Its name by its remote or its folder, and the language that most of its files are in. */
export async function describeCheckout(
  root: string,
  languages: readonly LanguageName[],
): Promise<Pick<Lookups, 'checkoutName' | 'repositoryLanguage'>> {
  const git = gitIn(root, process.env);
  const [[url = ''], paths] = await Promise.all([
    git.lines(['config', '--get', 'remote.origin.url']).catch(() => []),
    git.paths(['ls-files', '-z']).catch(() => []),
  ]);
  const extensions = paths.map((path) => extname(path).toLowerCase());
  const [most] = languages
    .map(({ name, extensions: own }) => ({ name, files: extensions.filter((one) => own.includes(one)).length }))
    .filter(({ files }) => files > 0)
    .sort((a, b) => b.files - a.files);
  const remote = /^(?:\w+:\/\/[^/]+\/|[^/]+:)([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(url)?.[1];
  return { checkoutName: remote ?? basename(root), repositoryLanguage: most?.name };
}
