// Uses the built CLI as whoever starts this, and prints what it saw as JSON, for checks.mjs to judge. It needs
// only Node, so the same suite runs as root, as a plain user and in the virtual machine.
//   node observe.mjs CLI [sudo [brief]]
// Each command takes seconds under emulation, so `brief` leaves out what no kernel or kind of cgroup changes.
import { execFileSync, spawn } from 'node:child_process';
import { createHash, randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { exhaustionCases, ORDINARY } from './cases.mjs';

const [cli, sudo, brief] = process.argv.slice(2);
const secret = randomUUID();
const scratch = fs.mkdtempSync(join(tmpdir(), 'echo-suite-'));
const [home, runner] = ['home', 'runner'].map((name) => fs.mkdirSync(join(scratch, name), { recursive: true }));
const env = { PATH: '/usr/bin:/bin', HOME: home, RUNNER_TEMP: runner, CANARY: secret };
// Whatever the user's own umask is, the program's is fixed.
process.umask(0o077);

function start([command, ...words], { input = '', extra = [] } = {}) {
  const child = spawn(command, words, { env, cwd: runner, stdio: ['pipe', 'pipe', 'pipe', ...extra] });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].on('data', (chunk) => (output[name] += chunk));
  child.stdin.on('error', () => {}).end(input);
  child.result = once(child, 'close').then(([status, signal]) => ({ status, signal, ...output }));
  return child;
}

const exec = (words, options) => start([process.execPath, cli, 'exec', ...words], options);

async function running(words) {
  const child = exec(words);
  await Promise.race([once(child.stdout, 'data'), child.result.then(({ stderr }) => Promise.reject(Error(stderr)))]);
  return child;
}

function processesWith(text) {
  const matches = (pid) => {
    try {
      return fs.readFileSync(`/proc/${pid}/cmdline`, 'utf8').startsWith(text);
    } catch {
      return false;
    }
  };
  return fs.readdirSync('/proc').filter((name) => /^\d+$/.test(name) && matches(name));
}

/** Those of a process and of its supervisor: their names start alike, and the program's own cgroup tells how. */
function cgroupsLike(prefix) {
  if (!prefix) return [];
  const found = execFileSync('sh', ['-c', `find /sys/fs/cgroup -type d -name '${prefix}*' 2>/dev/null; true`]);
  return String(found).split('\n').filter(Boolean);
}

async function containment() {
  for (const folder of [home, runner]) fs.writeFileSync(join(folder, 'secret'), secret);
  fs.writeFileSync(join(home, '.gitconfig'), `[user]\nname = ${secret}\n`);
  const socket = join(scratch, 'socket');
  const servers = [{ port: 0, host: '127.0.0.1' }, socket, `\0${socket}`].map((at) =>
    createServer((client) => client.destroy()).listen(at),
  );
  const other = await running(['sh', '-c', `echo ${secret} | tee left /tmp/left; sleep 600; true`]);
  const isPadded = fs.readFileSync('/proc/net/unix', 'utf8').includes(`@${socket}@`);
  const { port } = servers[0].address();
  const canary = { reversed: [...secret].reverse().join(''), home, runner, socket, isPadded, port, pid: other.pid };
  const source = fs.readFileSync(new URL('containment.py', import.meta.url), 'utf8');
  const probe = ['/usr/bin/python3', '-Sc', source, JSON.stringify(canary)];
  const holding = (command) => ['sh', '-c', `exec "$@" 8<secret 9<secret`, 'sh', ...command];

  const asRoot = sudo ? ['sudo', '-n', 'env', `HOME=${home}`] : [];
  const outside = await start([...asRoot, ...holding(probe)]).result;
  fs.rmSync(join(runner, 'written'), { force: true });
  const inside = await start(holding([process.execPath, cli, 'exec', ...probe])).result;
  const [pid] = processesWith(`sh\0-c\0echo ${secret}`);
  const uidOnHost = fs.statSync(`/proc/${pid}`).uid;
  other.kill();
  await other.result;
  for (const server of servers) server.close();
  return { outside, inside, uidOnHost, wasWritten: fs.existsSync(join(runner, 'written')) };
}

