import type { Above } from '../types';
import type { Cell } from './cells';
import { claimsIn } from './claims';
import { type Import, importsIn, importsNeeded, isOnNode, namesDeclared, namesUsed } from './names';

interface Names {
  imports: Import[];
  /** Other than by an import. */
  defined: Set<string>;
  used: Set<string>;
}

const MAX_BORROWED = 20;
const known = new WeakMap<Cell, Names>();

/** What the blocks above a block offer it. JavaScript and TypeScript serve each other. */
export function namesAbove(cells: Cell[], cell: Cell): Above {
  const language = languageOf(cell);
  const isKin = (other: Cell): boolean =>
    languageOf(other) === language || [language, languageOf(other)].every(isOnNode);
  const above = cells.slice(0, cells.indexOf(cell)).filter(isKin);
  const imports = above.flatMap((each) => namesOf(each).imports);
  const sharesNames = language === 'python' || isOnNode(language);
  return {
    imports: waysToImport(imports, cell),
    names: new Set(above.flatMap((each) => [...namesOf(each).defined])),
    definitions: () =>
      (sharesNames ? definitionsFor(cell, above) : []).map((each) => ({
        line: each.block.line,
        language: languageOf(each),
        code: each.block.text,
        claims: claimsIn(each.block, language),
        above: () => ({ ...namesAbove(cells, each), definitions: () => [] }),
      })),
  };
}

function waysToImport(imports: Import[], cell: Cell): string[][] {
  const { used } = namesOf(cell);
  const others = new Map(imports.filter(({ name }) => used.has(name)).map((each) => [each.text, [each]]));
  const ways = [[], ...[...others.values()].slice(0, MAX_BORROWED)].map((last) =>
    importsNeeded([...imports, ...last], codeOf(cell), languageOf(cell)),
  );
  return [...new Map(ways.map((way) => [way.join(), way])).values()];
}

/**
 * The blocks that define what a block uses, and those in between that may change it. A name that several blocks define
 * is taken only where the block's own section has one of them, since tabs and other sections reuse names.
 */
function definitionsFor(cell: Cell, above: Cell[]): Cell[] {
  const definers = new Map<string, Cell | undefined>();
  const need = (user: Cell, before: Cell[]): void => {
    const { used, defined } = namesOf(user);
    for (const name of [...used].filter((each) => !defined.has(each) && !definers.get(each))) {
      const all = before.filter((each) => namesOf(each).defined.has(name));
      const near = all.length > 1 ? all.filter(({ block }) => block.heading === user.block.heading) : all;
      if (near.length === 1) definers.set(name, near[0]);
    }
  };
  need(cell, above);
  const taken: Cell[] = [];
  for (const [index, each] of [...above.entries()].reverse()) {
    const touched = [...definers].filter(([name, definer]) => definer && namesOf(each).used.has(name));
    for (const [name, definer] of touched) if (definer === each) definers.set(name, undefined);
    if (touched.length === 0 || each.transcript || each.markers.has('skip')) continue;
    if (taken.unshift(each) > MAX_BORROWED) return [];
    need(each, above.slice(0, index));
  }
  return taken;
}

function namesOf(cell: Cell): Names {
  const [code, language] = [codeOf(cell), languageOf(cell)];
  let names = known.get(cell);
  if (!names) {
    names = {
      imports: importsIn(code, language),
      defined: new Set(namesDeclared(code, language)),
      used: namesUsed(code),
    };
    for (const { name } of names.imports) for (const set of [names.defined, names.used]) set.delete(name);
    known.set(cell, names);
  }
  return names;
}

function codeOf({ block, transcript }: Cell): string {
  return transcript?.statements.map(({ code }) => `${code}\n`).join('') ?? block.text;
}

/** A block that names no language may still define a name of Python, as Sphinx assumes. */
function languageOf({ language, tag }: Cell): string {
  return language ?? (tag === '' ? 'python' : '');
}
