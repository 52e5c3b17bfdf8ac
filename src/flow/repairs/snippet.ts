import type { OwnError } from '../../answer/own-error';
import type { Context } from '../../execute/context';
import type { Reuse } from '../../execute/reuse';
import type { Repair } from '../../receipt/schema/repair';
import type { Request, Step } from '../../receipt/schema/request';
import type { Run } from '../../receipt/schema/run';
import type { Resolved } from '../../resolve/types';

/** A run that failed, with the errors in it that are the snippet's own and that the report is not about. */
export interface Failure {
  run: Run;
  /** The first variant's run, which may be the same. Nothing is learned from any other. */
  first: Run;
  errors: OwnError[];
  context: Context;
  reuse: Reuse;
}

/** The command with one kind of fault mended, or undefined when it has none of that kind. */
export type Repairer = (resolved: Resolved, failure: Failure) => Resolved | undefined | Promise<Resolved | undefined>;

export function codeOf({ files }: Request, { file }: Step): string {
  return files.find(({ path }) => path === file)?.text ?? '';
}

/** Lists the repairs that are not listed yet. */
export function withRepairs(resolved: Resolved, added: Repair[], changes: Partial<Request> = {}): Resolved {
  const all = [...(resolved.request.repairs ?? []), ...added];
  const repairs = [...new Map(all.map((repair) => [JSON.stringify(repair), repair])).values()];
  return { ...resolved, request: { ...resolved.request, ...changes, repairs } };
}

/** Rewrites each step's file, or gives undefined when that changes none. `rewrite` must keep the line numbers. */
export function rewritten(
  resolved: Resolved,
  kind: Repair['kind'],
  rewrite: (code: string, step: Step) => string,
): Resolved | undefined {
  const repairs: Repair[] = [];
  const files = resolved.request.files.map((file) => {
    const step = resolved.request.steps.find((one) => one.file === file.path);
    const text = step ? rewrite(file.text, step) : file.text;
    if (step && text !== file.text) repairs.push({ kind, language: step.language });
    return { ...file, text };
  });
  return repairs.length > 0 ? withRepairs(resolved, repairs, { files }) : undefined;
}