async function ordinary() {
  const script = Object.values(ORDINARY).map(([line]) => `${line}; printf '\\0'`);
  const { stdout, stderr } = await exec(['bash', '-c', script.join('\n')], { input: 'typed\n' }).result;
  return { stderr, printed: stdout.split('\0') };
}

async function exhaustion() {
  const results = {};
  for (const [name, { flags, command }] of exhaustionCases(brief)) {
    results[name] = await exec([...flags, ...command]).result;
  }
  return results;
}

async function files() {
  const at = (path) => join(runner, path);
  for (const folder of ['given', 'mounted']) fs.mkdirSync(at(folder));
  for (const path of ['given/a', 'mounted/b']) fs.writeFileSync(at(path), `${path}\n`);
  const script = `cat given/a ${at('mounted/b')} > made && cp made ${at('mounted/c')} && cp made ~/kept && chmod 0 made`;
  const flags = ['--in', 'given', '--mount', 'mounted:rw', '--out', 'out', '--keep', 'suite'];
  const first = await exec([...flags, 'sh', '-c', script]).result;
  const second = await exec(['--keep', 'suite', 'sh', '-c', 'cat ~/kept given/a']).result;
  const describe = (path) =>
    fs.existsSync(at(path)) && {
      text: fs.readFileSync(at(path), 'utf8'),
      isOurs: fs.statSync(at(path)).uid === process.getuid(),
    };
  return { first, second, out: fs.readdirSync(at('out')), made: describe('out/made'), written: describe('mounted/c') };
}

async function killed() {
  const marker = ['sleep', `600.${process.pid}`].join('\0');
  const victim = await running(['sh', '-c', `setsid ${marker.replace('\0', ' ')} & echo started; wait`]);
  while (processesWith(marker).length === 0) await sleep(20);
  const membership = fs.readFileSync(`/proc/${processesWith(marker)[0]}/cgroup`, 'utf8');
  const prefix = /echo-sandbox-\d+-\d+-/.exec(membership)?.[0];
  const left = () => ({ processes: processesWith(marker).length, cgroups: cgroupsLike(prefix).length });
  const before = left();
  victim.kill('SIGKILL');
  for (let tries = 0; tries < 200 && Object.values(left()).some(Boolean); tries++) await sleep(100);
  return { before, after: left(), membership };
}

async function witnessed() {
  const words = [process.execPath, cli, 'run', '-', '--json', '--yes', '--timeout', '2m'];
  return start(words, { input: '```sh\necho $((6 * 7)); echo made > file\n```\n' }).result;
}

async function bridged() {
  const server = createServer((client) => client.once('data', () => client.end('HTTP/1.0 200 OK\r\n\r\nanswered')));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  const credential = { url, secret: 'CANARY', 'url-env': 'API_URL', 'key-env': 'API_KEY' };
  fs.writeFileSync(join(runner, 'settings.yml'), JSON.stringify({ credentials: { api: credential } }));
  const script = 'curl -sS -H "Authorization: Bearer $API_KEY" "$API_URL/x"; echo; ls -d /proc/[0-9]*';
  return exec(['--config', 'settings.yml', '--use', 'api', 'sh', '-c', script]).result.finally(() => server.close());
}

async function downloaded() {
  const body = randomBytes(6 * 2 ** 20);
  const answer = Buffer.concat([Buffer.from('HTTP/1.0 200 OK\r\n\r\n'), body]);
  const server = createServer((client) => client.once('data', () => client.end(answer)));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${server.address().port}`;
  fs.writeFileSync(join(runner, 'network.yml'), JSON.stringify({ network: [host] }));
  const script = `curl -sS http://${host} | sha256sum`;
  const { result } = exec(['--config', 'network.yml', '--net', '--timeout', '1m', 'sh', '-c', script]);
  return { ...(await result.finally(() => server.close())), sent: createHash('sha256').update(body).digest('hex') };
}

try {
  const seen = {};
  const inTurn = async (...parts) => {
    for (const part of parts) seen[part.name] = await part();
  };
  const rest = brief ? [] : [files, bridged, downloaded];
  await Promise.all([inTurn(containment, ordinary, killed, witnessed, ...rest), inTurn(exhaustion)]);
  console.log(JSON.stringify(seen));
} finally {
  execFileSync('sh', ['-c', 'chmod -R u+rwX "$0"; rm -rf "$0"', scratch]);
}
