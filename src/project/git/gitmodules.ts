import type { Git } from './command';

interface Declared {
  name: string;
  path?: string;
  url?: string;
}

/** What a commit's `.gitmodules` declares. */
export async function readGitmodules(git: Git, commit: string): Promise<Declared[]> {
  const args = ['config', '-z', '--no-includes', `--blob=${commit}:.gitmodules`, '--list'];
  const { stdout } = await git.attempt(args, { mayFetch: true });
  const byName = new Map<string, Declared>();
  for (const entry of stdout.toString().split('\0')) {
    const [, name, key, value] = /^submodule\.(.+)\.(path|url)\n(.+)$/.exec(entry) ?? [];
    if (name && key) byName.set(name, { name, ...byName.get(name), [key]: value });
  }
  return [...byName.values()];
}

/**
 * The web address of a submodule, whose own address may be relative or for SSH. Undefined for a path of this machine
 * and for any other protocol.
 */
export function webAddress(declared: string, parentUrl: string): URL | undefined {
  const isRelative = /^\.\.?\//.test(declared);
  const text = declared
    .replace(/^[\w.-]+@([\w.-]+):\/?/, 'https://$1/')
    .replace(/^(?:ssh|git):\/\/(?:[\w.-]+@)?([\w.-]+)(?::\d+)?\//, 'https://$1/');
  const base = isRelative ? parentUrl.replace(/\/?$/, '/') : undefined;
  const url = URL.canParse(text, base) ? new URL(text, base) : undefined;
  return url && ['http:', 'https:'].includes(url.protocol) ? url : undefined;
}
