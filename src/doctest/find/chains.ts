import { namesDeclared, namesUsed } from './names';
import type { Chain, Example } from '../types';

export function isSkipped({ markers, statements, flags }: Example): boolean {
  return markers.has('skip') || (statements ?? [{ flags }]).every((each) => each.flags.includes('SKIP'));
}

export function ownExamples(chain: Chain): Example[] {
  return chain.filter(({ replayed }) => !replayed);
}

/** Python's interpreter runs the shell steps between its own, and so outlives them. */
function keepsInterpreter({ language }: Example): boolean {
  return ['python', 'bash', 'sh'].includes(language);
}

/**
 * Groups one page's examples by the workspace that they share: `continue` joins the example before, and a `>>>` block
 * joins the others of its group. One that will not run stands alone, and breaks no chain.
 */
export function toChains(examples: readonly Example[]): Chain[] {
  const chains = new Set<Chain>();
  const sessions = new Map<string | undefined, Chain>();
  const interrupted = new Set<Chain>();
  let previous: Chain | undefined;
  /** The inferred examples since then. They may be fragments, so one is continued only for a name that it makes. */
  let inferred: Chain[] = [];
  for (const example of examples) {
    if (isSkipped(example) || example.fault !== undefined) {
      chains.add([example]);
      continue;
    }
    if (example.isInferred && !example.markers.has('continue')) {
      inferred.push([example]);
      chains.add(inferred.at(-1) ?? []);
      continue;
    }
    if (example.markers.has('continue')) {
      const used = namesUsed(example.code);
      const isNeeded = ({ code, language }: Example): boolean =>
        namesDeclared(code, language).some((name) => used.has(name));
      for (const alone of inferred.filter((chain) => chain.some(isNeeded))) {
        if (previous) chains.delete(alone);
        previous?.push(...alone);
        previous ??= alone;
      }
    }
    inferred = [];
    let session = sessions.get(example.group);
    const continued: Chain | undefined = example.markers.has('continue') ? previous : undefined;
    if (session && session !== continued && interrupted.has(session)) {
      // An example in another language ended the interpreter, so the names are made again in a new workspace.
      session = session.filter(keepsInterpreter).map((each) => ({ ...each, replayed: true }));
    }
    const chain: Chain = session ?? continued ?? [];
    if (continued && continued !== chain) {
      for (const earlier of continued) chain.push(earlier);
      chains.delete(continued);
      for (const [group, each] of sessions) if (each === continued) sessions.set(group, chain);
    }
    if (!keepsInterpreter(example) || (continued && interrupted.has(continued))) interrupted.add(chain);
    chain.push(example);
    chains.add(chain);
    previous = chain;
    if (example.group !== undefined) sessions.set(example.group, chain);
  }
  return [...chains];
}
