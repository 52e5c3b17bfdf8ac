import { answerOf } from '../../answer/answer';
import type { Word } from '../../receipt/schema/answer';
import type { Receipt } from '../../receipt/schema/receipt';
import type { Run } from '../../receipt/schema/run';
import { code, identifier, joined, type Line, series } from '../format/document';
import { shortSha } from '../view';

/** Runs whose bytes agree. The first stands for them all. */
export interface Group {
  run: Run;
  word?: Word;
  members: { run: Run; name: Line }[];
}

export function groups(receipt: Receipt): Group[] {
  const words = answerOf(receipt).runs;
  const byResult = new Map<string, Group>();
  receipt.runs.forEach((run, index) => {
    const { status, exitCode, signal, stdout, steps, setupLog } = run;
    const word = words[index];
    const key = JSON.stringify([
      status,
      exitCode,
      signal,
      stdout.sha256,
      steps.map(({ error }) => error),
      setupLog,
      word,
    ]);
    const group = byResult.get(key) ?? { run, word, members: [] };
    group.members.push({ run, name: variantName(receipt, index) });
    byResult.set(key, group);
  });
  return [...byResult.values()];
}

export function namesOf({ members }: Group): Line {
  return series(members.map(({ name }) => name));
}

/** What tells one run from the others: its ref, its toolchain, or both. */
export function variantName(receipt: Receipt, index: number): Line {
  const { request, runs } = receipt;
  const { label: given, commit, toolchain, workTree } = request.variants[index] ?? {};
  // With no claim, a change may as well be a fix.
  const label =
    given === 'culprit' && receipt.bisect && answerOf(receipt).runs[index] !== 'reproduces' ? 'commit' : given;
  const ref =
    label && label !== commit ? code(label) : commit ? identifier(shortSha(commit)) : workTree && 'the work tree';
  const found = runs[index]?.toolchains.find(({ language }) => language === toolchain?.language);
  const version = toolchain && `${found?.title ?? toolchain.language} ${found?.version ?? toolchain.version}`;
  const versionsVary = request.variants.some((other) => other.toolchain?.version !== toolchain?.version);
  const refsVary = request.variants.some((other) => other.commit !== commit || other.label !== given);
  const name = joined([(refsVary || !version) && ref, (versionsVary || !refsVary) && version], ' with ');
  return name.length > 0 ? name : [`run ${index + 1}`];
}
