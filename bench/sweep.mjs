// Sweeps real reports at a commit after all their fixes, and counts the fixes that it names. See docs/performance.md.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';

const USAGE = 'Usage: node bench/sweep.mjs TASKS.jsonl CLONE [FLAGS OF triage]';
const CLI = resolve(import.meta.dirname, '../dist/cli.js');

const [file, clone, ...flags] = process.argv.slice(2);
if (!clone) throw new Error(USAGE);
const tasks = readFileSync(file, 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const printed = (command, words, input) =>
  execFileSync(command, words, { cwd: clone, input, encoding: 'utf8', maxBuffer: 2 ** 28 });

const listed = JSON.stringify(tasks.map(({ title, body }, number) => ({ number, title, body })));
const { issues } = JSON.parse(printed(process.execPath, [CLI, 'triage', '-', '--json', '--yes', ...flags], listed));

const rows = issues.map(({ number, result, reason = '', fixedIn }) => {
  const { id, before, after } = tasks[number];
  const isReal = Boolean(fixedIn) && printed('git', ['rev-list', `${before}..${after}`]).includes(fixedIn);
  console.log([id, `${result} ${reason}`.trim(), fixedIn, isReal ? 'the real fix' : ''].join('\t'));
  return { result, isReal };
});
for (const result of new Set(rows.map((row) => row.result))) {
  const some = rows.filter((row) => row.result === result);
  console.log(`${result}: ${some.length}, of which ${some.filter(({ isReal }) => isReal).length} name the real fix`);
}
