import { NoticeError, quoted } from '../../receipt/error';
import type { Repository } from './repository';

const FULL_SHA = /^[0-9a-f]{40}([0-9a-f]{24})?$/i;
const SHORT_SHA = /^[0-9a-f]{4,63}$/i;
const PULL_REF = /^(?:refs\/)?(pull\/\d+\/(?:head|merge))$/;
/** A name with none of git's other revision syntax, and then any steps to an ancestor. */
const REF = /^(?!-)(?!.*(?:\.\.|@\{))([^\x00-\x20\x7f~^:?*[\\]{1,255})((?:[~^]\d{0,6}){0,16})$/;

/** Names reach git on its stdin or after a fixed prefix, so none can be taken for an option. */
export async function resolveRef(repository: Repository, ref: string | undefined): Promise<string> {
  if (ref === undefined) return defaultCommit(repository);
  const [, name, steps] = REF.exec(ref) ?? [];
  if (!name) throw new NoticeError('bad-ref', `${quoted(ref)} is not a ref. Give a branch, a tag or a commit's SHA.`);
  const named = await commitNamed(repository, name);
  const [commit] = named && steps ? await commitsAt(repository, [named + steps]) : [named];
  if (commit) return commit;
  throw new NoticeError('bad-ref', `There is no branch, tag or commit ${quoted(ref)}. ${repository.advice}`);
}

async function defaultCommit(repository: Repository): Promise<string> {
  const [commit] = await commitsAt(repository, [repository.defaultRef]);
  if (commit) return commit;
  throw new NoticeError('bad-ref', 'The repository has no commit to run against. Commit the project first.');
}

async function commitNamed(repository: Repository, name: string): Promise<string | undefined> {
  if (/^(head|@)$/i.test(name) && (name === 'HEAD' || !(await refsNamed(repository, name)).size)) {
    return defaultCommit(repository);
  }
  const pull = PULL_REF.exec(name)?.[1];
  const exact = FULL_SHA.test(name) ? name.toLowerCase() : pull && `refs/${pull}`;
  if (exact) {
    await repository.fetch(exact);
    return (await commitsAt(repository, [exact]))[0];
  }
  const meanings = await refsNamed(repository, name);
  for (const commit of await commitsStarting(repository, name)) meanings.set(commit, commit);
  if (meanings.size > 1) {
    const choices = [...meanings.values()].slice(0, 4).map(quoted).join(' or ');
    throw new NoticeError('bad-ref', `${quoted(name)} is ambiguous. Say which you mean: ${choices}.`);
  }
  return [...meanings.keys()][0] ?? (await commitsAt(repository, fallbacks(name))).find(Boolean);
}

/** The refs that a name could mean, by the commit that each leads to. */
async function refsNamed(repository: Repository, name: string): Promise<Map<string, string>> {
  const refs = name.startsWith('refs/') ? [name] : ['tags', 'heads', 'remotes'].map((kind) => `refs/${kind}/${name}`);
  const commits = await commitsAt(repository, refs);
  return new Map(refs.flatMap((ref, index) => (commits[index] ? [[commits[index], ref] as const] : [])));
}

/** `main` and `origin/main` stand in for each other, so that one command works in a clone and in a comment. */
function fallbacks(name: string): string[] {
  const special = /^[A-Z]+_HEAD$/.test(name) ? [name] : [];
  return [
    ...special,
    name.startsWith('origin/') ? name.replace('origin/', 'refs/heads/') : `refs/remotes/origin/${name}`,
  ];
}

async function commitsStarting(repository: Repository, prefix: string): Promise<string[]> {
  if (!SHORT_SHA.test(prefix)) return [];
  const objects = await repository.git.lines(['rev-parse', `--disambiguate=${prefix.toLowerCase()}`]);
  return (await commitsAt(repository, objects)).filter((commit) => commit !== undefined);
}

/** The commit that each revision leads to, if it is here. */
export async function commitsAt(
  { git }: Pick<Repository, 'git'>,
  revisions: string[],
): Promise<(string | undefined)[]> {
  const input = revisions.map((revision) => `${revision}^{commit}\n`).join('');
  const { stdout } = await git.attempt(['cat-file', '--batch-check=%(objectname)'], { input });
  const answers = stdout.toString().split('\n');
  return revisions.map((_, index) => (FULL_SHA.test(answers[index] ?? '') ? answers[index] : undefined));
}
