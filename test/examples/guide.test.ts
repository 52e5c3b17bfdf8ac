// A sandbox cannot start another, so `echo-sandbox test` skips the guide's sessions, and they are checked here.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CLI, cli, folderWith, ROOT, run } from '../support/cli';

const sessions = [
  ...readFileSync(join(ROOT, 'docs/guide.md'), 'utf8').matchAll(/^```console skip\n\$ (.*)\n([^]*?)^```$/gm),
];

/** A line of dots stands for any lines, and dots in a line for any text. */
function patternOf(shown) {
  const escaped = shown.replace(/[\\^$*+?()[\]{}|.]/g, '\\$&');
  return new RegExp(`^${escaped.replace(/^(\\\.){3}\n/gm, '(?:.*\\n)*').replace(/(\\\.){3}/g, '.*')}$`);
}

test('each command of the guide prints what the guide shows', async () => {
  const cwd = join(folderWith(), 'duration');
  await run('bash', [join(ROOT, 'examples/duration/make-history.sh'), cwd]);
  const env = { ECHO_SANDBOX_SETUP_CACHE: folderWith() };
  expect(sessions).toHaveLength(5);
  for (const [, command, shown] of sessions) {
    const script = `echo-sandbox() { "${process.execPath}" "${CLI}" "$@"; }; ${command} 2>&1`;
    expect((await run('bash', ['-c', script], { cwd, env })).stdout).toMatch(patternOf(shown));
  }
});

test("the README's command answers its report", async () => {
  const [, command] = /^node dist\/cli\.js (run .*)/m.exec(readFileSync(join(ROOT, 'README.md'), 'utf8'));
  expect((await cli(command.split(' '), { cwd: ROOT })).stdout).toMatch(
    /^Reproduces .*: line 2 gives `'60m'`, as reported/,
  );
});
