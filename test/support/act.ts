// Runs a real workflow and the real action.yml under act. act opens a socket to a public address whenever it starts,
// so it runs in a network namespace that has loopback alone, where socat passes the ports of the test's servers on.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { parse } from 'yaml';
import { runnerTemp } from './github-step';

const ROOT = resolve(import.meta.dirname, '../..');
const IMAGE = 'ubuntu-24.04';

const IN_NAMESPACE = `
ip link set lo up
for socket in "$1"/*.sock; do
  socat "TCP-LISTEN:$(basename "$socket" .sock),bind=127.0.0.1,fork" "UNIX-CONNECT:$socket" >/dev/null 2>&1 &
  relays="$relays $!"
done
shift
"$@"
status=$?
kill $relays
exit $status`;

const composite = (inputs, script, outputs = {}) =>
  JSON.stringify({
    name: 'stand-in',
    inputs: Object.fromEntries(inputs.map((name) => [name, { description: name }])),
    outputs: Object.fromEntries(Object.entries(outputs).map(([name, value]) => [name, { value }])),
    runs: { using: 'composite', steps: [{ id: 'only', shell: 'bash', run: script }] },
  });

/** Other people's actions cannot be fetched, so each has a stand-in that leaves what it was given in `$KEPT`. */
const STAND_INS = {
  'actions/upload-artifact': composite(
    ['name', 'path', 'include-hidden-files'],
    `[ -z "$UPLOAD_FAILS" ] && mkdir -p "$KEPT/artifacts" && cp -r '\${{ inputs.path }}' "$KEPT/artifacts/\${{ inputs.name }}" &&
     echo "url=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/actions/runs/$GITHUB_RUN_ID/artifacts/5" >>"$GITHUB_OUTPUT"`,
    { 'artifact-url': '${{ steps.only.outputs.url }}' },
  ),
  'actions/cache/restore': composite(
    ['path', 'key', 'restore-keys'],
    `[ ! -d "$CACHED" ] || cp -aT "$CACHED" '\${{ inputs.path }}'`,
  ),
  'actions/cache/save': composite(['path', 'key'], `cp -aT '\${{ inputs.path }}' "$KEPT/cache"`),
  'actions/download-artifact': composite(
    ['pattern', 'merge-multiple', 'path'],
    `for each in "$KEPT"/artifacts/\${{ inputs.pattern }}; do cp -rT "$each" '\${{ inputs.path }}'; done`,
  ),
  'actions/attest': composite(
    ['subject-name', 'subject-digest', 'predicate-type', 'predicate-path'],
    `cp '\${{ inputs.predicate-path }}' "$KEPT/predicate.json" && echo '\${{ inputs.subject-digest }}' >"$KEPT/subject"`,
  ),
};

/**
 * Runs `workflows/NAME` or an absolute path, after `change` has had its text. `cwd` is what actions/checkout gives, and
 * `servers` are the loopback servers that the jobs can reach besides the fake GitHub.
 * Gives `{status, log, jobs, kept}`: `jobs` has each job's result, and `kept` is the stand-ins' folder.
 */
export async function runWorkflow(github, name, event, options = {}) {
  const { change = (text) => text, cwd, env = {}, secrets = {}, servers = [] } = options;
  const temp = runnerTemp(github);
  const workflow = change(readFileSync(resolve(ROOT, 'workflows', name), 'utf8'));
  const declared = parse(workflow);
  // For any other label act would look for Docker's socket, which a network namespace does not hide.
  if (Object.values(declared.jobs).some((job) => job['runs-on'] !== IMAGE))
    throw new Error(`${name} must run on ${IMAGE}`);
  const kept = join(temp, 'kept');
  mkdirSync(kept);
  writeFileSync(join(temp, 'workflow.yml'), workflow);
  writeFileSync(join(temp, 'event.json'), JSON.stringify(event.payload));
  const relays = [github.server, ...servers].map((server) =>
    createServer((connection) => server.emit('connection', connection)).listen(
      join(temp, `${server.address().port}.sock`),
    ),
  );

  const token = github.token({});
  const variables = {
    GITHUB_API_URL: github.apiUrl,
    GITHUB_SERVER_URL: github.url,
    GITHUB_REPOSITORY: github.repository.full_name,
    KEPT: kept,
    ...env,
  };
  const each = (flag, pairs) => Object.entries(pairs).flatMap((pair) => [flag, pair.join('=')]);
  const act = [
    ...['act', event.name, '--json', '-e', join(temp, 'event.json'), '-W', join(temp, 'workflow.yml')],
    ...['-P', `${IMAGE}=-self-hosted`, '--container-daemon-socket', '-', '--no-cache-server', '--action-offline-mode'],
    ...['--cache-server-addr', '127.0.0.1', '--artifact-server-addr', '127.0.0.1'],
    ...each('--local-repository', stageActions(temp, workflow)),
    ...each('--env', variables),
    ...each('-s', { GITHUB_TOKEN: token, ...secrets }),
  ];
  const child = spawn('unshare', ['-n', 'sh', '-c', IN_NAMESPACE, 'sh', temp, ...act], {
    cwd: cwd ?? join(temp, 'workspace'),
    env: { PATH: process.env.PATH, HOME: temp, ACT_DISABLE_VERSION_CHECK: '1' },
    stdio: ['ignore', 'pipe', 'pipe'],
  });

  const [lines, jobs] = [[], {}];
  const onLine = (line) => {
    const { jobID, jobResult, msg } = line.startsWith('{') ? JSON.parse(line) : { msg: line };
    if (!/git (repository|revision|ref)/.test(msg)) lines.push(`${jobID ?? ''}| ${msg.trimEnd()}`);
    if (jobResult) jobs[jobID] = jobResult;
    // act has one token for all jobs. They run one at a time, so it takes the permissions of the one that is logging.
    if (declared.jobs[jobID])
      github.grants.get(token).permissions = declared.jobs[jobID].permissions ?? declared.permissions;
  };
  for (const input of [child.stdout, child.stderr]) createInterface({ input }).on('line', onLine);
  const [status] = await once(child, 'close');
  for (const relay of relays) relay.close();
  return { status, log: lines.join('\n'), jobs, kept };
}

/** A folder for each `uses`. Ours holds only what a release needs, since act copies it whole. */
function stageActions(temp, workflow) {
  const ours = join(temp, 'echo-sandbox');
  cpSync(join(ROOT, 'dist'), join(ours, 'dist'), { recursive: true });
  cpSync(join(ROOT, 'action.yml'), join(ours, 'action.yml'));
  const staged = { 'YOUR_ORG/echo-sandbox@v1': ours };
  const texts = workflow + readFileSync(join(ROOT, 'action.yml'), 'utf8');
  for (const [, action, repository, ref] of texts.matchAll(/uses: ((actions\/[\w-]+)[\w/]*)@(\w+)/g)) {
    const folder = join(temp, action);
    if (!STAND_INS[action] || existsSync(folder)) continue;
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, 'action.yml'), STAND_INS[action]);
    staged[`${repository}@${ref}`] = join(temp, repository);
  }
  return staged;
}
