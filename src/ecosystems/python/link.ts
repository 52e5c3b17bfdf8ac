import * as z from 'zod';
import { SHARE, VENV } from '../paths';
import { type CommandResult, type Extras, type Failed, isFailed, type SetupWorkspace } from '../workspace';
import { answerOf } from '../answer';
import { isIn } from './detect';
import importScript from './scripts/import.py';
import linkScript from './scripts/link.py';
import manifestScript from './scripts/manifest.py';
import virtualenvScript from './scripts/virtualenv.py';
import type { Linked, Snippet } from '../types';

const PYTHON = `${VENV}/bin/python`;

const names = z.array(z.string().regex(/^[^\0]{1,200}$/)).max(10_000);
const linkSchema = z.object({ names, versions: names, modules: names, main: names });

export async function link(site: SetupWorkspace, snippet: Snippet): Promise<Linked | Failed> {
  const virtualenv = (await makeVirtualenv(site)) ?? {
    failedLog: 'The project needs Python, which is not installed.\n',
  };
  if (isFailed(virtualenv)) return virtualenv;
  const described = await site.script([PYTHON, '-IS'], { path: 'manifest.py', text: manifestScript });
  if (isFailed(described)) return described;
  const linking = site.script([PYTHON, '-IS'], { path: 'link.py', text: linkScript }, [described.stdout, SHARE]);
  const linked = answerOf(await linking, linkSchema);
  if (isFailed(linked)) return linked;

  const asked = importsOf(snippet);
  const wanted = linked.modules.filter((name) => asked.has(name));
  const modules = wanted.length > 0 ? wanted : linked.main;
  const importing = site.script([PYTHON, '-I'], { path: 'import.py', text: importScript }, modules);
  const imported = answerOf(await importing, z.object({ versions: names }));
  if (isFailed(imported)) return imported;
  return {
    names: [...linked.names, ...modules],
    versions: [...imported.versions, ...linked.versions],
    env: { VIRTUAL_ENV: VENV },
    executables: { python: PYTHON },
  };
}

export async function beforeSetup(site: SetupWorkspace): Promise<Extras | Failed> {
  const virtualenv = await makeVirtualenv(site);
  return virtualenv && isFailed(virtualenv) ? virtualenv : {};
}

/**
 * Undefined where there is no Python. A setup gets pip and nothing else, so that what it installs is all there is.
 * With no setup nothing could be installed, so the machine's own packages stay in sight, behind the project.
 */
async function makeVirtualenv(site: SetupWorkspace): Promise<CommandResult | undefined> {
  const toolchain = site.toolchain('python');
  const { setup } = site.project;
  const pip = isIn(site.tree.paths) || /pip|python/.test(setup ?? '') ? 'pip' : 'zipped-pip';
  const args = [VENV, setup ? pip : 'system'];
  return (
    toolchain && site.script([toolchain.executable, '-IS'], { path: 'virtualenv.py', text: virtualenvScript }, args)
  );
}

/** The top-level names that a snippet imports, less those of its own files. */
function importsOf({ text, paths }: Snippet): Set<string> {
  const statements = text.matchAll(/(?:^|[;:>])[ \t]{0,80}(?:from[ \t]+(\w+)|import[ \t]([\w., \t]+))/gm);
  const listed = [...statements].flatMap(([, from, list = '']) => from ?? list.split(','));
  const imported = new Set(listed.map((item) => /\w+/.exec(item)?.[0] ?? ''));
  for (const path of paths) imported.delete(path.replace(/\/.*|\.py$/, ''));
  return imported;
}
