import pLimit from 'p-limit';
import { median, ours, timed } from './measure.mjs';

const c = (body) =>
  `#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>\n#include <sys/random.h>\nint main(void) { ${body} }`;

/** Programs with one source of variation each. */
const VARYING = {
  clock: [
    ['python', 'import time; print(time.time())'],
    ['python', 'from datetime import datetime; print(datetime.now())'],
    ['js', 'console.log(new Date())'],
    ['ruby', 'puts Time.now.to_f'],
    ['perl', 'use Time::HiRes "time"; print time, "\\n";'],
    ['c', c('struct timespec t; clock_gettime(CLOCK_REALTIME, &t); printf("%ld.%ld\\n", t.tv_sec, t.tv_nsec);')],
    ['rust', 'println!("{:?}", std::time::SystemTime::now());'],
    ['bash', 'date +%s%N'],
  ],
  randomness: [
    ['python', 'import random; print(random.random())'],
    ['python', 'import uuid; print(uuid.uuid4())'],
    ['js', 'console.log(Math.random())'],
    ['js', 'console.log(require("crypto").randomUUID())'],
    ['ruby', 'puts rand'],
    ['ruby', 'require "securerandom"; puts SecureRandom.uuid'],
    ['perl', 'print rand(), "\\n";'],
    ['perl', 'my %h = map { $_ => 1 } "a".."z"; print keys %h;'],
    ['c', c('unsigned x; fread(&x, 4, 1, fopen("/dev/urandom", "r")); printf("%u\\n", x);')],
    ['c', c('unsigned x = 0; getrandom(&x, 4, 0); printf("%u\\n", x);')],
    ['rust', 'println!("{:?}", (0..20).collect::<std::collections::HashSet<_>>());'],
    ['bash', 'echo $RANDOM $RANDOM'],
    ['bash', 'cat /proc/sys/kernel/random/uuid'],
  ],
  addresses: [
    ['python', 'print(object())'],
    ['ruby', 'puts Object.new'],
    ['perl', 'print [], "\\n";'],
    ['c', c('printf("%p\\n", malloc(1));')],
    ['rust', 'let x = 1; println!("{:p}", &x);'],
  ],
};

const STEADY = [
  ['python', 'print({"a", "b", "c"}, hash("x"))'],
  [
    'python',
    'import os, sys; print(os.cpu_count(), os.getcwd(), os.getpid(), os.listdir()); print("e", file=sys.stderr)',
  ],
  ['js', 'for (let i = 0; i < 5000; i++) console.log(i)'],
  ['bash', 'id; hostname; umask; nproc; env | sort; seq 100000 | sort -r | head -n 3'],
  ['ruby', 'puts (1..50).reduce(:*); exit 3'],
];
const STEADY_RUNS = 100;

async function witnessed([language, code], ...flags) {
  const input = `\`\`\`${language}\n${code}\n\`\`\`\n`;
  const { ms, stdout } = await timed(ours('run', '-', '--json', '--yes', ...flags), { input, status: [0, 3] });
  return { ms, ...JSON.parse(stdout).witness };
}

export default async function () {
  const found = [];
  for (const [cause, programs] of Object.entries(VARYING)) {
    for (const program of programs) found.push({ cause, program, ...(await witnessed(program)) });
  }
  const right = found.filter(({ cause, causes }) => causes.join() === cause);
  const wrong = found.filter(({ cause, causes }) => causes.some((named) => named !== cause));
  const list = (rows) => rows.map(({ program: [language], cause }) => `${language} ${cause}`).join(', ');
  const steady = await pLimit(8).map(Array(STEADY_RUNS).keys(), (index) => witnessed(STEADY[index % STEADY.length]));
  const times = found.map(({ ms }) => ms / 1000);
  return [
    {
      figure: 'programs whose cause was named',
      value: right.length,
      unit: `of ${found.length}`,
      note: `missed: ${list(found.filter((row) => !right.includes(row))) || 'none'}`,
    },
    { figure: 'programs given a wrong cause', value: wrong.length, unit: `of ${found.length}`, note: list(wrong) },
    {
      figure: 'run, witness and cause, the slowest',
      value: Math.max(...times),
      unit: 's',
      note: `median ${median(times).toFixed(1)} s`,
    },
    {
      figure: 'deterministic programs not confirmed, 8 at a time',
      value: steady.filter(({ verdict }) => verdict !== 'confirmed').length,
      unit: `of ${STEADY_RUNS}`,
    },
  ];
}
