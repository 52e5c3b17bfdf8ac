// Marks where each statement starts, and prints values as a prompt would. rewrite.ts puts the calls in.
/* global lineMarker -- node.ts declares it at the end. */
const { EventEmitter } = require('events');
const { readFileSync, writeSync } = require('fs');
const { basename } = require('path');
const { inspect } = require('util');
const { promiseHooks } = require('v8');
const { isMainThread } = require('worker_threads');

const ADDED = /\/\*<\*\/.*?(?:\/\*>\*\/|$)/g;
const FIRST_PLACE = /^ +at (?:.*\()?([^\s(]+):(\d+):(\d+)\)?$/m;
const HANDLES = ['Timeout', 'Immediate'];
/** A value that nobody asked about must not use up the output limit. */
const UNLISTED_CHARS = 20_000;
/** A worker or a forked child runs the same file again. */
const isFirst = isMainThread && !process.send;

const entry = process.argv[1];
const awaited = new WeakMap();
let [current, bytesBefore, rejected, stopWatching] = [];

inspect.defaultOptions.depth = null;

const bytesWritten = () => process.stdout.bytesWritten + process.stderr.bytesWritten;

function mark(line) {
  if (isFirst) for (const descriptor of [1, 2]) writeSync(descriptor, lineMarker + String(line).padStart(7, '0'));
}

function start(line) {
  if (line !== current) mark(line);
  [current, bytesBefore] = [line, bytesWritten()];
}

function show(value, isListed) {
  if (value instanceof Promise) watch(value, { line: current, isListed });
  else if (value !== undefined || (isListed && bytesWritten() === bytesBefore)) print(value, isListed);
}

/** Calls such as `app.use()` and `server.listen()` give back what they were called on, which is not a result. */
function print(value, isListed) {
  const isNoise = typeof value === 'function' || value instanceof EventEmitter;
  if (!isFirst || (!isListed && (isNoise || HANDLES.includes(value?.constructor?.name)))) return;
  const text = inspect(value);
  process.stdout.write(`${isListed || text.length <= UNLISTED_CHARS ? text : inspect(value, { depth: 2 })}\n`);
}

/** `then` would count as handling a rejection, so it is called only once the promise is known to be fulfilled. */
function watch(promise, statement) {
  stopWatching ??= promiseHooks?.onSettled((one) => awaited.has(one) && queueMicrotask(() => look(one)));
  awaited.set(promise, statement);
  look(promise);
}

function look(promise) {
  const [, state] = /^[^{]*\{\s+<(pending|rejected)>/.exec(inspect(promise, { depth: 0, customInspect: false })) ?? [];
  const statement = awaited.get(promise);
  if (!statement || state === 'pending') return;
  awaited.delete(promise);
  if (state === 'rejected') {
    rejected ??= statement.line;
    setImmediate(() => (rejected = undefined));
    return;
  }
  promise.then((value) => {
    if (value === undefined) return;
    mark(statement.line);
    print(value, statement.isListed);
    mark(current);
  });
}

/** Node would quote the line with our calls in it, so an error on such a line is reported here, in Node's form. */
function reportAsWritten(error) {
  const [, file, line, column] = FIRST_PLACE.exec(error?.stack) ?? [];
  if (!file || !basename(entry).startsWith(basename(file)) || file.includes('/sandbox/project/')) return;
  const text = readFileSync(entry, 'utf8').split('\n')[line - 1] ?? '';
  if (!text.includes('/*<*/')) return;
  const excerpt = `${text.replace(ADDED, '')}\n${' '.repeat(text.slice(0, column - 1).replace(ADDED, '').length)}^`;
  process.stderr.write(
    `${file}:${line}\n${excerpt}\n\n${inspect(error, { depth: 5 })}\n\nNode.js ${process.version}\n`,
  );
  process.exit(1);
}

process.on('uncaughtExceptionMonitor', (error, origin) => {
  if (origin === 'unhandledRejection' && rejected) mark(rejected);
  if (isFirst && process.listenerCount('uncaughtException') === 0) reportAsWritten(error);
});

Object.defineProperties(globalThis, { __line: { value: start }, __show: { value: show } });
