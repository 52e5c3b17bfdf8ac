import type { StepInput } from './types';

/** How wide the number after `StepInput.lineMarker` is. */
export const LINE_DIGITS = 7;

interface Statement {
  line: number;
  code: string;
}

/** A statement marks its start, and a promise's value marks its own line and then the one that it interrupted. */
export function mostLineMarkers({ step, code }: Pick<StepInput, 'step' | 'code'>): number {
  return step.values ? 4 * code.split(/[;}\n\r\u2028\u2029]/).length : 0;
}

/** A transcript's statements. A program is one. */
export function statementsOf({ step, code }: Pick<StepInput, 'step' | 'code'>): Statement[] {
  const lines = code.split('\n');
  // Sorted, so that a hostile request cannot make them overlap.
  const starts = step.statements?.length ? step.statements.toSorted((a, b) => a - b) : [1];
  return starts.map((line, index) => ({
    line: Math.min(line, lines.length),
    code: lines.slice(line - 1, (starts[index + 1] ?? Infinity) - 1).join('\n'),
  }));
}
