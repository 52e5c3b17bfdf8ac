// Checks one file's types with the project's tsc, and prints the errors that are the snippet's.
// Arguments: the step's file, a copy of it beneath the prelude and the imports, and how many lines those take.
const { spawnSync } = require('child_process');
const { existsSync, mkdtempSync, writeFileSync } = require('fs');
const { resolve } = require('path');

/** See Plan.check in ../types.ts. */
const NO_CHECKER = 127;
/** Not the one on PATH, which may be the machine's. */
const TYPESCRIPT = '/node_modules/typescript';
const ERROR = /^(.+?)\((\d+),(\d+)\): error TS(\d+)/;
/** A snippet may declare a prelude's name again. */
const DECLARED_TWICE = ['2300', '2395', '2440', '2451'];
/** A type that could not be imported would otherwise pass as `any`. */
const NOT_IMPORTED = ['2305', '2307', '2614', '2724'];

const [file, copy, linesAbove] = process.argv.slice(2);
if (!existsSync(`${TYPESCRIPT}/bin/tsc`)) process.exit(NO_CHECKER);

const [major, minor] = require(`${TYPESCRIPT}/package.json`).version.split('.').map(Number);
const compilerOptions = {
  noEmit: true,
  strict: true,
  skipLibCheck: true,
  esModuleInterop: true,
  target: 'esnext',
  module: major * 100 + minor >= 504 ? 'preserve' : 'esnext',
  ...(major >= 5 ? { moduleResolution: 'bundler', allowImportingTsExtensions: true } : { moduleResolution: 'node' }),
  types: ['node', 'jest', 'mocha'].filter((name) => existsSync(`/node_modules/@types/${name}`)),
};
const config = `${mkdtempSync('/tmp/.types-')}/tsconfig.json`;
writeFileSync(config, JSON.stringify({ compilerOptions, files: [resolve(copy)] }));
const command = [`${TYPESCRIPT}/bin/tsc`, '-p', config, '--pretty', 'false'];
const { status, stdout, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8', maxBuffer: Infinity });

const all = stdout.split(/^(?=\S)/m).filter((text) => ERROR.test(text));
const own = all.flatMap((text) => {
  const [, path, line, column, code] = ERROR.exec(text);
  if (resolve(path) !== resolve(copy)) return path.startsWith('../') ? [] : [text];
  if (linesAbove > 0 && DECLARED_TWICE.includes(code)) return [];
  if (line - linesAbove < 1 && !NOT_IMPORTED.includes(code)) return [];
  return [text.replace(ERROR, () => `${file}(${Math.max(1, line - linesAbove)},${column}): error TS${code}`)];
});
// With no error in any file, tsc itself has failed.
const log = status !== 0 && all.length === 0 ? `tsc failed.\n${stdout}${stderr}` : own.join('');
process.stdout.write(log);
process.exitCode = log ? 1 : 0;
