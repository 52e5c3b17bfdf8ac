import type { Projects } from '../project/types';
import { NoticeError, quoted } from '../receipt/error';
import type { Variant } from '../receipt/schema/request';
import type { Options } from '../settings/options';
import { projectOf, type Settings } from '../settings/settings';
import type { Lookups, Pull, Resolved } from './types';

const SHORT_SHA_CHARS = 7;

interface Commits {
  variants: Variant[];
  range?: Resolved['range'];
}

/** The commits that a command runs against. Each ref becomes a full SHA here, once. */
export async function resolveCommits(options: Options, lookups: Lookups, settings: Settings): Promise<Commits> {
  if (!settings.project) return withoutProject(options);
  const projects = await lookups.projects?.();
  if (!projects) {
    throw new NoticeError('no-project', 'The settings have `project`, but this is no git checkout. Run it inside one.');
  }
  const opensWayOut = Boolean(options.net ?? options.credentials);
  const use = {
    project: projectOf(settings, lookups.repository),
    network: options.net,
    credentials: options.credentials,
  };
  const pull = await lookups.pullRequest?.();
  const named = async (ref: string): Promise<string> => {
    // A fork's head is on no branch of this repository, so only the pull request can tell what its short SHA means.
    const forkHead = pull?.fork && ref.length >= SHORT_SHA_CHARS && pull.head.startsWith(ref.toLowerCase());
    const commit = await projects.resolveRef(forkHead ? pull.head : ref);
    if (opensWayOut && mayBeFork(ref, commit, pull)) refuseFork(commit, ref);
    return commit;
  };
  if (options.bisect === 'auto') return { variants: [{ commit: await projects.resolveRef() }] };
  if (options.bisect) {
    return { variants: [{}], range: { good: await named(options.bisect.good), bad: await named(options.bisect.bad) } };
  }
  if (!options.refs)
    return { variants: pull ? await pullCommits(projects, pull, opensWayOut) : [await projects.defaultVariant(use)] };
  const variants: Variant[] = [];
  for (const label of options.refs) variants.push({ commit: await named(label), label });
  return { variants };
}

function withoutProject(options: Options): Commits {
  const flag = (options.refs && '--ref') ?? (options.bisect && '--bisect') ?? (options.watch && '--watch');
  if (!flag) return { variants: [{}] };
  throw new NoticeError(
    'no-project',
    `\`${flag}\` runs against this repository's commits, and the settings have no \`project\`. ` +
      'Add it to `.github/echo-sandbox.yml`; `echo-sandbox init` writes one that fits.',
  );
}

async function pullCommits(projects: Projects, pull: Pull, opensWayOut: boolean): Promise<Variant[]> {
  if (pull.fork && opensWayOut) refuseFork(pull.head);
  // From where the branch left its base: what has landed there since is not this pull request's doing.
  const base = (await projects.mergeBase(pull.base, pull.head)) ?? pull.base;
  return [
    { commit: base, label: 'base' },
    { commit: pull.head, label: 'head' },
  ];
}

/** A fork's owner can move a pull request's ref, and can make a commit that matches a short SHA. */
function mayBeFork(ref: string, commit: string, pull: Pull | undefined): boolean {
  if (ref.toLowerCase() === commit) return false;
  return /(^|\/)pull\//i.test(ref) || (pull?.fork === true && commit.startsWith(ref.toLowerCase()));
}

function refuseFork(commit: string, ref?: string): never {
  throw new NoticeError(
    'no-permission',
    `${ref ? `${quoted(ref)} may be a fork's code, and a` : 'A'} fork's code gets \`--net\` or a credential only when ` +
      `the command names its full SHA. Read that commit, then use \`--ref ${commit}\`.`,
  );
}
