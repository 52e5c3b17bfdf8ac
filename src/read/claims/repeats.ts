// A block that shows running code again, as expected or on another version, speaks of the statements that run.
import type { Claim } from '../../receipt/schema/reading';
import type { Classified } from '../classify/types';
import type { Subject } from './prose';
import { type Said, statementsOf } from './shown';

export function claimsOfRepeat(one: Classified, subjects: Subject[]): Claim[] {
  const statements = statementsOf(one, one.text, one.turns !== undefined);
  const step = likestStep(one, statements, subjects);
  // The second time that a statement stands in one block, it is the second time in the other.
  const twins = new Map<string, number[]>();
  for (const { key, line } of subjects[step]?.statements.toReversed() ?? []) {
    if (!twins.get(key)?.push(line)) twins.set(key, [line]);
  }
  const lines = statements.map(({ key }) => twins.get(key)?.pop());
  // One other statement may be shown only for its value, as after "It should be the same as".
  const isExample = one.label.wish && statements.filter(({ claims }) => claims.length > 0).length === 1;
  const moved = statements.flatMap(({ claims }, index): Claim[] => {
    const line = lines[index];
    if (line !== undefined) return claims.map((claim) => ({ ...claim, step, line }));
    return isExample
      ? claims.map((claim) => ({ ...claim, step, ...(claim.kind === 'transcript' && { kind: 'output' }) }))
      : [];
  });
  const [line] = lines.length === 1 ? lines : [];
  return one.shown ? [...moved, { ...one.shown, block: one.number, step, ...(line && { line }) }] : moved;
}

/** The step that has most of these statements, above all with claims of its own, or else the one above the block. */
function likestStep(one: Classified, statements: Said[], subjects: Subject[]): number {
  const keys = new Set(statements.map(({ key }) => key));
  const scores = subjects.map((subject) =>
    subject.statements.reduce((sum, { key, claims }) => sum + (keys.has(key) ? 1 + claims.length : 0), 0),
  );
  const above = subjects.findLastIndex(({ block }) => block.line < one.block.line);
  return scores[above] === Math.max(...scores) ? above : scores.indexOf(Math.max(...scores));
}
