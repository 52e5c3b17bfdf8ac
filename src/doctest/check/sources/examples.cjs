// Gives a page's JavaScript and TypeScript examples `_examples`. See records.ts for what it prints.
const { createRequire } = require('module');
const { pathToFileURL } = require('url');
const { inspect, types } = require('util');

const WHOLE = { depth: 100, maxArrayLength: null, maxStringLength: null, breakLength: Infinity, compact: true };
const POLL_MS = 200;

const started = new Set();
/** The arguments of the latest `console.log`, which itself shows only two levels of them. */
let logged = [];

const record = (fields) => process.stdout.write(`\x1f${JSON.stringify(fields)}\x1f`);

/** The ways in which a writer may have spelt a value. */
function spellings(value) {
  const shown = inspect(value, WHOLE).replaceAll('[Object: null prototype] {', '{');
  if (typeof value !== 'object' || value === null) return [shown];
  const all = [shown, shown.replace(/(?<=\b(?:Map|Set|\w+Array))\(\d+\)/g, '')];
  if (types.isTypedArray(value)) {
    const items = inspect([...value], WHOLE);
    return [...all, items, `${value.constructor.name}(${items})`];
  }
  try {
    if (typeof value.toJSON === 'function') all.push(JSON.stringify(value));
    if (!Array.isArray(value) && value.toString !== {}.toString) all.push(String(value), inspect(String(value), WHOLE));
  } catch {
    // The example never called these, so their errors are not its own.
  }
  return all;
}

function watch(claim, takesRejection) {
  record({ claim });
  logged = [];
  return {
    set value(value) {
      const values = value === undefined && logged.length === 1 ? spellings(logged[0]) : spellings(value);
      if (!(value instanceof Promise)) {
        record({ claim, values });
        return;
      }
      value.then(
        (settled) => record({ claim, values: [...spellings(settled), ...spellings(value)] }),
        takesRejection ? (error) => threw(claim, error, false) : undefined,
      );
    },
  };
}

function threw(claim, error, takesNameError) {
  if (error instanceof ReferenceError && !takesNameError) throw error;
  const kinds = [String(error?.name ?? error)];
  for (let at = Object(error); (at = Object.getPrototypeOf(at));) kinds.push(String(at.constructor?.name));
  record({ claim, kinds, message: String(error?.message ?? error) });
}

/** Makes a file's top-level names global, and keeps them tied to its own variables. */
function share(accessors) {
  for (const [name, [get, set]] of Object.entries(accessors)) {
    Object.defineProperty(globalThis, name, { get, set, configurable: true });
  }
}

/** Runs a file as Node would, until it has nothing left to do but serve. */
async function run(earlier, file) {
  // A step in another language has ended the process that ran these, so their names are made again.
  for (const lost of earlier.filter((each) => !started.has(each))) await quietly(() => load(lost));
  await load(file);
  if (process.exitCode) process.exit();
}

async function load(file) {
  started.add(file);
  await import(pathToFileURL(file));
  await new Promise((resolve) => {
    process.once('beforeExit', () => setImmediate(resolve));
    setInterval(() => process.getActiveResourcesInfo().includes('TCPServerWrap') && resolve(), POLL_MS).unref();
  });
}

async function quietly(work) {
  const { exit } = process;
  process.stdout.write = process.stderr.write = process.exit = () => true;
  await work().catch(() => {});
  process.exit = exit;
  delete process.stdout.write;
  delete process.stderr.write;
}

const { log } = console;
console.log = (...args) => log(...(logged = args));
console.assert = require('assert').ok;
// One page may import in one block and require in another.
globalThis.require ??= createRequire(__filename);
Object.defineProperty(globalThis, '_examples', { value: { watch, threw, share, run } });
