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
  /** By group. */
  const sessions = new Map<string | undefined, Chain>();
  /** The chains in which an example in another language has ended Python's interpreter. */
  const interrupted = new Set<Chain>();
  let previous: Chain | undefined;
  /** The inferred examples since `previous`. */
  let inferred: Chain[] = [];

  const join = (chain: Chain, later: Chain): void => {
    for (const example of later) chain.push(example);
    if (interrupted.has(later)) interrupted.add(chain);
    chains.delete(later);
    for (const [group, session] of sessions) if (session === later) sessions.set(group, chain);
  };

  for (const example of examples) {
    const continues = example.markers.has('continue');
    const runs = !isSkipped(example) && example.fault === undefined;
    if (!runs || (example.isInferred && !continues)) {
      const alone = [example];
      chains.add(alone);
      if (runs) inferred.push(alone);
      continue;
    }
    for (const needed of continues ? definingNamesOf(example, inferred) : []) {
      if (previous) join(previous, needed);
      else previous = needed;
    }
    inferred = [];

    const continued: Chain | undefined = continues ? previous : undefined;
    const session = sessions.get(example.group);
    const isLost = session && session !== continued && interrupted.has(session);
    const chain: Chain = isLost ? replayOf(session) : (session ?? continued ?? []);
    if (continued && continued !== chain) join(chain, continued);
    if (!keepsInterpreter(example)) interrupted.add(chain);
    chain.push(example);
    chains.add(chain);
    previous = chain;
    if (example.group !== undefined) sessions.set(example.group, chain);
  }
  return [...chains];
}

/** An inferred example may be a fragment, so it is continued only if it makes a name that this example uses. */
function definingNamesOf(example: Example, inferred: Chain[]): Chain[] {
  const used = namesUsed(example.code);
  const defines = ({ code, language }: Example): boolean =>
    namesDeclared(code, language).some((name) => used.has(name));
  return inferred.filter((chain) => chain.some(defines));
}

/** Makes a session's names again, in a new workspace. */
function replayOf(session: Chain): Chain {
  return session.filter(keepsInterpreter).map((each) => ({ ...each, replayed: true }));
}
