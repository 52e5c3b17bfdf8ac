// Replays statements in Node's own REPL. See Driver in ../types.ts for the markers.
const { writeSync } = require('fs');
const { createRequire } = require('module');
const repl = require('repl');
const { PassThrough, Writable } = require('stream');
const { inspect } = require('util');
const { marker, statements } = require('./session.json');

const LINGER_MS = 2000;

const { stdout, stderr } = process;
let settle = () => {};

// The REPL gives a value to the callback, and writes an error to its output.
const errors = new Writable({
  write(chunk, _encoding, done) {
    const text = String(chunk).replace(/^ +at .*(\(|\s)(node:|\/sandbox\/lib\/).*\n/gm, '');
    if (text.trim()) {
      stderr.write(text);
      settle(1);
    }
    done();
  },
});
const server = repl.start({ input: new PassThrough(), output: errors, prompt: '', terminal: false, useGlobal: true });
globalThis.require = createRequire(`${process.cwd()}/`);

function evaluate(code, number, isQuiet) {
  return new Promise((resolve) => {
    settle = resolve;
    server.eval(`${code}\n`, server.context, `REPL${number}`, (error, value) => {
      if (error) return errors.write(`Uncaught ${error.err ?? error}\n`);
      server.last = value;
      if (!isQuiet) stdout.write(`${inspect(value, { showProxy: true })}\n`);
      resolve(0);
    });
  });
}

/** Work that is under way gets a moment to end. A server or an interval never would, and the person closed the REPL. */
function finish(exitCode) {
  process.exitCode = exitCode;
  setTimeout(() => process.exit(), LINGER_MS).unref();
}

async function main() {
  for (const [index, { code, isDeep, shown }] of statements.entries()) {
    if (isDeep) inspect.defaultOptions.depth = null;
    let exitCode = await evaluate(code, index + 1, shown);
    if (shown && exitCode === 0) exitCode = await evaluate(`(${shown})`, index + 1);
    // A person types slowly enough for settled promises and due timers to have their turn.
    await new Promise((resolve) => setTimeout(resolve));
    if (index === statements.length - 1) finish(exitCode);
    else for (const descriptor of [1, 2]) writeSync(descriptor, marker + String(exitCode).padStart(3, '0'));
  }
}

main();
