import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { CLI, cli, folderWith, run } from '../support/cli';

const exec = (args, options) => cli(['exec', ...args], options);
const inShell = (script, options) => run('bash', ['-c', script, process.execPath, CLI], options);

/** Starts the CLI, and resolves once the program has printed something. */
async function started(args, { env = {}, before = [] } = {}) {
  const [command, ...words] = [...before, process.execPath, CLI, ...args];
  const child = spawn(command, words, { env: { ...process.env, ...env }, cwd: folderWith() });
  onTestFinished(() => child.kill('SIGKILL'));
  child.printed = '';
  child.stdout.on('data', (chunk) => (child.printed += chunk));
  child.ended = once(child, 'close');
  await once(child.stdout, 'data');
  return child;
}

function cgroupsOf({ pid }) {
  return String(execFileSync('sh', ['-c', `find /sys/fs/cgroup -name 'echo-sandbox-*-${pid}-*' 2>/dev/null; true`]));
}

describe('streams', () => {
  it('pass through with the exit code, and our options end at the command', async () => {
    const result = await exec(['sh', '-c', 'cat; echo "$@" >&2; exit 7', 'sh', '--timeout', '--help'], { input: 'in' });
    expect(result).toMatchObject({ status: 7, stdout: 'in', stderr: '--timeout --help\n' });
  });

  it('flow while the program runs', async () => {
    const child = await started(['exec', 'sh', '-c', 'echo asked; read answer; echo "got $answer"']);
    child.stdin.write('it\n');
    expect([await child.ended, child.printed]).toEqual([[0, null], 'asked\ngot it\n']);
  });

  it('carry any bytes past the usual output limit, to a slow reader', async () => {
    const script = 'head -c 20M /dev/urandom > a; "$0" "$1" exec cat < a | (sleep 0.3; cmp - a)';
    expect(await inShell(script, { cwd: folderWith() })).toMatchObject({ status: 0, stderr: '' });
  });

  it('keep their order when they go to one place', async () => {
    const { stdout } = await inShell(`"$0" "$1" exec sh -c 'for n in 1 2 3; do echo o$n; echo e$n >&2; done' 2>&1`);
    expect(stdout).toBe('o1\ne1\no2\ne2\no3\ne3\n');
  });

  it('end quietly when the reader goes, and loudly when output is lost', async () => {
    const early = await inShell('"$0" "$1" exec yes | head -1; echo ${PIPESTATUS[0]}');
    expect(early).toMatchObject({ stdout: 'y\n141\n', stderr: '' });
    const lost = await inShell('"$0" "$1" exec echo a > /dev/full');
    expect(lost).toMatchObject({ status: 125, stderr: expect.stringContaining('could not be written') });
  });
});

describe('signals', () => {
  it.each(['INT', 'TERM', 'HUP', 'USR1'])('pass SIG%s to the program', async (name) => {
    const child = await started([
      'exec',
      'sh',
      '-c',
      `trap 'echo caught; exit 9' ${name}; echo up; while :; do sleep 0.1; done`,
    ]);
    child.kill(`SIG${name}`);
    expect([await child.ended, child.printed]).toEqual([[9, null], 'up\ncaught\n']);
  });

  it('end a program that ignores SIGTERM, and leave nothing', async () => {
    const child = await started(['exec', 'sh', '-c', 'trap "" TERM; echo up; sleep 600']);
    expect(cgroupsOf(child)).not.toBe('');
    child.kill('SIGTERM');
    expect([await child.ended, cgroupsOf(child)]).toEqual([[143, null], '']);
  });

  it('end `run` with nothing left', async () => {
    const cwd = folderWith({ 'slow.sh': 'sleep 600' });
    const child = spawn(process.execPath, [CLI, 'run', 'slow.sh', '--timeout', '5m', '--yes'], {
      cwd,
      stdio: 'ignore',
    });
    await expect.poll(() => cgroupsOf(child), { timeout: 60_000 }).not.toBe('');
    child.kill('SIGINT');
    expect([await once(child, 'close'), cgroupsOf(child)]).toEqual([[null, 'SIGINT'], '']);
  });

  it('leave nothing past the next run when even the launcher is killed', async () => {
    const child = await started(['exec', 'sh', '-c', 'echo up; sleep 600']);
    const TMPDIR = folderWith();
    const namespace = readlinkSync('/proc/self/ns/pid').replace(/\D/g, '');
    const [dead, alive] = [child.pid, process.pid].map((pid) => `echo-sandbox-${namespace}-${pid}-folder`);
    execFileSync('mkdir', [dead, alive], { cwd: TMPDIR });
    const launcher = Number(execFileSync('ps', ['-o', 'pid=', '--ppid', String(child.pid)]));
    for (const signal of ['SIGSTOP', 'SIGKILL']) for (const pid of [launcher, child.pid]) process.kill(pid, signal);
    await child.ended;
    const afterNextRun = () => exec(['true'], { env: { TMPDIR } }).then(() => cgroupsOf(child));
    await expect.poll(afterNextRun, { timeout: 60_000 }).toBe('');
    expect(readdirSync(TMPDIR)).toEqual([alive]);
  });
});

