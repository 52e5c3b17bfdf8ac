import type { Example } from '../types';
import type { Cell } from './cells';
import { type Import, importsIn, importsNeeded, isOnNode, namesDeclared } from './names';

const made = new WeakMap<Cell, { imports: Import[]; names: string[] }>();

/** What the blocks above a block offer it. JavaScript and TypeScript serve each other. */
export function namesAbove(cells: Cell[], index: number): ReturnType<Example['above']> {
  const cell = cells[index];
  const [language, code] = [cell?.language ?? '', cell ? codeOf(cell) : ''];
  const isKin = (other: Cell): boolean =>
    other.language === language || [language, other.language ?? ''].every(isOnNode);
  const above = cells.slice(0, index).filter(isKin).map(madeBy);
  const imports = above.flatMap((each) => each.imports);
  return {
    imports: importsNeeded(imports, code, language),
    firstImports: importsNeeded(imports.toReversed(), code, language),
    names: new Set(above.flatMap(({ names }) => names)),
  };
}

function madeBy(cell: Cell): { imports: Import[]; names: string[] } {
  const [code, language] = [codeOf(cell), cell.language ?? ''];
  const found = made.get(cell) ?? { imports: importsIn(code, language), names: namesDeclared(code, language) };
  made.set(cell, found);
  return found;
}

function codeOf({ block, transcript }: Cell): string {
  return transcript?.statements.map(({ code }) => `${code}\n`).join('') ?? block.text;
}
