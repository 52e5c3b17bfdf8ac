import { posix } from 'node:path';
import { Folder } from '../folder';
import { SETUP_HOME, SHARE, TREE } from '../paths';
import { type CommandResult, type Extras, type Failed, isFailed, jsonOf, type SetupWorkspace } from '../workspace';
import { goModSchema, goWorkSchema, type Member, snippetModule, type Workspace } from './module';
import { isIn } from './detect';
import unvendorScript from './unvendor.sh';
import type { Linked, Snippet, Use } from '../types';

export const GOPATH = `${SETUP_HOME}/go`;
const UNVENDORED = `${SHARE}/go-vendor`;
const OFFLINE = { GOPROXY: 'off', GOSUMDB: 'off', GOTOOLCHAIN: 'local' };
const IF_COMMAND = '{{if and (eq .Name "main") .GoFiles}}{{.ImportPath}}{{end}}';
const IF_STANDARD = '{{if .Standard}}import "{{.ImportPath}}"{{end}}';
/** Only a line that starts with a file of the project counts, since the snippet's own error may mention one. */
const PROJECT_FAULT =
  /^(\.\.|\/sandbox)\/project\/\S+:\d|^go: .{0,300}(requires go >=|\/project\/repo\S{0,300}go\.mod)/m;

export async function link(site: SetupWorkspace, _snippet: Snippet, { wantsCommands }: Use): Promise<Linked | Failed> {
  const workspace = await workspaceOf(site);
  if (isFailed(workspace)) return workspace;
  const folders = [workspace.folder, ...workspace.members.map(({ folder }) => folder)];
  const files = folders.flatMap((folder) => [`${folder}/go.sum`, `${folder}/go.work.sum`]);
  const sums = await site.once({ command: ['sh', '-c', 'cat "$@" 2>/dev/null | sort -u', 'sh', ...files] });
  if (isFailed(sums)) return sums;
  const modules = await site.script(['sh'], { path: 'unvendor.sh', text: unvendorScript }, [UNVENDORED]);
  if (isFailed(modules)) return modules;
  const installed = wantsCommands ? await installCommands(site) : undefined;
  if (installed && isFailed(installed)) return installed;

  const version = site.toolchain('go')?.version ?? '1.21';
  const vendored = new Map(modules.stdout.match(/\S+/g)?.map((name) => [name, `${UNVENDORED}/${name}`]));
  const own = [
    { path: 'go.mod', text: snippetModule(workspace, { version, vendored }) },
    { path: 'go.sum', text: sums.stdout },
  ];
  return {
    names: workspace.members.map(({ Module }) => Module.Path),
    versions: [],
    env: { ...OFFLINE, GOMODCACHE: `${GOPATH}/pkg/mod`, GOFLAGS: '-mod=mod' },
    builds: {
      go: {
        files: own,
        sources: await libraryImports(site, 'after setup'),
        blamesProject: (log) => PROJECT_FAULT.test(log),
      },
    },
  };
}

/** The project's module, and then the others of its `go.work`. */
async function workspaceOf(site: SetupWorkspace): Promise<Workspace | Failed> {
  const project = new Folder(site.tree.files, site.project.path);
  const top = project.upward().find((folder) => folder.has('go.work'));
  const folder = posix.join(TREE, (top ?? project).path);
  const described = (kind: string, at: string): Promise<CommandResult> =>
    site.once({ command: ['go', kind, 'edit', '-json', `${at}/go.${kind}`], env: OFFLINE });
  const work = top ? jsonOf(await described('work', folder), goWorkSchema) : {};
  if (isFailed(work)) return work;
  const used = (work.Use ?? []).map(({ DiskPath }) => posix.resolve(folder, DiskPath));
  const members: Member[] = [];
  for (const at of new Set([...(project.has('go.mod') ? [site.tree.root] : []), ...used])) {
    const goMod = jsonOf(await described('mod', at), goModSchema);
    if (isFailed(goMod)) return goMod;
    members.push({ ...goMod, folder: at });
  }
  return { folder, Replace: work.Replace, members };
}

async function installCommands(site: SetupWorkspace): Promise<CommandResult> {
  const listed = await site.once({ command: ['go', 'list', '-e', '-f', IF_COMMAND, '.', './cmd/...'], env: OFFLINE });
  if (isFailed(listed) || !listed.stdout.trim()) return listed;
  const { env, mounts } = await warmCache(site, 'after setup');
  const command = ['go', 'install', '--', ...listed.stdout.trim().split(/[\s\0]+/)];
  return site.once({ command, env: { ...OFFLINE, ...env }, mounts });
}

/** The parts of Go's own library that the project uses, as import lines. After setup, its dependencies' too. */
async function libraryImports(site: SetupWorkspace, when: string): Promise<string> {
  const command = ['sh', '-c', `go list -e -deps -f '${IF_STANDARD}' ./... | grep -v 'internal\\|vendor'`, when];
  const listed = await site.once({ command, env: OFFLINE });
  return isFailed(listed) ? '' : listed.stdout;
}

/** Whether a setup compiles cannot be told from its text, since it may be only `make`. */
export async function beforeSetup(site: SetupWorkspace): Promise<Extras> {
  return isIn(site.tree.paths) ? warmCache(site, 'before setup') : {};
}

async function warmCache(site: SetupWorkspace, when: string): Promise<Extras> {
  const sources = await libraryImports(site, when);
  return site.remember(`Go's cache ${when}`, () => site.warmBuildCache('go', sources));
}
