import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { asSudoUser } from '../test/sandbox/accounts.mjs';
import { DIST, inScratch, median, NODE, ours, ratio, ROOT, timed, timedWithPeak } from './measure.mjs';

const TIMEOUT_MS = 500;
const RUNS = 200;

export default () =>
  inScratch(async (cwd) => [
    ...(await throughSudo(cwd)),
    ...(await timeouts(cwd)),
    ...(await hashing(cwd)),
    await leftovers(cwd),
  ]);

/** The commands are timed from within, so that making the user is no part of either. */
async function throughSudo(cwd) {
  chmodSync(cwd, 0o755);
  cpSync(DIST, join(cwd, 'dist'), { recursive: true });
  cpSync(join(ROOT, 'bench/measure.mjs'), join(cwd, 'bench/measure.mjs'));
  const script = `import { NODE, ours, sideBySide } from '${join(cwd, 'bench/measure.mjs')}';
    console.log(JSON.stringify(await sideBySide({ node: NODE, exec: ours('exec', 'true') }, 11)));`;
  const env = { ...process.env, BENCH_DIST: join(cwd, 'dist') };
  const { stdout } = await timed([...asSudoUser(cwd), NODE[0], '--input-type=module', '-e', script], { cwd, env });
  const ms = JSON.parse(stdout);
  return [ratio('cold `exec true` through sudo against `node -e 1`', ms.exec, ms.node)];
}

async function timeouts(cwd) {
  writeFileSync(join(cwd, 'spin.sh'), 'for n in 1 2 3 4; do while :; do :; done & done; wait\n');
  const lateness = async () => {
    const command = ours('run', 'spin.sh', '--timeout', `${TIMEOUT_MS}ms`, '--json', '--no-witness');
    return JSON.parse((await timed(command, { cwd, status: 124 })).stdout).runs[0].usage.wallMs - TIMEOUT_MS;
  };
  const worst = async (figure, count, width) => {
    const all = await pLimit(width).map(Array(count).fill(), lateness);
    return {
      figure,
      value: Math.max(...all),
      unit: 'ms',
      note: `the worst of ${count}; the median is ${median(all)} ms`,
    };
  };
  return [await worst('a timeout is late by', 5, 1), await worst('the same, with 8 such runs at a time', 16, 8)];
}

async function hashing(cwd) {
  writeFileSync(join(cwd, 'flood.sh'), 'head -c 1G /dev/zero\n');
  const command = ours('run', 'flood.sh', '--output', '2g', '--timeout', '5m', '--json', '--no-witness');
  const { ms, stdout, peakMegabytes } = await timedWithPeak(command, { cwd });
  const peer = await timed(['sh', '-c', 'sh flood.sh | sha256sum'], { cwd });
  if (!peer.stdout.startsWith(JSON.parse(stdout).runs[0].stdout.sha256)) throw new Error('the hashes differ');
  return [
    ratio('1 GiB of output hashed by `run`, against `sha256sum`', ms, peer.ms),
    { figure: 'our peak memory meanwhile', value: peakMegabytes, unit: 'MB' },
  ];
}

async function leftovers(cwd) {
  const marker = `600.${process.pid}`;
  const pids = new Set();
  const onStart = ({ pid }) => pids.add(String(pid));
  await pLimit(8).map(Array(RUNS).fill(), () =>
    timed(ours('exec', 'sh', '-c', `setsid sleep ${marker} &`), { cwd, onStart }),
  );
  const lines = (script) => String(execFileSync('sh', ['-c', `${script} 2>/dev/null; true`])).split('\n');
  const named = [
    ...lines('find /sys/fs/cgroup "${TMPDIR:-/tmp}" -name "echo-sandbox-*"'),
    ...lines('cat /proc/[0-9]*/cgroup'),
  ];
  const left = named.filter((name) => pids.has(/echo-sandbox-\d+-(\d+)-/.exec(name)?.[1]));
  const value = left.length + lines('ps -eo args').filter((line) => line === `sleep ${marker}`).length;
  return { figure: `processes, cgroups and folders left after ${RUNS} runs`, value, unit: '', note: '8 at a time' };
}
