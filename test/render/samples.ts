import { sha256 } from '../../src/receipt/hash';
import { DEFAULT_CEILINGS, DEFAULT_LIMITS } from '../../src/settings/limits';
import {
  atCommits,
  commit,
  file,
  machine,
  python,
  raising,
  reading,
  receipt,
  run,
  traceback,
  witness,
} from './receipts';

const lines = (count) => Array.from({ length: count }, (_, index) => `line ${index + 1}\n`).join('');
const BLOCKS = [
  { number: 1, line: 3, part: 'none', reason: 'an install line', preview: 'pip install acme-calc' },
  { number: 2, line: 9, part: 'program', language: 'python', preview: 'from calc import add' },
  { number: 3, line: 16, part: 'error', preview: 'Traceback (most recent call last):' },
  { number: 4, line: 25, part: 'none', reason: 'a version dump', preview: 'calc 1.1.0' },
];
const ERROR = { stance: 'actual', kind: 'error', text: traceback('ValueError', 'bad sum', '/home/me/x.py'), block: 3 };
const ENDS = { good: commit('v1'), bad: commit('main'), probes: 7, skipped: [] };
const LLM = { name: 'llm', urlEnv: 'URL', keyEnv: 'KEY', maxRequests: 20, maxUsd: 5 };
const VERSIONS = ['3.11.9', '3.12.3', '3.14.0'];
const turn = { ...receipt().request, variants: undefined, stdoutSha256: sha256('42\n') };

/** One receipt for each kind of reply. */
export const RECEIPTS = {
  success: receipt({ witness: witness('confirmed', [run()]) }),
  report: receipt({
    code: 'from calc import add\nadd(2, 3)\n',
    runs: [raising('ValueError', 'bad sum')],
    reading: reading({
      from: 'body',
      blocks: BLOCKS,
      claims: [ERROR, { stance: 'expected', kind: 'output', text: '5\n' }],
      passed: [{ option: '--timout', nearMiss: '--timeout' }],
    }),
  }),
  'other-output': receipt({
    runs: [run({ stderr: 'DeprecationWarning: old\n' })],
    reading: reading({ claims: [{ stance: 'actual', kind: 'output', text: '43\n' }] }),
    witness: witness('confirmed', [run({ stderr: 'DeprecationWarning: older\n' })], { machine: machine() }),
  }),
  timeout: receipt({
    runs: [run({ status: 'timeout', stdout: lines(60), usage: { wallMs: 10_004 } })],
    machine: { ...machine(), protections: ['namespaces'] },
    witness: witness('inconclusive', [], { reason: 'The run was cut by the clock.' }),
  }),
  differs: receipt({
    runs: [run({ stdout: 'rolling\n4\n', files: [file('results.json', '{"roll": 4}\n'), file('plot.png', [0xff])] })],
    witness: witness(
      'differs',
      [run({ stdout: 'rolling\n6\n', files: [file('results.json', '{"roll": 6}\n')], toolchains: python('3.12.4') })],
      { causes: ['randomness'], notTried: [{ cause: 'clock', reason: '`libfaketime` could not be fetched.' }] },
    ),
  }),
  versions: receipt({
    request: { variants: VERSIONS.map((version) => ({ toolchain: { language: 'python', version } })) },
    runs: VERSIONS.map((version) =>
      run({ toolchains: python(version), stdout: version < '3.14' ? 'a\nb\nc\n' : 'a\nB\nc\n' }),
    ),
  }),
  'base-and-head': atCommits(
    { base: raising('ValueError', 'bad sum'), head: run({ stdout: '5\n' }) },
    { reading: reading({ claims: [ERROR, { stance: 'expected', kind: 'output', text: '5\n' }] }) },
  ),
  unchanged: atCommits({ 'v1.2': run(), main: run() }, { code: 'import calc\nprint(calc.f())\n' }),
  unsteady: atCommits(
    { base: run({ stdout: '1\n' }), head: run({ stdout: '2\n' }) },
    { witness: witness('differs', [run({ stdout: '1\n' }), run({ stdout: '6\n' })]) },
  ),
  'setup-failed': atCommits({
    base: run(),
    head: run({ status: 'setup-failed', stdout: '', steps: [], setupLog: 'make: *** No rule to make target.\n' }),
  }),
  bisected: atCommits(
    { parent: run({ stdout: '5\n' }), culprit: run({ stdout: '-1\n' }) },
    {
      bisect: {
        ...ENDS,
        commit: commit('culprit'),
        subject: 'Simplify add (#12)',
        firstLikeBad: commit('later'),
        skipped: [commit('broken')],
      },
    },
  ),
  'out-of-budget': atCommits(
    { good: run({ stdout: '5\n' }), bad: run({ stdout: '-1\n' }) },
    { bisect: { ...ENDS, left: { reason: 'budget', good: commit('good'), bad: commit('bad'), commits: 12 } } },
  ),
  bridge: receipt({
    request: { network: ['example.com'], credentials: [LLM], packages: { python: ['openai'] } },
    runs: [
      run({
        network: { reached: ['example.com:443'], blocked: ['tracker.example:443'] },
        spending: [{ credential: 'llm', requests: 20, refused: 2, usd: 0.0123 }],
        tape: { sha256: sha256('tape') },
        packages: { python: ['httpx==0.28.1', 'openai==2.0.0'] },
      }),
    ],
    witness: witness('confirmed', [run()]),
  }),
  cases: receipt({
    request: { steps: ['6 7\n', '1 0\n'].map((stdin) => ({ ...receipt().request.steps[0], stdin })) },
    runs: [
      raising('ZeroDivisionError', 'by zero', {
        stdout: '42\n',
        steps: [...run().steps, ...raising('ZeroDivisionError', 'by zero').steps],
      }),
    ],
  }),
  continued: receipt({
    request: { earlier: [turn, turn] },
    runs: [run({ earlier: ['42\n', '43\n'].map((text) => ({ status: 'ok', stdoutSha256: sha256(text) })) })],
  }),
};

export const NOTICES = {
  refusal: {
    code: 'unclear-code',
    message: 'No block looks like a program. Name one, as in `/run --block 2 --lang python`.',
    blocks: BLOCKS,
  },
  failure: { code: 'no-sandbox', message: 'The sandbox cannot start: there is no cgroup.\nRun `--check` for the fix.' },
  help: { code: 'help', limits: DEFAULT_LIMITS, ceilings: DEFAULT_CEILINGS, languages: ['python', 'bash'] },
  'dry-run': { code: 'dry-run', request: RECEIPTS.report.request, reading: RECEIPTS.report.reading },
};
