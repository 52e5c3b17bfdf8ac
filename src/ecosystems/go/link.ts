import { warmBuildCache } from '../../project/cache/build-cache';
import { SETUP_HOME, SHARE } from '../paths';
import { type CommandResult, type Extras, type Failed, isFailed, type SetupWorkspace } from '../workspace';
import { answerOf } from '../answer';
import { goModSchema, snippetModule } from './module';
import unvendorScript from './unvendor.sh';
import type { Linked, Snippet, Use } from '../types';

export const GOPATH = `${SETUP_HOME}/go`;
const UNVENDORED = `${SHARE}/go-vendor`;
const OFFLINE = { GOPROXY: 'off', GOSUMDB: 'off', GOTOOLCHAIN: 'local' };
const IF_COMMAND = '{{if and (eq .Name "main") .GoFiles}}{{.ImportPath}}{{end}}';
const IF_STANDARD = '{{if .Standard}}import "{{.ImportPath}}"{{end}}';
/** The compiler starts a line with the file at fault. A snippet's own mistake may name one of these further on. */
const PROJECT_FAULT =
  /^(\.\.|\/sandbox)\/project\/\S+:\d|^go: .{0,300}(requires go >=|\/project\/repo\S{0,300}go\.mod)/m;

export async function link(site: SetupWorkspace, _snippet: Snippet, { wantsCommands }: Use): Promise<Linked | Failed> {
  const goMod = answerOf(await site.once({ command: ['go', 'mod', 'edit', '-json'], env: OFFLINE }), goModSchema);
  if (isFailed(goMod)) return goMod;
  const sums = await site.once({ command: ['sh', '-c', '[ ! -f go.sum ] || cat go.sum'] });
  if (isFailed(sums)) return sums;
  const modules = await site.script(['sh'], { path: 'unvendor.sh', text: unvendorScript }, [UNVENDORED]);
  if (isFailed(modules)) return modules;
  const installed = wantsCommands ? await installCommands(site) : undefined;
  if (installed && isFailed(installed)) return installed;

  const version = site.toolchain('go')?.version ?? '1.21';
  const vendored = new Map(modules.stdout.match(/\S+/g)?.map((name) => [name, `${UNVENDORED}/${name}`]));
  const files = [
    { path: 'go.mod', text: snippetModule(goMod, { root: site.tree.root, version, vendored }) },
    { path: 'go.sum', text: sums.stdout },
  ];
  return {
    names: [goMod.Module.Path],
    versions: [],
    env: { ...OFFLINE, GOMODCACHE: `${GOPATH}/pkg/mod`, GOFLAGS: '-mod=mod' },
    builds: {
      go: {
        files,
        sources: await libraryImports(site, 'after setup'),
        blamesProject: (log) => PROJECT_FAULT.test(log),
      },
    },
  };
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
  return site.tree.paths.includes('go.mod') ? warmCache(site, 'before setup') : {};
}

async function warmCache(site: SetupWorkspace, when: string): Promise<Extras> {
  const toolchain = site.toolchain('go');
  if (!toolchain) return {};
  const filling = { host: site.host, sources: await libraryImports(site, when), limits: site.project.limits };
  return site.remember(`Go's cache ${when}`, () => warmBuildCache(site.workspace, toolchain, filling));
}