it('is interactive on a terminal, which the program never holds', async () => {
  const driver = `
import fcntl, os, pty, struct, sys, termios
pid, master = pty.fork()
if pid == 0:
    os.execv(sys.argv[1], [*sys.argv[1:], "exec", "env", "PS1=ready>", "bash", "--norc", "--noediting"])
seen = b""
def after(text, keys):
    global seen
    start = len(seen)
    while text not in seen[start:]:
        seen += os.read(master, 4096)
    os.write(master, keys)
after(b"ready>", b"")
fcntl.ioctl(master, termios.TIOCSWINSZ, struct.pack("4H", 31, 97, 0, 0))
os.write(master, b"until [ $(stty size | tr -d ' ') = 3197 ]; do sleep 0.1; done; ls /dev/pts | xargs\\n")
after(b"ready>", b"sh -c 'echo nap$((1+1)); exec sleep 600'\\n")
after(b"nap2", b"\\x03")
after(b"ready>", b"exit $?\\n")
status = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
print(status, b"\\n0 ptmx\\r\\n" in seen, bool(termios.tcgetattr(master)[3] & termios.ECHO))`;
  const result = await run('python3', ['-c', driver, process.execPath, CLI]);
  expect(result).toMatchObject({ stdout: '130 True True\n', stderr: '' });
});

it('pins the runs of separate processes to different processors', async () => {
  const args = ['exec', 'sh', '-c', 'grep Cpus_allowed_list /proc/self/status; sleep 600'];
  // Claims are seen within one network namespace, so in a new one no other test's runs are in the way.
  const first = await started(args, { before: ['unshare', '--net'] });
  const second = await started(args, { before: ['nsenter', `--net=/proc/${first.pid}/ns/net`] });
  expect(new Set([first.printed, second.printed]).size).toBe(Math.min(2, availableParallelism()));
});

describe('the environment', () => {
  const env = { A: '1', B: 'two\nlines', C: '3', D: 'hidden', MY_API_KEY: 'k3y' };

  it('has what --env and ECHO_SANDBOX_EXTRA_ENV name, and no more', async () => {
    const args = ['--env', 'A,B,UNSET', 'sh', '-c', 'echo "$A $B $C $D"'];
    const result = await exec(args, { env: { ...env, ECHO_SANDBOX_EXTRA_ENV: 'C' } });
    expect(result).toMatchObject({ stdout: '1 two\nlines 3 \n', stderr: expect.stringContaining('UNSET') });
  });

  it('takes a secret only with --yes, and points to credentials either way', async () => {
    const pointer = expect.stringContaining('credentials');
    const args = ['printenv', 'MY_API_KEY'];
    expect(await exec(['--env', 'MY_API_KEY', ...args], { env })).toMatchObject({
      status: 125,
      stdout: '',
      stderr: pointer,
    });
    expect((await exec(args, { env: { ...env, ECHO_SANDBOX_EXTRA_ENV: 'MY_API_KEY' } })).status).toBe(125);
    expect(await exec(['--yes', '--env', 'MY_API_KEY', ...args], { env })).toMatchObject({
      stdout: 'k3y\n',
      stderr: pointer,
    });
  });
});

