import type { AnyNode, ImportDeclaration } from 'acorn';
import type { Step } from '../../receipt/schema/request';
import { parsed } from './syntax';

/** Code whose bare top-level expressions go through `__echo`, on the same lines. */
function withEcho(code: string): string {
  let text = '';
  let done = 0;
  for (const node of parsed(code)) {
    if (node.type !== 'ExpressionStatement' || node.directive !== undefined) continue;
    const { type, start, end } = node.expression;
    if (type === 'AssignmentExpression' || type === 'UpdateExpression') continue;
    text += `${code.slice(done, start)}__echo((${code.slice(start, end)}))`;
    done = end;
  }
  return text + code.slice(done);
}

/** The code as its step asks for it to be run, on the same lines. */
export function withShown(code: string, { echo, values, tests }: Step): string {
  if (tests) return code;
  if (values) return withValues(code, values);
  return echo ? withEcho(code) : code;
}

/** Each top-level statement calls `__line` first, and gives `__show` its value; see values.cjs. */
function withValues(code: string, lines: number[]): string {
  let text = '';
  let done = 0;
  for (const node of parsed(code)) {
    // A call above 'use strict' would undo it.
    if (node.type === 'EmptyStatement' || (node.type === 'ExpressionStatement' && node.directive === 'use strict'))
      continue;
    const isListed = lines.some((line) => node.loc && line >= node.loc.start.line && line <= node.loc.end.line);
    text += `${code.slice(done, node.start)}${added(`__line(${node.loc?.start.line});`)}${shown(node, code, isListed)}`;
    done = node.end;
  }
  return text + code.slice(done);
}

function shown(node: AnyNode, code: string, isListed: boolean): string {
  const whole = code.slice(node.start, node.end);
  const assigned = assignedBy(node, code);
  if (assigned) return isListed ? whole + added(`;__show(${assigned}, true);`) : whole;
  if (node.type !== 'ExpressionStatement') return whole;
  if (node.expression.type === 'AssignmentExpression' && !isListed) return whole;
  return (
    added('__show((') + whole.replace(/;$/, '') + added(`), ${isListed})`) + (whole.endsWith(';') ? ';' : added(';'))
  );
}

/** Marked, so that values.cjs can show a line of an error as it was written. */
function added(text: string): string {
  return `/*<*/${text}/*>*/`;
}

/** An expression for what a declaration or an increment leaves. */
export function assignedBy(node: AnyNode | null | undefined, code: string): string | undefined {
  if (node?.type === 'ExportNamedDeclaration') return assignedBy(node.declaration, code);
  if (node?.type === 'ExpressionStatement' && node.expression.type === 'UpdateExpression') {
    const target = code.slice(node.expression.argument.start, node.expression.argument.end);
    // Reading it again must not repeat an effect, or add a line.
    return /^[\w$.[\]'"]+$/.test(target) ? target : undefined;
  }
  if (node?.type !== 'VariableDeclaration') return undefined;
  const names = declaredBy(node).join(', ');
  const shape = node.declarations.length === 1 ? node.declarations[0]?.id.type : undefined;
  return shape === 'Identifier' ? names : shape === 'ArrayPattern' ? `[${names}]` : `{ ${names} }`;
}

/** A prelude that leaves what it declares as globals, which a snippet can use or declare again. */
export function withGlobals(prelude: string): string {
  const names = parsed(prelude).flatMap(declaredBy);
  const define = 'Object.defineProperty(globalThis, name, { value, writable: true, configurable: true })';
  return `${prelude}\n;for (const [name, value] of Object.entries({ ${names.join(', ')} })) ${define};\n`;
}

/** A module that runs each statement through imports.cjs. One that does not parse is left out. */
export function importsModule(statements: string[], isModule: boolean): string {
  const calls = statements.map((text) => {
    const nodes = parsed(text);
    const body = nodes.map((node) => {
      if (node.type === 'ImportDeclaration') return asDeclarations(node);
      return node.type.startsWith('Export') ? '' : text.slice(node.start, node.end);
    });
    const names = `return { ${nodes.flatMap(declaredBy).join(', ')} };`;
    return `await supply(${isModule}, async (require, __import) => { ${[...body, names].join(';\n')} });`;
  });
  return ["import supply from './imports.cjs';", ...calls].join('\n');
}

function asDeclarations({ source, specifiers }: ImportDeclaration): string {
  const loading = (name: unknown): string => `await __import(${source.raw}, ${JSON.stringify(name)})`;
  const declarations = specifiers.map((specifier) => {
    const name =
      specifier.type === 'ImportSpecifier'
        ? 'name' in specifier.imported
          ? specifier.imported.name
          : specifier.imported.value
        : specifier.type === 'ImportDefaultSpecifier'
          ? 'default'
          : '*';
    return `const ${specifier.local.name} = ${loading(name)}`;
  });
  return declarations.join('; ') || loading('*');
}

export function declaredBy(node: AnyNode | null | undefined): string[] {
  switch (node?.type) {
    case 'Identifier':
      return [node.name];
    case 'ImportDeclaration':
      return node.specifiers.map(({ local }) => local.name);
    case 'ExportNamedDeclaration':
      return declaredBy(node.declaration);
    case 'VariableDeclaration':
      return node.declarations.flatMap(({ id }) => declaredBy(id));
    case 'FunctionDeclaration':
    case 'ClassDeclaration':
      return declaredBy(node.id);
    case 'ObjectPattern':
      return node.properties.flatMap(declaredBy);
    case 'ArrayPattern':
      return node.elements.flatMap(declaredBy);
    case 'Property':
      return declaredBy(node.value);
    case 'AssignmentPattern':
      return declaredBy(node.left);
    case 'RestElement':
      return declaredBy(node.argument);
    default:
      return [];
  }
}
