/** What ordinary programs do, each with what it prints. They run as one Bash script. */
export const ORDINARY = {
  '/dev/stdin': ['cat /dev/stdin', 'typed'],
  '/dev/stdout': ['echo out > /dev/stdout', 'out'],
  '/dev/stderr': ['echo err > /dev/stderr && echo written', 'written'],
  '/dev/fd': ['echo three 3>&1 > /dev/fd/3', 'three'],
  'process substitution': ['cat <(echo inner)', 'inner'],
  '/dev/shm': ['echo shared > /dev/shm/a && cat /dev/shm/a', 'shared'],
  multiprocessing: [python('import multiprocessing as m; print(m.Pool(2).map(abs, [-1, -2]))'), '[1, 2]'],
  threads: [python('import threading as t; t.Thread(target=print, args=[7]).start()'), '7'],
  'pseudo-terminals': [python('import os; print(os.ttyname(os.openpty()[1]))'), '/dev/pts/0'],
  localhost: [
    python(
      'import socket as s; a = s.create_server(("localhost", 0)); ' +
        'print(s.create_connection(("localhost", a.getsockname()[1])).getpeername()[0])',
    ),
    '127.0.0.1',
  ],
  whoami: ['whoami', 'sandbox'],
  awk: [`awk 'BEGIN { print 6 * 7 }'`, '42'],
  'time-zone data': ['TZ=Asia/Tokyo date -d @0 +%H', '09'],
  'temporary files': ['dirname "$(mktemp)" && touch /var/tmp/a ~/a', '/tmp'],
  SQLite: [
    `sqlite3 db 'pragma journal_mode=wal; create table t(a); insert into t values (5); select a from t'`,
    'wal\n5',
  ],
  'git commit': ['git init -q r && git -C r commit -q --allow-empty -m x && git -C r log --format=%an', 'sandbox'],
  'the fixed environment': [
    'echo $(id -u) $(id -g) $(uname -n) $PWD $HOME $(umask) $(date +%Z) $(locale charmap) $PYTHONHASHSEED $(ulimit -n)',
    '65533 65533 sandbox /sandbox/work /sandbox/home 0022 UTC UTF-8 0 1024',
  ],
  'one processor': ['echo $(nproc) $(getconf _NPROCESSORS_ONLN)', '1 1'],
};

function python(code) {
  return `/usr/bin/python3 -Sc '${code}'`;
}

const perl = (code) => ['perl', '-e', code];
const sh = (script) => ['sh', '-c', script];
const threads =
  'import threading as t, time\nfor _ in range(64): t.Thread(target=time.sleep, args=[9], daemon=True).start()';

/**
 * Each is bounded, so that a limit that fails to hold fails the test and not the machine. `limit` is the status that
 * `exec` names; with `needsCgroup`, a user who has no cgroup sees only that the program was stopped.
 */
// prettier-ignore
const EXHAUSTION = {
  forks: { flags: ['--processes', '8'], command: perl('for (1 .. 64) { (fork // exit 1) or sleep 60, exit }'), limit: 'process-limit' },
  threads: { flags: ['--processes', '8'], command: ['/usr/bin/python3', '-Sc', threads], limit: 'process-limit', needsCgroup: true },
  'memory, in a child': { flags: ['--memory', '24m'], command: perl('if (!fork) { push @a, "x" x 2**20 for 1 .. 64 } sleep 60'), limit: 'out-of-memory' },
  'memory in files': { flags: ['--memory', '16m', '--disk', '32m'], command: sh('head -c 48M /dev/zero > /tmp/a'), limit: 'out-of-memory', needsCgroup: true },
  'shared memory': { flags: ['--memory', '16m'], command: perl('$id = shmget 0, 2**26, 0600; shmwrite $id, "x" x 2**20, $_ << 20, 2**20 for 0 .. 47; shmread $id, $a, 0, 2**25; sleep 60'), limit: 'out-of-memory' },
  disk: { flags: ['--disk', '1m'], command: sh('head -c 600K /dev/zero > a; head -c 600K /dev/zero > /dev/shm/a'), limit: 'disk-limit' },
  'file count': { flags: ['--disk', '1m'], command: perl('open F, ">$_" or exit 1 for 1 .. 2000'), limit: 'disk-limit' },
  'open files': { flags: [], command: perl('open $f[$_], "</dev/null" or exit 24 for 1 .. 5000'), exit: 24 },
  output: { flags: ['--output', '1000'], command: sh('yes | head -c 10M'), limit: 'output-limit', stdout: 'y\n'.repeat(500) },
  'ignored SIGTERM': { flags: ['--timeout', '300ms'], command: sh('trap "" TERM; sleep 60'), limit: 'timeout' },
  'a daemon that holds the pipes': { flags: [], command: sh('setsid sleep 600 & echo parent'), exit: 0, stdout: 'parent\n' },
};

/** `isBrief`: only those in which the cgroup has a part. */
export function exhaustionCases(isBrief) {
  const inCgroup = ['process-limit', 'out-of-memory'];
  return Object.entries(EXHAUSTION).filter(([, { limit }]) => !isBrief || inCgroup.includes(limit));
}