describe('files', () => {
  it('go in as copies, and only what was made or changed comes out', async () => {
    const cwd = folderWith({ 'data/same': 'a', 'data/changed': 'b', 'deep/one': 'c' });
    const script = 'printf B > data/changed; cat one > made; ln -s /etc/passwd link; exit 1';
    const { status, stderr } = await exec(['--in', 'data', '--in', 'deep/one', '--out', 'out', 'sh', '-c', script], {
      cwd,
    });
    expect([status, stderr]).toEqual([1, expect.stringMatching(/link.*not copied out/)]);
    expect(readdirSync(join(cwd, 'out'), { recursive: true }).sort()).toEqual(['data', 'data/changed', 'made']);
    expect(readFileSync(join(cwd, 'data/changed'), 'utf8')).toBe('b');
  });

  it('are read-only in a mount unless it says :rw, and never set-user-ID', async () => {
    const [closed, open] = [folderWith({ a: 'read\n' }), folderWith()];
    const script = `cat ${closed}/a; touch ${closed}/b ${open}/b; chmod u+s ${open}/b; stat -c %a ${open}/b`;
    const { stdout } = await exec(['--mount', closed, '--mount', `${open}:rw`, 'sh', '-c', script]);
    expect([stdout, readdirSync(closed), readdirSync(open)]).toEqual(['read\n644\n', ['a'], ['b']]);
  });

  it('last in a kept workspace, past a kill and the disk limit, for one run at a time', async () => {
    const env = { XDG_CACHE_HOME: folderWith() };
    const script = 'head -c 2M /dev/zero > big; echo $PWD $HOME | tee ~/note; sleep 600';
    const first = await started(['exec', '--keep', 'a', '--disk', '1m', 'sh', '-c', script], { env });
    expect(await exec(['--keep', 'a', 'true'], { env })).toMatchObject({
      status: 125,
      stderr: expect.stringContaining('in use'),
    });
    expect(await exec(['--keep', 'b', 'ls'], { env })).toMatchObject({ status: 0, stdout: '' });
    first.kill('SIGKILL');
    await first.ended;
    const again = await exec(['--keep', 'a', 'sh', '-c', 'wc -c < big; cat ~/note; echo $PWD $HOME'], { env });
    expect(again.stdout).toBe(`2097152\n${first.printed}${first.printed}`);
  });
});

it('finds a toolchain outside /usr, also within a script', async () => {
  const [version] = readdirSync(join(process.env.RUNNER_TOOL_CACHE, 'node')).filter((name) => name.startsWith('22.'));
  const PATH = `${join(process.env.RUNNER_TOOL_CACHE, 'node', version, process.arch, 'bin')}:${process.env.PATH}`;
  expect((await exec(['sh', '-c', 'node -v'], { env: { PATH } })).stdout).toBe(`v${version}\n`);
});

it("hides npm's settings for the whole machine, which lie in /usr", async () => {
  const plant =
    'mount -t tmpfs none /usr/local/etc && echo token | tee /usr/local/etc/npmrc /usr/local/etc/other && exec "$@"';
  const words = [process.execPath, CLI, 'exec', 'grep', '-rl', 'token', '/usr/local/etc'];
  const { stdout } = await run('unshare', ['--mount', 'sh', '-c', plant, 'sh', ...words]);
  expect(stdout).toBe('token\n/usr/local/etc/other\n');
});

it('never starts COMMAND on the host, whatever it is called', async () => {
  const folder = folderWith({ python3: '#!/bin/sh\ntouch "$0.ran"\n' });
  execFileSync('chmod', ['+x', join(folder, 'python3')]);
  expect((await exec([join(folder, 'python3')])).status).toBe(127);
  expect(readdirSync(folder)).toEqual(['python3']);
});

it('prints the bubblewrap command for --dry-run, and runs and makes nothing', async () => {
  const cwd = folderWith();
  const args = ['--dry-run', '--mount', '.:rw', '--out', 'out', '--env', 'A', 'touch', `${cwd}/a b`];
  const { status, stdout } = await exec(args, { cwd, env: { A: 'its-value' } });
  expect(stdout).toMatch(/^\S*bwrap --unshare-pid --unshare-net .* --seccomp /);
  expect(stdout).toContain(`touch '${cwd}/a b'`);
  expect([status, stdout.includes('its-value'), existsSync(join(cwd, 'out')), readdirSync(cwd)]).toEqual([
    0,
    false,
    false,
    [],
  ]);
});

it.each([
  [[], 'needs a command'],
  [['--memory', '0', 'true'], 'more than zero'],
  [['--json', 'true'], 'no option'],
  [['--in', 'missing', 'true'], 'no such file'],
  [['--in', '/etc/passwd', '--in', '/usr/bin/passwd', 'true'], 'both named'],
  [['--mount', 'missing:rw', 'true'], 'no such file'],
  [['--mount', '/proc', 'true'], 'would cover'],
  [['--out', '/dev/null/a', 'true'], 'not a directory'],
  [['--out', 'a/.git/hooks', 'true'], "git's own folder"],
  [['--keep', '../a', 'true'], 'Give a name'],
  [['--env', 'A=1', 'true'], "not a variable's name"],
  [['--net', 'true'], 'list none'],
])('refuses %j', async (args, advice) => {
  expect(await exec(args)).toMatchObject({ status: 125, stdout: '', stderr: expect.stringContaining(advice) });
});
