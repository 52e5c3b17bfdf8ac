import { sameBehaviour } from '../../answer/behaviour';
import type { Receipt } from '../../receipt/schema/receipt';
import type { Run } from '../../receipt/schema/run';
import { diffText } from '../format/diff';
import {
  type Block,
  code,
  fold,
  joined,
  type Line,
  line,
  listing,
  plainText,
  say,
  series,
  strong,
  table,
} from '../format/document';
import { producedFiles } from './files';
import { type Group, groups, namesOf, type Runs, variantName } from './groups';
import { hashLine, outputText, printed } from './output';
import { reproduction, reproductionInBrief } from './reproduction';
import { headline, limitAdvice, statusLine } from './status';
import { shortened } from '../format/text';
import { namedCommit, type View } from '../view';

const CELL_CHARS = 60;

/** The answer that several runs give together, in one line. */
export function comparison(receipt: Receipt): { mark: string; finding: Line } {
  const { request, runs, witness } = receipt;
  const names = runs.map((_, index) => variantName(receipt, index));
  const broken = names.filter((_, index) => runs[index]?.status === 'setup-failed');
  if (broken.length > 0) {
    const finding = line`${strong('Setup failed', 'warning')} on ${series(broken)}, so the comparison is incomplete`;
    return { mark: '🚧', finding };
  }
  // Code that varies by itself differs between any two runs, which says nothing about their commits or versions.
  const unsteady = names.filter((_, index) => {
    const [run, replay] = [runs[index], witness?.runs[index]];
    return witness?.verdict === 'differs' && run && replay && !sameBehaviour(run, replay);
  });
  if (unsteady.length > 0) {
    const finding = line`${strong('No clear answer:', 'warning')} the result does not repeat on ${series(unsteady)}`;
    return { mark: '❓', finding };
  }
  if (new Set(request.variants.map(({ commit, label }) => `${commit} ${label}`)).size === 1) {
    const count = groups(receipt).length;
    if (count === 1) return { mark: '🟰', finding: line`${strong('Same result')} on all ${runs.length} versions` };
    return { mark: '🔀', finding: line`${strong(`${count} different results`)} on ${runs.length} versions` };
  }
  if (runs.every((run, index) => sameBehaviour(run, runs[index - 1] ?? run))) {
    return { mark: '🟰', finding: line`${strong('Behaviour unchanged:')} the same on ${series(names)}` };
  }
  return { mark: '🔀', finding: line`${strong('Behaviour changed')} between ${series(names)}` };
}

/** A table of the runs, then each distinct result once: folded, where the table and the diff have told it. */
export function sideBySide(receipt: Runs, view: View): Block[] {
  const all = groups(receipt);
  const diff = stdoutDifference(all);
  const results = all.flatMap((group) => groupResult(group, receipt, view));
  const isPlain = ({ status, files }: Run): boolean => (status === 'ok' || status === 'failed') && files.length === 0;
  const told = receipt.runs.every((run) => isPlain(run) && (diff.length > 0 || isOneLine(run)));
  return [overview(all, receipt, view), ...diff, ...(told ? fold('Each result in full', results) : results)];
}

/** Versions that agree share a row. Commits keep one each, in their order. */
function overview(all: Group[], receipt: Runs, view: View): Block {
  const rows = receipt.runs.some((run) => run.commit)
    ? receipt.runs.map((run, index) => ({ run, name: variantName(receipt, index) }))
    : all.map((group) => ({ run: group.run, name: namesOf(group) }));
  const columns = Object.entries<Line[]>({
    Run: rows.map(({ name }) => name),
    Commit: rows.map(({ run }) => (run.commit ? [namedCommit(run.commit, view)] : [])),
    Result: rows.map(({ run }) => statusLine(run)),
    Output: previews(rows.map(({ run }) => run)),
    'Against the report': rows.map(({ run }) => reproductionInBrief(run, receipt)),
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

function groupResult(group: Group, receipt: Runs, view: View): Block[] {
  const { run, members } = group;
  const named = receipt.request.variants.some(({ toolchain }) => toolchain);
  const summary = members.length > 1 ? statusLine(run) : headline(named ? { ...run, toolchains: [] } : run);
  return [
    say`On ${namesOf(group)}: ${summary}`,
    ...limitAdvice(run, receipt.request.limits),
    ...printed(run, receipt.request),
    ...hashLine(run, view),
    ...reproduction(run, receipt),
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
