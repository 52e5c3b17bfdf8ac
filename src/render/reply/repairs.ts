import type { Repair } from '../../receipt/schema/repair';
import type { Request } from '../../receipt/schema/request';
import { type Block, code, joined, type Line, line, say, series } from '../format/document';

/** What was done to the code, for each kind of repair. */
const DONE: Record<Exclude<Repair['kind'], 'values'>, (repairs: Repair[]) => Line> = {
  'earlier-block': (repairs) =>
    line`took ${series(repairs.map(({ name = '', block = 0 }) => line`${code(name)} from block ${block}`))}`,
  import: (repairs) =>
    line`added ${series([...new Set(repairs.flatMap(({ text }) => text?.split('; ') ?? []))].map(code))}`,
  extension: () => line`added the file extensions that Node's ${code('import')} needs`,
  print: () => line`made Python 2's ${code('print')} a call`,
  main: () => line`put its statements in a ${code('main')}`,
};

/** How the code that ran differs from the code that was posted. */
export function repairNotes({ repairs = [] }: Request): Block[] {
  const done = Object.entries(DONE).flatMap(([kind, describe]) => {
    const made = repairs.filter((repair) => repair.kind === kind);
    return made.length > 0 ? [describe(made)] : [];
  });
  const showsValues = repairs.some(({ kind }) => kind === 'values');
  return [
    ...(done.length > 0
      ? [say`Repaired the code: ${joined(done, '; ')}. ${code('--no-repair')} runs it as written.`]
      : []),
    ...(showsValues ? [say`Values are shown even where the code does not print them.`] : []),
  ];
}
