import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { exhaustionCases, ORDINARY } from './cases.mjs';

const PROBES = readFileSync(new URL('containment.py', import.meta.url), 'utf8');
const WAYS_OUT = [...PROBES.matchAll(/^ {4}"(.+?)": lambda/gm)].map(([, name]) => name);
/** Not every kernel has that ABI, but the virtual machine's does. */
const OTHER_ABI = 'call through the i386 ABI';

const FILES_AND_BRIDGE = {
  "takes private files in, and what comes out is the user's"({ files: { first, second, out, made, written } }) {
    const file = { text: 'given/a\nmounted/b\n', isOurs: true };
    assert.equal(first.status, 0, first.stderr);
    assert.deepEqual({ out, made, written }, { out: ['made'], made: file, written: file });
    assert.equal(second.stdout, `${file.text}given/a\n`);
  },

  'reaches the bridge with no process of ours inside but init'({ bridged: { stdout, stderr } }) {
    assert.equal(stdout, 'answered\n/proc/1\n/proc/2\n', stdout + stderr);
  },
  'gets a large download unchanged'({ downloaded: { stdout, stderr, sent } }) {
    assert.equal(stdout, `${sent}  -\n`, stderr);
  },
};

/** By title: each check of what observe.mjs saw. */
export function checksFor({ hasCgroup = true, uidOnHost = 65533, hasOtherAbi = false, isBrief = false } = {}) {
  const contained = WAYS_OUT.map((name) => [
    `cannot ${name}`,
    ({ containment: { outside, inside } }) => {
      if (name !== OTHER_ABI || hasOtherAbi)
        assert.equal(printedBy(outside)[name], true, 'the probe fails outside too');
      assert.equal(printedBy(inside)[name], false, 'the probe works inside');
    },
  ]);
  const ordinary = Object.entries(ORDINARY).map(([name, [, expected]], index) => [
    `has ${name}`,
    ({ ordinary: { printed, stderr } }) => assert.equal(printed[index], `${expected}\n`, `${printed[index]}${stderr}`),
  ]);
  const exhausted = exhaustionCases(isBrief).map(([name, { limit, needsCgroup, exit, stdout }]) => [
    `is held to its limits with ${name}`,
    ({ exhaustion: { [name]: result } }) => {
      if (stdout) assert.equal(result.stdout, stdout);
      if (!limit) return assert.equal(result.status, exit, result.stderr);
      if (needsCgroup && !hasCgroup) return assert.ok([1, 137].includes(result.status), result.stderr);
      assert.match(result.stderr, new RegExp(`echo-sandbox: ${limit}:`));
      assert.equal(result.status, limit === 'timeout' ? 124 : 137);
    },
  ]);

  return {
    ...Object.fromEntries([...contained, ...ordinary, ...exhausted]),

    'is not root on the host, and wrote nothing there'({ containment }) {
      assert.deepEqual([containment.uidOnHost, containment.wasWritten], [uidOnHost, false]);
    },

    'leaves no process and no cgroup after a SIGKILL'({ killed: { before, after } }) {
      assert.deepEqual([before.processes, before.cgroups > 0], [1, hasCgroup]);
      assert.deepEqual(after, { processes: 0, cgroups: 0 });
    },

    'gets a confirmed receipt that says whether there was a cgroup'({ witnessed }) {
      const { runs, witness, machine } = printedBy(witnessed);
      assert.deepEqual([runs[0].stdout.text, runs[0].files[0].text, witness.verdict], ['42\n', 'made\n', 'confirmed']);
      assert.equal(machine.protections.includes('cgroup'), hasCgroup);
      assert.equal(witnessed.stderr.includes('No cgroup'), !hasCgroup);
    },

    ...(isBrief ? {} : FILES_AND_BRIDGE),
  };
}

export function printedBy({ status, stdout, stderr }) {
  assert.equal(status, 0, stdout + stderr);
  return JSON.parse(stdout);
}
