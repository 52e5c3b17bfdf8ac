// What every runner's results become: a line for each test on stdout, and the first failure on stderr.
const { inspect, stripVTControlCharacters } = require('util');

const FRAME = /^\s+at /;
const IN_SNIPPET = /\/sandbox\/work\/|[( ][^\s/(:][^\s(:]*\.[cm]?ts:\d/;
const NOT_SHOWN = /[( ](file:\/\/)?(node:|\/sandbox\/lib\/)|<anonymous>\)$/;
/** How the failures of Jest's and Vitest's matchers start, where they are not named AssertionError. */
const MATCHER =
  /^(?:Error: )?(?=(?:expect|assert)[.(](?!.*MatchSnapshot)|promise (?:resolved|rejected) "|Snapshot .* mismatched|expected (?:any )?number of assert)/;

let passes = 0;
let firstFailure;

/** `error` is what was thrown, or its trace as text. */
function failed(name, error, isTrace) {
  const text = isTrace ? error : (error?.stack ?? `Uncaught ${inspect(error)}`);
  const trace = stripVTControlCharacters(String(text)).replace(MATCHER, 'AssertionError: ');
  firstFailure ??= trace;
  process.stdout.write(`FAILED ${name}\n`);
}

function passed(name) {
  passes += 1;
  process.stdout.write(`PASSED ${name}\n`);
}

function skipped(name) {
  process.stdout.write(`SKIPPED ${name}\n`);
}

/** Without the runner's frames, or those of the library that checked an assertion. */
function shortened(trace) {
  const lines = trace.trimEnd().split('\n');
  const isOwn = (line) => FRAME.test(line) && IN_SNIPPET.test(line);
  const own = lines.flatMap((line, index) => (isOwn(line) ? [index] : []));
  const [first, last] = [trace.startsWith('AssertionError') ? (own[0] ?? 0) : 0, own.at(-1) ?? lines.length];
  const kept = lines.filter((line, at) => !FRAME.test(line) || (at >= first && at <= last && !NOT_SHOWN.test(line)));
  // A further line of the message must not be taken for another error.
  const isMessage = (line, index) => index > 0 && line && !FRAME.test(line) && !trace.startsWith('/');
  return kept.map((line, index) => (isMessage(line, index) ? `  ${line}` : line)).join('\n');
}

/** It exits as a test runner does, whatever timers are left. */
function finish() {
  const failure = firstFailure ?? (passes === 0 ? 'NoTestsError: no test ran' : undefined);
  if (failure) process.stderr.write(`${shortened(failure)}\n`);
  process.exit(failure ? 1 : 0);
}

module.exports = { failed, passed, skipped, finish };
