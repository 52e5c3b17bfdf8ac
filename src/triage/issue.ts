import { withAnswer } from '../answer/answer';
import { bisectAuto, hasHistory } from '../bisect/auto';
import type { Sighting } from '../bisect/older-commits';
import type { Context } from '../execute/context';
import { receiptOf } from '../execute/execute';
import { runRepaired } from '../flow/repairs/repairs';
import { NoticeError, toNotice } from '../receipt/error';
import type { Receipt } from '../receipt/schema/receipt';
import type { Limits } from '../receipt/schema/request';
import { resolve } from '../resolve/resolve';
import type { Lookups } from '../resolve/types';
import { triagedFrom } from './result';
import type { Issue, Triaged } from './types';

const MAX_LATER_TEXTS = 5;
/** After these, another text of the reporter's may do better. */
const NO_CODE: (string | undefined)[] = ['no-code', 'unclear-code', 'only-link'];
const FAULTY_CODE: (string | undefined)[] = ['missing-name', 'syntax-error', 'missing-input', 'not-reached'];
/** These are no fault of one issue, and would stop every other too. */
const STOPS_ALL = ['needs-consent', 'no-sandbox', 'no-project', 'bad-settings', 'bad-ref'];

export interface TriageOptions {
  requestChars?: number;
  /** Typed at the command line. An issue itself sets no option. */
  limits?: Partial<Limits>;
}

/** An issue's answer on the default branch, and what a search of older commits starts from. */
export interface AtTip extends Triaged {
  sighting?: Sighting;
}

/** Answers a report on the default branch, and looks for the commit that broke or fixed it. */
export async function triageIssue(
  issue: Issue,
  lookups: Lookups,
  context: Context,
  options: TriageOptions & { deadlineMs: number },
): Promise<Triaged> {
  return withHistory(await answerAtTip(issue, lookups, context, options), context, options.deadlineMs);
}

export async function answerAtTip(
  issue: Issue,
  lookups: Lookups,
  context: Context,
  options: TriageOptions,
): Promise<AtTip> {
  const { number, file, title, body, fault } = issue;
  const tryText = async (text: string): Promise<AtTip> => {
    try {
      const ask = { command: { options: { limits: {} }, args: [], passed: [] }, text: '', rights: 'outsider' as const };
      const typed = { limits: options.limits ?? {}, bisect: 'auto' as const };
      const about = { ...lookups, title, body: text, projects: () => Promise.resolve(context.projects) };
      const resolved = await resolve({ ...ask, typed, requestChars: options.requestChars }, about, context.settings);
      const receipt = withAnswer({ ...(await runRepaired(resolved, context)), triage: true });
      const sighting = { version: resolved.version, createdAt: issue.createdAt };
      return { number, file, title, ...triagedFrom(receipt), receipt, sighting };
    } catch (error) {
      const { code } = toNotice(error);
      if (STOPS_ALL.includes(code)) throw error;
      return { number, file, title, result: 'cannot-tell', reason: code };
    }
  };
  if (fault) return { number, file, title, result: 'cannot-tell', reason: fault };
  const first = await tryText(body);
  const hasNoCode = NO_CODE.includes(first.reason);
  if (!hasNoCode && !FAULTY_CODE.includes(first.reason)) return first;
  const later = await (issue.laterTexts?.() ?? Promise.resolve([])).catch(() => undefined);
  if (!later) return hasNoCode ? { ...first, reason: 'github' } : first;
  for (const text of later.filter((one) => /`|~~~|^ {4}/m.test(one)).slice(0, MAX_LATER_TEXTS)) {
    // The body may still say what goes wrong.
    const next = await tryText(hasNoCode ? `${body}\n\n${text}` : text);
    if (next.receipt && !FAULTY_CODE.includes(next.reason)) return next;
  }
  return first;
}

/** Whether `withHistory` has anything to look for. */
export function needsHistory({ receipt }: Triaged): boolean {
  return receipt?.runs[0] !== undefined && hasHistory(receipt.runs[0], receipt);
}

/** `deadlineMs` is when to stop looking for commits, as `performance.now()` counts. */
export async function withHistory(atTip: AtTip, context: Context, deadlineMs: number): Promise<Triaged> {
  const { number, file, title, receipt: first, sighting = {} } = atTip;
  const unsearched = { ...atTip, sighting: undefined };
  if (!first || !needsHistory(atTip)) return unsearched;
  try {
    const found = endingAtTip(await bisectAuto(first, sighting, context, { deadlineMs }), first, context);
    const receipt = withAnswer({ ...found, triage: true });
    return { number, file, title, ...triagedFrom(receipt), receipt };
  } catch (error) {
    if (error instanceof NoticeError && error.cause === 'varies') {
      return { ...unsearched, result: 'cannot-tell', reason: 'varies' };
    }
    return { ...unsearched, searchError: toNotice(error).code };
  }
}

/** A bisection's runs are a commit and its parent. What triage says is about the default branch, so that run joins them. */
function endingAtTip(found: Receipt, atTip: Receipt, context: Context): Receipt {
  const [variant] = atTip.request.variants;
  if (!variant || found.runs.at(-1)?.commit === variant.commit) return found;
  const request = { ...found.request, variants: [...found.request.variants, variant] };
  return { ...found, ...receiptOf(request, [...found.runs, ...atTip.runs], context) };
}
