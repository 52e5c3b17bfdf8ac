import { answerOf } from '../../answer/answer';
import type { Receipt } from '../../receipt/schema/receipt';
import type { Run } from '../../receipt/schema/run';
import { diffText } from '../format/diff';
import { type Block, code, fold, joined, type Line, line, listing, plainText, say, table } from '../format/document';
import { producedFiles } from './files';
import { type Group, groups, namesOf, variantName } from './groups';
import { hashLine, outputText, printed } from './output';
import { headline, limitAdvice, statusLine } from './status';
import { shortened } from '../format/text';
import { namedCommit, type View } from '../view';

const CELL_CHARS = 60;

/** A table of the runs, and the difference between two outputs. */
export function sideBySide(receipt: Receipt, view: View): Block[] {
  const all = groups(receipt);
  const diff = stdoutDifference(all);
  const isTold = ['fixed', 'broken'].includes(answerOf(receipt).result);
  return [overview(all, receipt, view), ...(isTold ? fold('How the output differs', diff) : diff)];
}

/** Each distinct result once. */
export function eachResult(receipt: Receipt, view: View): Block[] {
  return groups(receipt).flatMap((group) => groupResult(group, receipt, view));
}

/** Versions that agree share a row. Commits keep one each, in their order. */
function overview(all: Group[], receipt: Receipt, view: View): Block {
  const words = answerOf(receipt).runs;
  const rows = receipt.runs.some((run) => run.commit)
    ? receipt.runs.map((run, index) => ({ run, word: words[index], name: variantName(receipt, index) }))
    : all.map((group) => ({ ...group, name: namesOf(group) }));
  const isNamedByCommit = ({ run, name }: { run: Run; name: Line }): boolean =>
    !!run.commit?.startsWith(plainText(name));
  const columns = Object.entries<Line[]>({
    Run: rows.every(isNamedByCommit) ? [] : rows.map(({ name }) => name),
    Commit: rows.map(({ run }) => (run.commit ? [namedCommit(run.commit, view)] : [])),
    Result: rows.map(({ run, word }) => statusLine(run, word === 'does-not-reproduce')),
    Output: previews(rows.map(({ run }) => run)),
    'Against the report': rows.map(({ word = '' }) =>
      receipt.reading?.claims.length ? [word.replaceAll('-', ' ')] : [],
    ),
  }).filter(([, cells]) => cells.some((cell) => cell.length > 0));
  return table(
    columns.map(([title]) => title),
    rows.map((_, row) => columns.map(([, cells]) => cells[row] ?? [])),
  );
}

/** Of each stdout, the first line on which the runs disagree; then the error. */
function previews(runs: Run[]): Line[] {
  const outputs = runs.map((run) => outputText(run.stdout).trimEnd().split('\n'));
  const disagreement = outputs[0]?.findIndex((text, index) => outputs.some((lines) => lines[index] !== text)) ?? 0;
  return runs.map((run, index) => {
    const lines = outputs[index] ?? [];
    const at = Math.min(Math.max(disagreement, 0), lines.length - 1);
    const stdout = `${at > 0 ? '… ' : ''}${lines[at] ?? ''}${at < lines.length - 1 ? ' …' : ''}`;
    const error = run.steps.find((step) => step.error)?.error;
    const stderr = error ? [error.kind, error.message].filter(Boolean).join(': ') : outputText(run.stderr).trim();
    const parts = [stdout, run.status === 'ok' ? '' : stderr].map((text) => text && code(shortened(text, CELL_CHARS)));
    return parts.some(Boolean) || run.status === 'setup-failed' ? joined(parts, ' then ') : ['nothing'];
  });
}

function groupResult(group: Group, receipt: Receipt, view: View): Block[] {
  const { run, members } = group;
  const mayTick = group.word === 'does-not-reproduce';
  const named = receipt.request.variants.some(({ toolchain }) => toolchain);
  const summary =
    members.length > 1 ? statusLine(run, mayTick) : headline(named ? { ...run, toolchains: [] } : run, mayTick);
  return [
    say`On ${namesOf(group)}: ${summary}`,
    ...limitAdvice(run, receipt.request.limits),
    ...printed(run, receipt.request),
    ...hashLine(run, view),
    ...producedFiles(run, view),
    ...members.flatMap(({ run: other, name }) =>
      fold(line`What else differs on ${code(plainText(name))}`, otherDifferences(run, other, view)),
    ),
  ];
}

function otherDifferences(run: Run, other: Run, view: View): Block[] {
  const hashes = ({ files }: Run): string => JSON.stringify(files.map(({ path, sha256 }) => [path, sha256]));
  const files = other.files.length > 0 ? producedFiles(other, view) : [say`It made no files.`];
  return [
    ...(other.stderr.sha256 === run.stderr.sha256 ? [] : [say`stderr:`, listing(outputText(other.stderr))]),
    ...(hashes(other) === hashes(run) ? [] : files),
  ];
}

/** Two outputs of several lines are hard to compare by eye. */
function stdoutDifference(all: Group[]): Block[] {
  const [before, after, more] = all;
  if (!before || !after || more || all.every(({ run }) => isOneLine(run))) return [];
  if (all.some(({ run }) => run.stdout.bytes === 0)) return [];
  const names: [string, string] = [plainText(namesOf(before)), plainText(namesOf(after))];
  const diff = diffText(outputText(before.run.stdout), outputText(after.run.stdout), names);
  return diff ? [listing(diff, 'diff')] : [];
}

function isOneLine({ stdout }: Run): boolean {
  return stdout.text !== undefined && stdout.text.length <= CELL_CHARS && !stdout.text.trimEnd().includes('\n');
}
