import { runInNewContext } from 'node:vm';
import { isModule } from '../../../languages/node/module-kind';
import { declaredBy } from '../../../languages/node/rewrite';
import { withoutTypes } from '../../../languages/node/strip';
import { parsed } from '../../../languages/node/syntax';
import { orNothing } from '../../../receipt/error';
import type { SourceFile } from '../../../receipt/schema/request';
import { WORK } from '../../../sandbox/paths';
import { isOnNode, namesDeclared, namesUsed } from '../../find/names';
import type { Chain, Example } from '../../types';
import { SPELLINGS, withClaims } from './claims';
import helperSource from './examples.cjs';
import { codesOf, helper, type Source, withHeader } from './source';

const { file: helperFile, literal } = helper('cjs', helperSource);
/** The parser of TypeScript backtracks, so hostile code could keep it busy for ever. */
const STRIP_TIMEOUT_MS = 10_000;

/** The sources of a chain's JavaScript and TypeScript. Programs share one process only if they share a name. */
export function nodeSources(chain: Chain): Map<Example, Source> {
  const examples = chain.filter(({ language }) => isOnNode(language));
  const isShared = sharesNames(examples);
  const earlier: SourceFile[] = [];
  const sourceOf = (example: Example): Source => {
    if (example.statements) return { code: codesOf(example.statements) };
    const file = isShared ? sharedFile(example) : undefined;
    if (!file) return { code: programOf(example), files: needsHelper(example) ? [helperFile] : [] };
    const paths = [...earlier, file].map(({ path }) => `${WORK}/${path}`);
    earlier.push(file);
    const run = `await _examples.run(${JSON.stringify(paths.slice(0, -1))}, ${JSON.stringify(paths.at(-1))})`;
    return { language: 'javascript', code: [`require(${literal}); ${run}`], files: [helperFile, file] };
  };
  return new Map(examples.map((example) => [example, sourceOf(example)]));
}

function sharesNames(examples: Example[]): boolean {
  const made = new Set<string>();
  return examples.some(({ code, language, statements }) => {
    const own = namesDeclared(code, language);
    const isUsed = [...namesUsed(code)].some((name) => made.has(name) && !own.includes(name));
    if (!statements) for (const name of own) made.add(name);
    return isUsed;
  });
}

function needsHelper({ claims, imports, isInferred }: Example): boolean {
  return claims.length > 0 || imports.length > 0 || isInferred === true;
}

function programOf(example: Example): string {
  const { code, claims, imports } = example;
  if (!needsHelper(example)) return code;
  // An import makes a script a module, where a name must exist before it is assigned.
  const assigned = imports.length > 0 ? (code.match(/^[A-Za-z_$][\w$]*(?= ?=[^=>])/gm) ?? []) : [];
  const header = [...imports, ...assigned.map((name) => `globalThis.${name} ??= undefined;`)];
  const text = withHeader(withClaims(code, claims, SPELLINGS.node), header, ' ');
  return withHeader(text, [isModule(text) ? `import ${literal};` : `require(${literal});`], ' ');
}

/** A file that makes its top-level names global. Undefined where it does not parse: run alone, it says why. */
function sharedFile(example: Example): SourceFile | undefined {
  const program = programOf(example);
  const strip = (): string => withoutTypes('main.ts', program);
  const plain =
    example.language === 'javascript'
      ? program
      : orNothing(() => runInNewContext('strip()', { strip }, { timeout: STRIP_TIMEOUT_MS }) as string);
  const nodes = parsed(plain ?? '');
  if (plain === undefined || nodes.length === 0) return undefined;
  const accessors = nodes.flatMap(declaredBy).map((name) => `${name}: [() => ${name}, (_value) => (${name} = _value)]`);
  const text = withHeader(plain, [`_examples.share({ ${accessors.join(', ')} });`], ' ');
  const folder = example.file?.replace(/[^/]*$/, '') ?? '';
  return { path: `${folder}.line-${example.line}.${isModule(plain) ? 'mjs' : 'cjs'}`, text };
}
