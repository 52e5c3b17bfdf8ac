import type { SourceFile } from '../../../receipt/schema/request';
import { orNothing } from '../../../receipt/error';
import { asset, LIB } from '../../asset';
import type { StepInput, Plan } from '../../types';
import { withGlobals } from '../rewrite';
import { asCommonJs } from '../strip';
import assertion from './assertion.cjs';
import chai from './chai.cjs';
import equality from './equality.cjs';
import expect from './expect.cjs';
import library from './library.cjs';
import main from './main.cjs';
import mock from './mock.cjs';
import report from './report.cjs';
import runners from './runners.cjs';
import suite from './suite.cjs';

const SOURCES = { assertion, chai, equality, expect, library, main, mock, report, runners, suite };
const FOLDER = `${LIB}/tests`;
const LIBRARY = /(?<=\b(?:from ?|require\())(['"])(vitest|@jest\/globals|mocha|node:test|chai)\1/g;
/** Jest decorates what is logged with where and when. */
const PLAIN_CONSOLE = "global.console = new (require('console').Console)(process.stdout, process.stderr);";

/** The first sign that the code shows names the runners that can run it. */
const STYLES: [sign: RegExp, runners: string[]][] = [
  [/['"]vitest['"]|\bvi\.\w+\(/, ['vitest']],
  [/['"]@jest\/globals['"]|\bjest\.\w+\(/, ['jest']],
  [/['"]node:test['"]/, []],
  [/['"](?:mocha|chai)['"]|\.to\.|\bthis\.(?:timeout|skip)\(|^[ \t]*(?:before|after|context)\(/m, ['mocha']],
  [/\bexpect\(|^[ \t]*(?:test|beforeAll|afterAll)[.(]/m, ['vitest', 'jest']],
  [/./, ['vitest', 'jest', 'mocha']],
];

/** `node` is the command that loads the prelude, and `loads` are the files that it loads. */
export function planTests(
  input: StepInput,
  entry: SourceFile,
  node: string[],
  loads: string[],
): Required<Pick<Plan, 'run' | 'files' | 'assets'>> {
  const { file } = input.step;
  const text = entry.text.replace(/\n\/\/# sourceURL=.*\n$/, '');
  const hasTests = /\b(?:it|test)\s?[.(]/.test(text);
  const runners = (hasTests && STYLES.find(([sign]) => sign.test(text))?.[1]) || [];
  const copies = { jest: `${file}.jest.js`, vitest: `${file}.vitest.mjs` };
  const givesContext = /['"](?:vitest|node:test)['"]/.test(text);
  const linked = entry.text.replace(LIBRARY, (_, __, name) => `'${FOLDER}/${name === 'chai' ? name : 'library'}.cjs'`);
  return {
    run: [
      ...node,
      `${FOLDER}/main.cjs`,
      JSON.stringify({ file, entry: entry.path, runners, copies, loads, givesContext }),
    ],
    files: [
      { path: entry.path, text: linked },
      { path: copies.jest, text: forJest(text) },
      { path: copies.vitest, text },
    ],
    assets: [
      ...Object.entries(SOURCES).map(([name, source]) => asset(`tests/${name}.cjs`, source)),
      asset('tests/jest-setup.js', jestSetup(input)),
    ],
  };
}

/** Jest gives each file globals of its own, so the prelude and the imports have to run in there. */
function jestSetup({ prelude = '', imports }: StepInput): string {
  const block = (code: string): string => `(() => {\n${forJest(withGlobals(code))}\n})();`;
  return [PLAIN_CONSOLE, block(prelude), ...imports.map((text) => `try { ${block(text)} } catch {}`)].join('\n');
}

/** Jest loads only CommonJS, and needs `jest.mock` moved above the imports. */
function forJest(code: string): string {
  return orNothing(() => asCommonJs(code, ['jest'])) ?? code;
}
