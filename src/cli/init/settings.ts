import { readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { ECOSYSTEMS } from '../../ecosystems/list';
import type { Read } from '../../ecosystems/types';

interface ProjectFit {
  path: string;
  setup: string;
  network: string[];
  steps: string[];
}

/** Empty for a file that is absent or cannot be read. */
export function textAt(folder: string, path: string): string {
  try {
    return readFileSync(join(folder, path), 'utf8').replace(/^\uFEFF/, '');
  } catch {
    return '';
  }
}

/** The project is the nearest folder with a manifest, from `folder` up to `root`. So in a monorepo, stand in it. */
export function fitProject(root: string, folder: string): ProjectFit | undefined {
  const own: Read = (name) => textAt(folder, name);
  const nearby: Read = (name) => own(name) || textAt(root, name);
  const fits = ECOSYSTEMS.toReversed().flatMap((row) => row.fit(own, nearby) ?? []);
  if (fits.length === 0) return folder === root ? undefined : fitProject(root, dirname(folder));
  return {
    path: relative(root, folder),
    setup: fits.map(({ setup }) => setup).join(' && '),
    network: fits.map(({ tool }) => tool),
    steps: fits.flatMap(({ step }) => step ?? []),
  };
}

export function settingsText(project: ProjectFit | undefined, workflows: string[]): string {
  return [
    '# Settings for echo-sandbox. The action reads them from the default branch.',
    '',
    '# Who may run code: write, triage, a list of logins, or anyone (with run-public.yml).',
    `allow: ${workflows.includes('run-public') ? 'anyone' : 'write'}`,
    '',
    '# With `project`, snippets run against this repository, and --ref, --bisect and --watch work.',
    ...projectLines(project, workflows.includes('recheck')),
    '',
    '# Code to run before every snippet, such as the imports that reporters leave out.',
    '# languages:',
    '#   python: { prelude: "from mylibrary import *" }',
    '',
  ].join('\n');
}

function projectLines(project: ProjectFit | undefined, isNeeded: boolean): string[] {
  if (!project) return [isNeeded ? 'project:' : '# project:', '#   setup: make'];
  return [
    'project:',
    ...(project.path ? [`  path: ${JSON.stringify(project.path)}`] : []),
    '  # Runs in the sandbox, once for each commit.',
    `  setup: ${project.setup}`,
    '  # All that setup can reach. Snippets stay offline.',
    `  network: [${project.network.join(', ')}]`,
  ];
}
