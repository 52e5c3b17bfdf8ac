import { readdirSync } from 'node:fs';
import { relative } from 'node:path';
import { Folder } from '../../ecosystems/folder';
import { ecosystemsOf } from '../../ecosystems/list';
import { gitIn } from '../../project/git/command';
import { type ProjectFit, textAt } from './settings';

/** The project is the nearest folder with a manifest, from `folder` up to `root`. So in a monorepo, stand in it. */
export async function fitProject(root: string, folder: string): Promise<ProjectFit | undefined> {
  const listing = gitIn(root, process.env).paths(['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  const files = {
    paths: await listing.catch(() => readdirSync(root)),
    date: new Date().toISOString(),
    read: (path: string) => Promise.resolve(textAt(root, path)),
  };
  for (const project of new Folder(files, relative(root, folder) || '.').upward()) {
    const ecosystems = await ecosystemsOf(project);
    const hasManifest = ecosystems.some(({ manifests }) =>
      [...manifests, 'requirements.txt'].some((name) => project.has(name)),
    );
    if (!hasManifest && project.path !== '.') continue;
    const fits = await Promise.all(
      ecosystems.map(async (row) => ({ language: row.languages[0], ...(await row.fit(project)) })),
    );
    const { language, prelude } = fits.findLast((fit) => fit.prelude) ?? fits.at(-1) ?? {};
    if (!language) return undefined;
    const network = ecosystems.flatMap(({ registry }) => registry?.name ?? []);
    const [steps, warnings] = [fits.flatMap(({ step }) => step ?? []), fits.flatMap(({ warning }) => warning ?? [])];
    return { path: project.path, network, steps, language, prelude, warnings };
  }
  return undefined;
}
