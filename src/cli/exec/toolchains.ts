import { dirname } from 'node:path';
import { findProgram } from '../../sandbox/machine/access';
import type { Mount } from '../../sandbox/types';

const IN_EVERY_SANDBOX = /^\/(usr\/(local\/)?)?s?bin\//;
const MOST_WORDS = 200;

/**
 * The toolchains outside /usr, such as a pyenv's Python, that the command names. The words of a shell's script count,
 * so that `sh -c 'node -v'` finds the same node as `node -v` does.
 */
export async function toolchainsFor(
  command: string[],
): Promise<{ mounts: Mount[]; path: string[]; env: Record<string, string> }> {
  const [program = ''] = command;
  const words = [...new Set(command.join(' ').match(/[a-z][\w.+-]*/g))].slice(0, MOST_WORDS);
  // Finding a toolchain starts it on the host, so a path in COMMAND counts only when it is the Node that runs us.
  const isOurNode = program === process.execPath && !IN_EVERY_SANDBOX.test(program);
  const elsewhere = words.filter((word) => !IN_EVERY_SANDBOX.test(findProgram(word) ?? '/bin/'));
  if (elsewhere.length === 0 && !isOurNode) return { mounts: [], path: [], env: {} };

  const { openToolchains } = await import('../../languages/find/toolchains');
  const env = isOurNode ? { ...process.env, PATH: `${dirname(program)}:${process.env.PATH}` } : process.env;
  const found = await openToolchains(env).providing(isOurNode ? [...elsewhere, 'node'] : elsewhere);
  return {
    mounts: found.flatMap(({ roots }) => roots.map((source) => ({ source }))),
    path: found.flatMap(({ path }) => path),
    env: Object.fromEntries(found.flatMap(({ env }) => Object.entries(env))),
  };
}
