import { errorIn } from '../../languages/errors';
import { compareClaims } from '../../answer/match/compare';
import type { Receipt } from '../../receipt/schema/receipt';
import type { Run } from '../../receipt/schema/run';
import { code, identifier, joined, type Line, series } from '../format/document';
import { shortSha } from '../view';

export type Runs = Pick<Receipt, 'request' | 'runs' | 'reading'>;

/** Runs whose bytes agree. The first stands for them all. */
export interface Group {
  run: Run;
  members: { run: Run; name: Line }[];
}

export function groups(receipt: Runs): Group[] {
  const byResult = new Map<string, Group>();
  receipt.runs.forEach((run, index) => {
    const { status, exitCode, signal, stdout, steps, setupLog } = run;
    const errors = steps.map((step) => step.error?.kind);
    // An error's message may differ between versions, and the report may show just one of them.
    const matches = compareClaims(run, receipt, errorIn).map(({ match }) => match);
    const key = JSON.stringify([status, exitCode, signal, stdout.sha256, errors, setupLog, matches]);
    const group = byResult.get(key) ?? { run, members: [] };
    group.members.push({ run, name: variantName(receipt, index) });
    byResult.set(key, group);
  });
  return [...byResult.values()];
}

export function namesOf({ members }: Group): Line {
  return series(members.map(({ name }) => name));
}

/** What tells one run from the others: its ref, its toolchain, or both. */
export function variantName({ request, runs }: Runs, index: number): Line {
  const { label, commit, toolchain } = request.variants[index] ?? {};
  const ref = label && label !== commit ? code(label) : commit && identifier(shortSha(commit));
  const found = runs[index]?.toolchains.find(({ language }) => language === toolchain?.language);
  const version = toolchain && `${found?.title ?? toolchain.language} ${found?.version ?? toolchain.version}`;
  const versionsVary = request.variants.some((other) => other.toolchain?.version !== toolchain?.version);
  const refsVary = request.variants.some((other) => other.commit !== commit || other.label !== label);
  const name = joined([(refsVary || !version) && ref, (versionsVary || !refsVary) && version], ' with ');
  return name.length > 0 ? name : [`run ${index + 1}`];
}
