import type { Sandboxes, WorkspaceSpec } from '../../sandbox/types';
import { LIMITS } from '../../settings/limits';
import type { ExecSpec } from './streams';
import { print } from '../print';

/** The bubblewrap command, and then what init is told over a pipe, where no other process can read it. */
export async function printDryRun(sandboxes: Sandboxes, place: WorkspaceSpec, spec: ExecSpec): Promise<number> {
  const { command, limits, mounts, env = {} } = spec;
  const all = { ...limits, diskBytes: place.diskBytes };
  const inForce = LIMITS.filter(({ key }) => Number.isFinite(all[key]));
  const lines = [
    shellWords(await sandboxes.describe(place, { limits, mounts })),
    `# command: ${shellWords(command)}`,
    `# limits: ${inForce.map(({ name, key, unit }) => `--${name} ${unit.format(all[key])}`).join(' ')}`,
    ...(Object.keys(env).length > 0 ? [`# added variables: ${Object.keys(env).join(' ')}`] : []),
  ];
  print(lines.join('\n'));
  return 0;
}

/** On one line, whatever the words hold. */
function shellWords(words: string[]): string {
  return words
    .map((word) => {
      if (/^[\w@%+=:,./-]+$/.test(word)) return word;
      if (!/[\x00-\x1f\x7f]/.test(word)) return `'${word.replaceAll("'", `'\\''`)}'`;
      const escape = (character: string): string => `\\x${character.charCodeAt(0).toString(16).padStart(2, '0')}`;
      return `$'${word.replace(/[\x00-\x1f\x7f'\\]/g, escape)}'`;
    })
    .join(' ');
}
