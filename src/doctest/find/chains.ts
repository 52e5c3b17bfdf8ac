import type { Chain, Example } from '../types';

export function isSkipped({ markers, statements }: Example): boolean {
  return markers.has('skip') || (statements?.every(({ directives }) => directives.includes('SKIP')) ?? false);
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
 * joins the page's other `>>>` blocks. One that will not run stands alone, and breaks no chain.
 */
export function toChains(examples: readonly Example[]): Chain[] {
  const chains = new Set<Chain>();
  let [previous, session]: (Chain | undefined)[] = [];
  for (const example of examples) {
    if (isSkipped(example) || example.fault !== undefined) {
      chains.add([example]);
      continue;
    }
    const inSession = example.language === 'python' && example.statements !== undefined;
    const continued: Chain | undefined = example.markers.has('continue') ? previous : undefined;
    if (inSession && session && session !== continued && !session.every(keepsInterpreter)) {
      // An example in another language ended the interpreter, so the names are made again in a new workspace.
      session = session.filter(keepsInterpreter).map((each) => ({ ...each, replayed: true }));
    }
    const chain: Chain = (inSession ? session : undefined) ?? continued ?? [];
    if (continued && continued !== chain) {
      for (const earlier of continued) chain.push(earlier);
      chains.delete(continued);
    }
    chain.push(example);
    chains.add(chain);
    previous = chain;
    if (inSession) session = chain;
  }
  return [...chains];
}
