import type { Claim } from '../../receipt/schema/reading';
import type { Repair } from '../../receipt/schema/repair';
import type { Resolved } from '../../resolve/types';
import { codeOf, withRepairs } from './snippet';
import { topLevelStatements } from './statements';

const LANGUAGES = ['python', 'javascript', 'typescript'];

/**
 * Has each program show the values that a report may speak of. This is decided before any run: where a claim is about
 * a statement, and wherever a project's behaviour is to be judged or compared.
 */
export function showValues(resolved: Resolved): Resolved {
  const { request, reading, range } = resolved;
  const isJudged = !!request.project && (reading.claims.length > 0 || request.variants.length > 1 || !!range);
  const repairs: Repair[] = [];
  const steps = request.steps.map((step, index) => {
    const claims = reading.claims.filter((claim) => (claim.step ?? index) === index && isAboutValue(claim));
    const isProgram = LANGUAGES.includes(step.language) && !step.statements && !step.tests;
    const hasOwnCommand = request.languages?.[step.language]?.run !== undefined;
    if (!isProgram || hasOwnCommand || step.values || !(isJudged || claims.length > 0)) return step;
    repairs.push({ kind: 'values', language: step.language });
    const lines = [...claims.flatMap(({ line }) => line ?? []), ...lastAssignment(codeOf(request, step))];
    return { ...step, values: [...new Set(lines)].sort((a, b) => a - b) };
  });
  return repairs.length > 0 ? withRepairs(resolved, repairs, { steps }) : resolved;
}

function isAboutValue({ kind, line, unsure }: Claim): boolean {
  return unsure !== 'value' && (kind === 'value' || line !== undefined);
}

/** The line of the last statement, if that is an assignment. */
function lastAssignment(code: string): number[] {
  const last = topLevelStatements(code).at(-1);
  return last?.isAssignment ? [last.line] : [];
}
