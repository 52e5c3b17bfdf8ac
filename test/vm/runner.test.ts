import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { describeSuite } from '../sandbox/suite/describe';
import { withPublicCopy } from '../sandbox/accounts.mjs';
import { run } from '../support/cli';

const BOOT_MS = 21 * 60_000;
const recorded = {};

beforeAll(
  () =>
    withPublicCopy(async ({ folder }) => {
      cpSync(join(import.meta.dirname, 'guest.sh'), join(folder, 'guest.sh'));
      const { stdout, stderr } = await run('bash', [join(import.meta.dirname, 'boot.sh'), folder]);
      for (const name of ['delegated', 'denied', 'sudo', 'cgroups', 'membership']) {
        const read = (part) => readFileSync(join(folder, `${name}.${part}`), 'utf8');
        if (!existsSync(join(folder, `${name}.status`)))
          throw new Error(`the guest stopped early:\n${stdout}${stderr}`);
        recorded[name] = { status: Number(read('status')), stdout: read('out'), stderr: read('err') };
      }
    }),
  BOOT_MS,
);

describeSuite('for a user with sudo on cgroup v2, a program', () => recorded.sudo, {
  hasOtherAbi: true,
  isBrief: true,
});

it("leaves no cgroup, and never moves the runner's processes", () => {
  expect(recorded.cgroups).toEqual({ status: 0, stdout: '', stderr: '' });
  expect(recorded.membership.stdout).toBe('0::/system.slice/runner.service\n');
});

it('uses a cgroup that was delegated to a plain user', () => {
  expect(recorded.delegated.stderr).toMatch(/^echo-sandbox: process-limit:/);
  expect(recorded.delegated.status).toBe(137);
});

it('stops with the fix where a user has neither namespaces nor sudo', () => {
  expect(recorded.denied.stderr).toMatch(/deny user namespaces.*passwordless sudo/s);
  expect(recorded.denied.status).toBe(125);
});
