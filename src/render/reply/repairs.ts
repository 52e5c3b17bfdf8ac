import type { Repair } from '../../receipt/schema/repair';
import type { Request } from '../../receipt/schema/request';
import { type Block, code, fold, joined, type Line, line, listing, say, series } from '../format/document';

const NAMED_IMPORTS = 4;

/** What was done to the code, for each kind of repair. */
const DONE: Record<Exclude<Repair['kind'], 'values'>, (repairs: Repair[]) => Line> = {
  'earlier-block': (repairs) =>
    line`took ${series(repairs.map(({ name = '', block = 0 }) => line`${code(name)} from block ${block}`))}`,
  import(repairs) {
    const statements = importsIn(repairs);
    return line`added ${statements.length > NAMED_IMPORTS ? `${statements.length} imports` : series(statements.map(code))}`;
  },
  extension: () => line`added the file extensions that Node's ${code('import')} needs`,
  print: () => line`made Python 2's ${code('print')} a call`,
  main: () => line`put its statements in a ${code('main')}`,
  namespace: () => line`made ${code('import * as')} a default import, which Node can call`,
  redeclared: () => line`made its declarations ${code('var')}, since one name has two`,
  'time-zone': ([repair]) => line`ran it in ${code(repair?.name ?? '')}, the time zone of the report's dates`,
};

/** How the code that ran differs from the code that was posted. */
export function repairNotes({ repairs = [] }: Request): Block[] {
  const done = Object.entries(DONE).flatMap(([kind, describe]) => {
    const made = repairs.filter((repair) => repair.kind === kind);
    return made.length > 0 ? [describe(made)] : [];
  });
  if (done.length === 0) return [];
  const imports = importsIn(repairs);
  return [
    say`Repaired the code: ${joined(done, '; ')}. ${code('--no-repair')} runs it as written.`,
    ...(imports.length > NAMED_IMPORTS ? fold('The imports', [listing(imports.join('\n'))]) : []),
  ];
}

/** Goes with the output. */
export function shownValues({ repairs = [] }: Request): Block[] {
  return repairs.some(({ kind }) => kind === 'values')
    ? [say`The output includes values that the code does not print.`]
    : [];
}

function importsIn(repairs: Repair[]): string[] {
  return [...new Set(repairs.flatMap(({ text }) => text?.split('; ') ?? []))];
}
