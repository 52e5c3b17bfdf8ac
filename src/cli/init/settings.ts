import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { orNothing } from '../../receipt/error';

export interface ProjectFit {
  path: string;
  network: string[];
  /** The workflow steps that its toolchains need. */
  steps: string[];
  language: string;
  /** Loads the package. */
  prelude?: string;
  warnings: string[];
}

/** Empty where there is no file. The text is only searched, so a file in another encoding is no reason to stop. */
export function textAt(folder: string, path: string): string {
  const file = join(folder, path);
  return orNothing(() => (statSync(file).isFile() ? new TextDecoder().decode(readFileSync(file)) : '')) ?? '';
}

export function settingsText(
  project: ProjectFit | undefined,
  how: { isPublic: boolean; needsProject: boolean },
): string {
  const { language = 'python', prelude = project ? '' : 'from mylibrary import *' } = project ?? {};
  return [
    '# Settings for echo-sandbox. The action reads them from the default branch.',
    '',
    '# Who may run code: write, triage, a list of logins, or anyone (with run-public.yml).',
    `allow: ${how.isPublic ? 'anyone' : 'write'}`,
    '',
    '# With `project`, snippets run against this repository, and --ref, --bisect and --watch work.',
    ...(project ? projectLines(project) : [how.needsProject ? 'project:' : '# project:', '#   setup: make']),
    '',
    '# Code to run before every snippet, such as the imports that reporters leave out.',
    '# languages:',
    `#   ${language}: { prelude: ${prelude.includes("'") ? JSON.stringify(prelude) : `'${prelude}'`} }`,
    '',
  ].join('\n');
}

export function projectLines({ path, network }: ProjectFit): string[] {
  return [
    'project:',
    ...(path === '.' ? [] : [`  path: ${JSON.stringify(path)}`]),
    "  # Each commit's own manifests choose its setup, which runs in the sandbox. A bash command works here too.",
    '  setup: auto',
    '  # All that setup can reach. Snippets stay offline.',
    `  network: [${network.join(', ')}]`,
  ];
}
