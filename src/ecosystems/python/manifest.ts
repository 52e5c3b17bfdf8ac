import * as z from 'zod';
import type { Folder } from '../folder';

export const MANIFESTS = ['pyproject.toml', 'setup.py', 'setup.cfg'];

const text = z.string().optional();
const list = z.array(z.string()).default([]);
const pyprojectSchema = z.object({
  'build-system': z.object({}).optional(),
  project: z.object({ name: text, 'requires-python': text, dependencies: list, dynamic: list }).optional(),
  tool: z
    .object({
      poetry: z.object({ name: text, dependencies: z.record(z.string(), z.unknown()).optional() }).optional(),
      flit: z.object({ metadata: z.object({ module: text, requires: list }).optional() }).optional(),
    })
    .optional(),
});

/** What a folder's manifests declare, as far as that can be told without running them. */
export interface Manifest {
  /** False where they hold only the settings of tools. */
  isPackage: boolean;
  /** The name that it is published under. Empty where that is computed. */
  name: string;
  /** The versions of Python that it allows. */
  python?: string;
  /** The file to install its dependencies from. Absent when it has none. */
  dependenciesIn?: string;
  /** All the files, joined. */
  text: string;
}

export async function manifestOf(folder: Folder): Promise<Manifest> {
  const [toml = '', script = '', config = ''] = await Promise.all(MANIFESTS.map((name) => folder.read(name)));
  const { project, tool, 'build-system': backend } = (await folder.readToml('pyproject.toml', pyprojectSchema)) ?? {};
  const [poetry, flit] = [tool?.poetry, tool?.flit?.metadata];
  const { python: poetryPython, ...poetryNeeds } = poetry?.dependencies ?? {};
  const hasDependencies =
    [project?.dependencies, flit?.requires, Object.keys(poetryNeeds)].some((names) => names?.length) ||
    project?.dynamic.includes('dependencies') === true ||
    /install[-_]requires|requires[-_]dist/.test(script + config);
  const isModern = (project ?? poetry ?? flit) !== undefined;
  const file = isModern ? 'pyproject.toml' : folder.has('setup.py') ? 'setup.py' : 'setup.cfg';
  const option = (name: string): string | undefined =>
    new RegExp(`^${name} *= *(.+)`, 'm').exec(config)?.[1] ??
    new RegExp(`\\b${name} ?= ?["']([^"'\\n]+)`).exec(script)?.[1];
  return {
    isPackage: isModern || backend !== undefined || folder.has('setup.py') || /^\[options\]/m.test(config),
    name: project?.name ?? poetry?.name ?? flit?.module ?? option('name') ?? '',
    python: project?.['requires-python'] ?? text.safeParse(poetryPython).data ?? option('python_requires'),
    dependenciesIn: hasDependencies ? file : undefined,
    text: [toml, script, config].join('\n'),
  };
}
