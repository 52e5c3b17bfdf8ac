import { runInNewContext } from 'node:vm';
import { type AnyNode, parse } from 'acorn';
import { full, simple } from 'acorn-walk';
import { orNothing } from '../../../receipt/error';
import { withoutTypes } from '../strip';

const TOLERANT = { ecmaVersion: 'latest', allowReturnOutsideFunction: true, allowAwaitOutsideFunction: true } as const;
/** TypeScript's parser backtracks, so hostile code could keep it busy for ever. */
const TIMEOUT_MS = 5000;

interface Use {
  name: string;
  members: string[];
  isCalled: boolean;
}

/** The names that the code never declares and how it uses each, and every method that it calls. */
export function usesIn(pieces: string[], language: string): { uses: Use[]; methods: string[] } {
  const trees = parsed(pieces, language);
  const uses = new Map<string, Use>();
  const declared = new Set<string>();
  const methods = new Set<string>();
  const useOf = (node: AnyNode): Use | undefined => (node.type === 'Identifier' ? uses.get(node.name) : undefined);

  for (const tree of trees) {
    // The walker's name for an identifier that is bound or assigned, which its types leave out.
    simple(tree, { VariablePattern: ({ name }: { name: string }) => declared.add(name) } as object);
    // A node is visited after its children.
    full(tree, (node) => {
      if (node.type === 'Identifier' && !useOf(node))
        uses.set(node.name, { name: node.name, members: [], isCalled: false });
      if (node.type === 'ImportDeclaration') for (const { local } of node.specifiers) declared.add(local.name);
      if (node.type === 'MemberExpression') useOf(node.object)?.members.push(...memberOf(node));
      if (node.type !== 'CallExpression' && node.type !== 'NewExpression') return;
      Object.assign(useOf(node.callee) ?? {}, { isCalled: true });
      const isBuiltIn =
        node.callee.type === 'MemberExpression' && (useOf(node.callee.object)?.name ?? '') in globalThis;
      if (!isBuiltIn) for (const name of memberOf(node.callee)) methods.add(name);
    });
  }
  return { uses: [...uses.values()].filter(({ name }) => !declared.has(name)), methods: [...methods] };
}

function memberOf(node: AnyNode): string[] {
  const isNamed = node.type === 'MemberExpression' && !node.computed;
  return isNamed && node.property.type === 'Identifier' ? [node.property.name] : [];
}

function parsed(pieces: string[], language: string): AnyNode[] {
  const treeOf = (piece: string): AnyNode => {
    const code = language === 'typescript' ? withoutTypes('main.ts', piece) : piece;
    return orNothing(() => parse(code, { ...TOLERANT, sourceType: 'module' })) ?? parse(code, TOLERANT);
  };
  const parseAll = (): AnyNode[] => pieces.flatMap((piece) => orNothing(() => treeOf(piece)) ?? []);
  return orNothing(() => runInNewContext('parseAll()', { parseAll }, { timeout: TIMEOUT_MS }) as AnyNode[]) ?? [];
}
