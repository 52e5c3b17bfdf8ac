import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

export const ROOT = resolve(import.meta.dirname, '../..');
export const CLI = join(ROOT, 'dist/cli.js');

/** A folder holding these files, removed when the test ends. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'echo-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

/** Runs a program without blocking, so that servers in the test can answer it. */
export function run(command, args, { input = '', env = {}, cwd = tmpdir(), ...options } = {}) {
  const child = spawn(command, args, {
    cwd,
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined, ...env },
    ...options,
  });
  const [stdout, stderr] = [[], []];
  child.stdout.on('data', (chunk) => stdout.push(chunk));
  child.stderr.on('data', (chunk) => stderr.push(chunk));
  child.stdin.on('error', () => {}).end(input);
  return new Promise((done, fail) => {
    child.on('error', fail).on('close', (status, signal) => {
      done({ status, signal, stdout: Buffer.concat(stdout).toString(), stderr: Buffer.concat(stderr).toString() });
    });
  });
}

/** The built CLI, as a user starts it. */
export function cli(args, options) {
  return run(process.execPath, [CLI, ...args], options);
}

/** The receipt that `run` gives for a Markdown text. */
export async function receiptFor(markdown, args = [], options = {}) {
  const result = await cli(['run', '-', '--json', '--yes', ...args], { input: markdown, ...options });
  if (!result.stdout) throw new Error(`no receipt (exit ${result.status}): ${result.stderr}`);
  return JSON.parse(result.stdout);
}

export function fence(info, code) {
  return `\`\`\`${info}\n${code}\n\`\`\`\n`;
}

/** All that `run` prints for a text, with no witness. */
export async function shown(markdown, ...flags) {
  const { stdout, stderr } = await cli(['run', '-', '--yes', '--no-witness', ...flags], { input: markdown });
  return stdout + stderr;
}
