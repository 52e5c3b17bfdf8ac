import type { Context } from '../execute/context';
import { openToolchains } from '../languages/find/toolchains';
import type { Projects, ProjectsOptions, RepositorySource } from '../project/types';
import { openHost } from '../sandbox/host';
import type { Consent, Host, HostOptions } from '../sandbox/types';

export interface ContextOptions
  extends
    HostOptions,
    Pick<Context, 'settings' | 'env' | 'progress'>,
    Pick<ProjectsOptions, 'setupCache' | 'startActivity'> {
  repository?: RepositorySource;
  /** For a receipt that names a project, where the settings have none. */
  needsProject?: boolean;
  /** Throws unless setup may reach these hosts. Absent where the settings are trusted. */
  allowSetupHosts?: (hosts: string[], consent: Consent) => Promise<void>;
}

/** The parts of a Context, each opened on first use, so that a refusal or a dry run needs no sandbox. */
export interface LazyContext {
  projects: () => Promise<Projects | undefined>;
  context: () => Promise<Context>;
}

export async function withLazyContext<T>(options: ContextOptions, use: (lazy: LazyContext) => Promise<T>): Promise<T> {
  const { settings, env, progress, consent, repository, needsProject, setupCache, startActivity } = options;
  const toolchains = openToolchains(env);
  const opened: { host?: Promise<Host>; projects?: Promise<Projects> } = {};
  const host = (): Promise<Host> => (opened.host ??= openHost(options));

  const projects = async (): Promise<Projects | undefined> => {
    if (!repository || !(settings.project ?? needsProject)) return undefined;
    const open: Host['open'] = async (spec) => (await host()).open(spec);
    const projectsOptions = { host: { open }, toolchains, settings, env, progress, setupCache, startActivity };
    return (opened.projects ??= import('../project/projects').then(({ openProjects }) =>
      askingFirst(openProjects(repository, projectsOptions), options),
    ));
  };
  const context = async (): Promise<Context> => {
    return { host: await host(), projects: await projects(), toolchains, settings, env, consent, progress };
  };

  try {
    return await use({ projects, context });
  } finally {
    await closeIfOpened(opened.projects).finally(() => closeIfOpened(opened.host));
  }
}

export function withContext<T>(options: ContextOptions, use: (context: Context) => Promise<T>): Promise<T> {
  return withLazyContext(options, async ({ context }) => use(await context()));
}

/** Every setup starts in `prepare`. Setups that start together share one question. */
function askingFirst(projects: Projects, { allowSetupHosts, consent }: ContextOptions): Projects {
  const asked = new Map<string, Promise<void> | undefined>();
  const prepare: Projects['prepare'] = async (request, ...rest) => {
    const hosts = request.project?.setup ? request.project.network : [];
    if (!asked.has(hosts.join())) asked.set(hosts.join(), allowSetupHosts?.(hosts, consent));
    await asked.get(hosts.join());
    return projects.prepare(request, ...rest);
  };
  return { ...projects, prepare };
}

async function closeIfOpened(opening: Promise<{ close(): Promise<void> }> | undefined): Promise<void> {
  await (await opening?.catch(() => undefined))?.close();
}
