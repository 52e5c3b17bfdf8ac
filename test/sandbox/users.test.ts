import { chownSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { run } from '../support/cli';
import { describeSuite } from './suite/describe';
import { asSudoUser, asUser, PLAIN_UID, SUDO_UID, withPublicCopy } from './accounts.mjs';

function observe(before, ...after) {
  return withPublicCopy(({ folder, node, cli }) => {
    const [command, ...words] = [...before(folder), node, join(folder, 'suite/observe.mjs'), cli, ...after];
    return run(command, words);
  });
}

describeSuite('as root, a program', () => observe(() => []));

describeSuite('as a plain user, a program', () => observe(() => asUser(PLAIN_UID)), {
  hasCgroup: false,
  uidOnHost: PLAIN_UID,
});

describeSuite('as a user with sudo, a program', () => observe(asSudoUser, 'sudo'));

test.each([
  ['as a plain user', PLAIN_UID, () => asUser(PLAIN_UID)],
  ['through sudo', SUDO_UID, asSudoUser],
])("--out makes the user's own files %s, and sets aside what that user may not write", async (_, uid, before) => {
  const { stdout } = await withPublicCopy(({ folder, node, cli }) => {
    const cwd = join(folder, 'work');
    mkdirSync(cwd);
    chownSync(cwd, uid, uid);
    const script = `mkdir -m 555 closed; umask 77; echo old > private
      "$@" exec --in . --out . sh -c 'mkdir new; echo new | tee private new/file > closed/file'
      find . -type f -printf '%P %m %U %s\\n' | sed 's/set-aside-[^/]*/aside/' | sort`;
    const [command, ...words] = [...before(folder), 'sh', '-c', script, 'sh', node, cli];
    return run(command, words, { cwd });
  });
  expect(stdout).toBe(['aside/closed/file', 'new/file', 'private'].map((path) => `${path} 600 ${uid} 4\n`).join(''));
});
