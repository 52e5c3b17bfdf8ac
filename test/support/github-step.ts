// Runs the built action as one step of a job, as action.yml does but with no runner: quick enough for most tests.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parse } from 'yaml';
import { READ, WRITE } from './github';

const ROOT = resolve(import.meta.dirname, '../..');
const ACTION = parse(readFileSync(join(ROOT, 'action.yml'), 'utf8'));
const ENVIRONMENT_STRING_BYTES = 131_072;
const SUMMARY_BYTES = 1024 * 1024;
const RUN_ID = '77';

/**
 * Gives `{status, outputs, summary, log, requests}`, where `requests` are the operations that this step asked for.
 * `inputs` are the step's `with`, `permissions` the job's, `secrets` masked variables on the step, and `cwd` the checkout.
 * `onStart` gets each process, and `under` is a command to start it.
 */
export async function runAction(github, event, options = {}) {
  const { inputs = {}, permissions = WRITE, secrets = {}, env = {}, cwd, ...how } = options;
  const temp = runnerTemp(github);
  const workflowToken = github.token(permissions);
  const defaults = Object.entries(ACTION.inputs).map(([name, input]) => [name, input.default ?? '']);
  const given = { ...Object.fromEntries(defaults), token: workflowToken, ...inputs };
  writeFileSync(join(temp, 'event.json'), JSON.stringify(event.payload));
  const jobEnv = {
    PATH: process.env.PATH,
    HOME: process.env.HOME,
    RUNNER_TOOL_CACHE: process.env.RUNNER_TOOL_CACHE,
    RUNNER_TEMP: temp,
    GITHUB_ACTIONS: 'true',
    GITHUB_API_URL: github.apiUrl,
    GITHUB_SERVER_URL: github.url,
    GITHUB_REPOSITORY: github.repository.full_name,
    GITHUB_EVENT_NAME: event.name,
    GITHUB_EVENT_PATH: join(temp, 'event.json'),
    GITHUB_RUN_ID: RUN_ID,
    GITHUB_SHA: event.payload.after,
    GITHUB_WORKSPACE: cwd ?? join(temp, 'workspace'),
    ECHO_SANDBOX_WORKFLOW_TOKEN: String(given.token === workflowToken),
    ECHO_SANDBOX_ACTION_REPOSITORY: 'acme/echo-sandbox',
    ECHO_SANDBOX_ACTION_REF: 'v1',
    ...Object.fromEntries(Object.entries(given).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, String(value)])),
    ...secrets,
    ...env,
  };
  const requestsBefore = github.requests.length;
  const steps = [await step(temp, [], jobEnv, how)];
  const { outputs: first } = steps[0];
  if (first['then-reply'] === 'true') {
    const later = {
      ECHO_SANDBOX_RESULTS: first['results-path'],
      ECHO_SANDBOX_OUTSIDER: first.outsider,
      ECHO_SANDBOX_ARTIFACT_URL: `${github.repositoryUrl}/actions/runs/${RUN_ID}/artifacts/5`,
    };
    steps.push(await step(temp, ['after-upload'], { ...jobEnv, ...later }, how));
  }
  const all = Object.assign({}, ...steps.map(({ outputs }) => outputs));
  const masked = [given.token, ...Object.values(secrets)];
  // The runner drops an output that holds a masked value.
  const visible = (value = '') => (masked.some((secret) => value.includes(secret)) ? '' : value);
  return {
    status: steps.find(({ status }) => status !== 0)?.status ?? 0,
    outputs: Object.fromEntries(Object.keys(ACTION.outputs).map((name) => [name, visible(all[name])])),
    summary: steps.map(({ summary }) => summary).join(''),
    log: steps.map(({ log }) => log).join(''),
    requests: github.requests.slice(requestsBefore).map(({ operation }) => operation),
  };
}

/** The jobs of run.yml. */
export async function runAndWitness(github, event, options = {}) {
  const run = await runAction(github, event, options);
  const inputs = { ...options.inputs, mode: 'witness', handoff: run.outputs.handoff };
  return { run, witness: await runAction(github, event, { ...options, secrets: {}, inputs }) };
}

/** The jobs of run-public.yml. With `witnessed: false` the witness is lost. */
export async function runAndReport(github, event, { witnessed = true, ...options } = {}) {
  const job = (inputs, permissions) => runAction(github, event, { ...options, inputs, permissions });
  const run = await job({ reply: false }, READ);
  const handed = { mode: 'witness', reply: false, handoff: run.outputs.handoff };
  const witness = witnessed ? await job(handed, { contents: 'read' }) : undefined;
  const handoff = witness?.outputs.handoff || run.outputs.handoff;
  return { run, witness, report: await job({ mode: 'report', handoff }, WRITE) };
}

/** A job's temporary folder, which lasts as long as the fake does. */
export function runnerTemp(github) {
  const temp = mkdtempSync(join(tmpdir(), 'echo-job-'));
  mkdirSync(join(temp, 'workspace'));
  github.server.setMaxListeners(0).once('close', () => rmSync(temp, { recursive: true, force: true }));
  return temp;
}

async function step(temp, args, env, { onStart, under = [] }) {
  const files = { GITHUB_OUTPUT: join(temp, 'output'), GITHUB_STEP_SUMMARY: join(temp, 'summary') };
  for (const path of Object.values(files)) writeFileSync(path, '');
  const tooLong = Object.entries(env).find((pair) => Buffer.byteLength(pair.join('=')) >= ENVIRONMENT_STRING_BYTES);
  if (tooLong) throw new Error(`${tooLong[0]} does not fit in the environment`);
  // Node would spend a sixth of a step's time on optimising the WebAssembly of its HTTP parser.
  const [command, ...words] = [...under, process.execPath, '--liftoff-only', join(ROOT, 'dist/action.js'), ...args];
  const child = spawn(command, words, {
    cwd: env.GITHUB_WORKSPACE,
    env: { ...env, ...files },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let log = '';
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', (chunk) => (log += chunk));
  onStart?.(child);
  const [code, signal] = await once(child, 'close');
  const summary = readFileSync(files.GITHUB_STEP_SUMMARY, 'utf8');
  if (Buffer.byteLength(summary) > SUMMARY_BYTES) throw new Error('GitHub drops a summary of over 1 MiB');
  const outputs = readFileSync(files.GITHUB_OUTPUT, 'utf8').matchAll(/^([\w-]+)<<(.+)\n([^]*?)\n\2$/gm);
  return {
    status: code ?? signal,
    log,
    summary,
    outputs: Object.fromEntries([...outputs].map(([, name, , value]) => [name, value])),
  };
}
