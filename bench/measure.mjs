import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const ROOT = resolve(import.meta.dirname, '..');
/** The build to measure. */
export const DIST = resolve(process.env.BENCH_DIST || join(ROOT, 'dist'));
export const NODE = [process.execPath, '-e', '1'];
export const ours = (...args) => [process.execPath, join(DIST, 'cli.js'), ...args];

/** Runs a command to its end, and fails unless it exits with `status`. */
export function timed([command, ...args], { input, status = 0, onStart, ...options } = {}) {
  const start = performance.now();
  const stdio = [input === undefined ? 'ignore' : 'pipe', 'pipe', 'pipe'];
  const child = spawn(command, args, { cwd: tmpdir(), stdio, ...options });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  child.stdin?.end(input);
  onStart?.(child);
  return new Promise((done, fail) => {
    child.on('error', fail).on('close', (code) => {
      if ([status].flat().includes(code)) done({ ms: performance.now() - start, ...output });
      else fail(new Error(`${[command, ...args].join(' ')} exited ${code}: ${output.stderr}`));
    });
  });
}

/** The same for a Node program, with the peak of its own process's memory. */
export async function timedWithPeak([node, ...words], options) {
  const sayPeak = 'data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))';
  const result = await timed([node, '--import', sayPeak, ...words], options);
  return { ...result, peakMegabytes: Math.round((result.stderr.trim().split('\n').at(-1) * 1024) / 1e6) };
}

export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** The median time of each command. They take turns, so that a slow moment of the machine falls on all alike. */
export async function sideBySide(commands, rounds, options) {
  const times = Object.fromEntries(Object.keys(commands).map((name) => [name, []]));
  for (let round = -1; round < rounds; round++) {
    for (const [name, command] of Object.entries(commands)) {
      const { ms } = await timed(command, options);
      if (round >= 0) times[name].push(ms);
    }
  }
  return Object.fromEntries(Object.entries(times).map(([name, all]) => [name, median(all)]));
}

export function ratio(figure, ms, baseMs) {
  return { figure, value: ms / baseMs, unit: '×', note: `${Math.round(ms)} ms against ${Math.round(baseMs)} ms` };
}

export async function inScratch(use) {
  const folder = mkdtempSync(join(tmpdir(), 'echo-bench-'));
  try {
    return await use(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
