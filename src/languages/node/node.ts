import type { SourceFile } from '../../receipt/schema/request';
import { asset } from '../asset';
import { operand, rewritten } from '../plans';
import { statementsOf } from '../statements';
import type { Driver, Plan, StepInput } from '../types';
import checkSource from './check.cjs';
import echoSource from './echo.cjs';
import importsSource from './imports.cjs';
import { awaitsAndRequires, isModule } from './module-kind';
import replSource from './repl.cjs';
import { assignedBy, importsModule, withGlobals, withShown } from './rewrite';
import { parsed } from './syntax';
import valuesSource from './values.cjs';

const GLOBAL_REQUIRE = "globalThis.require = require('module').createRequire(process.argv[1]);\n";

export function planJavaScript(input: StepInput): Promise<Plan> {
  const text = withShown(input.code, input.step);
  return planFile(input, { path: input.step.file, text }, rewritten(input, text));
}

export async function planTypeScript(input: StepInput): Promise<Plan> {
  const { transpile } = await import('./typescript');
  const built = transpile(input);
  const check = input.step.types && typeCheck(input);
  if ('fault' in built) return { run: [], check, ...built };
  const plain = { ...input, prelude: built.prelude, imports: built.imports };
  return { ...(await planFile(plain, built.entry, built.files)), check };
}

/** The copy is a module, so that its names do not clash with the browser's. */
function typeCheck({ program, step, code, prelude = '', imports }: StepInput): Plan['check'] {
  const above = [prelude, ...imports]
    .filter(Boolean)
    .map((text) => `${text}\n`)
    .join('');
  const copy = {
    path: step.file.replace(/(\.[cm]?ts)?$/, (end) => `.checked${end || '.ts'}`),
    text: `${above}${code}\nexport {};\n`,
  };
  const script = asset('check.cjs', checkSource);
  const command = [program, script.path, step.file, copy.path, String(above.split('\n').length - 1)];
  return { command, files: [copy], assets: [script] };
}

async function planFile(input: StepInput, entry: SourceFile, files: SourceFile[]): Promise<Plan> {
  const { node, assets } = nodeFor(input, entry);
  if (!input.step.tests) return { run: [...node, operand(entry.path)], assets, files };
  const { planTests } = await import('./tests/tests');
  const loads = assets.map(({ path }) => path);
  const tests = planTests(input, entry, node, loads);
  const others = files.filter(({ path }) => path !== entry.path);
  return { run: tests.run, assets: [...assets, ...tests.assets], files: [...others, ...tests.files] };
}

export const nodeDriver: Driver = {
  plan(inputs, { marker }) {
    const [first] = inputs;
    const statements = inputs.flatMap(promptStatements);
    const driver = asset('repl/main.cjs', replSource);
    const session = asset('repl/session.json', JSON.stringify({ marker, statements }));
    const { node, assets } = nodeFor(first);
    return { run: [...node, driver.path, ...first.step.args], assets: [...assets, driver, session] };
  },
};

/** With `values`, a statement is printed to full depth, and a listed declaration has an expression to show for it. */
function promptStatements(input: StepInput): { code: string; isDeep?: true; shown?: string }[] {
  const { values } = input.step;
  if (!values) return statementsOf(input);
  return statementsOf(input).map(({ line, code }) => {
    const isListed = values.some((listed) => listed >= line && listed < line + code.split('\n').length);
    return { code, isDeep: true, shown: isListed ? assignedBy(parsed(code).at(-1), code) : undefined };
  });
}

/** The prelude and our own helpers load before the file, so that they shift no line of it. A REPL has no `entry`. */
function nodeFor(
  { program, prelude, imports, step, lineMarker }: StepInput,
  entry?: SourceFile,
): { node: string[]; assets: SourceFile[] } {
  const assets = step.echo ? [asset('echo.cjs', echoSource)] : [];
  if (entry && step.values && !step.tests) {
    assets.push(asset('values.cjs', `${valuesSource}\nconst lineMarker = ${JSON.stringify(lineMarker)};\n`));
  }
  if (entry && awaitsAndRequires(entry.text)) assets.push(asset('require.cjs', GLOBAL_REQUIRE));
  if (prelude) assets.push(asset(isModule(prelude) ? 'prelude.mjs' : 'prelude.cjs', withGlobals(prelude)));
  if (imports.length > 0) {
    assets.push(
      asset('imports.cjs', importsSource),
      asset('imports.mjs', importsModule(imports, entry?.path.endsWith('.mjs') ?? false)),
    );
  }
  const loads = assets.map(({ path }) => `${path.endsWith('.mjs') ? '--import' : '--require'}=${path}`);
  return { node: [program, ...loads], assets };
}
