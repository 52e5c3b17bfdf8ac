// Answers real reports on both sides of their real fixes, and counts the answers. See docs/performance.md.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';

const USAGE = 'Usage: node bench/answers.mjs TASKS.jsonl CLONE --config SETTINGS [--out DIR] [--only ID,…] [-- FLAGS]';
const CLI = resolve(import.meta.dirname, '../dist/cli.js');
const GRADES = ['right', 'shows the change', 'no answer', 'wrong'];
const CODE_BLOCK = /^[ \t]*(```|~~~)|\n\r?\n( {4}|\t)\S/m;

/** The fix is real, so the report reproduces before it, and not after it. */
function gradeOf({ result, runs: [before, after] }) {
  if (before === 'does-not-reproduce' || result === 'broken' || result === 'unchanged') return 'wrong';
  if (before === 'reproduces' && after !== 'reproduces' && result !== 'cannot-tell') return 'right';
  return result === 'changed' ? 'shows the change' : 'no answer';
}

function answerTask({ title, body, before, after }, clone, flags) {
  const words = [CLI, 'run', '-', '--ref', `${before},${after}`, '--json', '--yes', ...flags];
  const input = `# ${title}\n\n${body}`;
  const { stdout, stderr } = spawnSync(process.execPath, words, {
    cwd: clone,
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  return stdout ? { receipt: JSON.parse(stdout) } : { refusal: stderr.trim().split('\n')[0] };
}

function tally(title, rows) {
  const counts = GRADES.map((grade) => {
    const count = rows.filter((row) => row.grade === grade).length;
    return `${grade} ${count} (${Math.round((100 * count) / (rows.length || 1))}%)`;
  });
  console.log(`${title}, ${rows.length}: ${counts.join(', ')}`);
}

const options = { config: { type: 'string' }, out: { type: 'string' }, only: { type: 'string' } };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const [file, clone, ...flags] = positionals;
if (!clone || !values.config) throw new Error(USAGE);
const tasks = readFileSync(file, 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
if (values.out) mkdirSync(values.out, { recursive: true });

const rows = [];
for (const task of tasks.filter(({ id }) => values.only?.split(',').some((end) => id.endsWith(end)) ?? true)) {
  const { receipt, refusal } = answerTask(task, clone, ['--config', resolve(values.config), ...flags]);
  const grade = receipt ? gradeOf(receipt.answer) : 'no answer';
  const { result, reason = '', runs = [] } = receipt?.answer ?? { result: refusal };
  console.log([task.id, grade, `${result} ${reason}`.trim(), runs.join(', ')].join('\t'));
  if (receipt && values.out) writeFileSync(join(values.out, `${task.id}.json`), JSON.stringify(receipt));
  rows.push({ grade, hasBlock: CODE_BLOCK.test(task.body) });
}
tally('All reports', rows);
tally(
  'With a code block',
  rows.filter(({ hasBlock }) => hasBlock),
);
