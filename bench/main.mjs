// `npm run bench [PART…]` prints the figures of docs/performance.md as a Markdown table. It needs root and the system
// tests' tools. BENCH_DIST names another build's dist folder to measure.
import { cpus, release } from 'node:os';
import { TOOLS_ENV } from '../scripts/tools.mjs';

const PARTS = ['start', 'sandbox', 'doctest', 'action', 'compile', 'read', 'bridge', 'bisect', 'triage', 'witness'];
const chosen = process.argv.length > 2 ? process.argv.slice(2) : PARTS;

Object.assign(process.env, TOOLS_ENV, { ECHO_SANDBOX_SETUP_CACHE: 'off' });
// Reading a bundle of certificates triples Node's start, which would flatter every ratio.
delete process.env.NODE_EXTRA_CA_CERTS;

console.log(`${cpus().length} × ${cpus()[0].model}, Linux ${release()}, Node ${process.version}\n`);
console.log('| figure | measured | note |\n|---|---|---|');
for (const part of chosen) {
  const { default: measure } = await import(`./${part}.mjs`);
  for (const { figure, value, unit, note = '' } of await measure()) {
    const shown = typeof value === 'number' && !Number.isInteger(value) ? Number(value.toPrecision(3)) : value;
    console.log(`| ${figure} | ${shown} ${unit} | ${note} |`);
  }
}
