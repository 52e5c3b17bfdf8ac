import { answerOf } from '../../answer/answer';
import type { CommandResult } from '../../flow/run-command';
import { isOurFailure } from '../../receipt/error';
import { exitStatus } from '../../receipt/exit';
import type { Notice } from '../../receipt/schema/notice';
import type { Receipt } from '../../receipt/schema/receipt';
import { renderNoticeSummary } from '../../render/notice';
import { renderSummary, statusDescription } from '../../render/reply/reply';
import type { Links } from '../../render/view';
import { triagedFrom } from '../../triage/result';
import { type Handoff, writeHandoff } from './handoff';
import { addSummary, fail, log, setOutputs, warn } from '../step';

/**
 * Writes results to the outputs, the summary and the log. That comes before any request, so no API fault can lose them.
 * `asCheck`: a program that fails, a verdict of `differs` or a refusal fails the step, as only our own failure else does.
 */
export function record(handoff: Handoff, links: Links, asCheck: boolean): void {
  setOutputs({ handoff: writeHandoff(handoff) });
  for (const result of handoff.results) {
    if ('notice' in result) recordNotice(result.notice, links, asCheck);
    else recordReceipt(result.receipt, { ...links, artifactUrl: handoff.artifactUrl }, asCheck);
  }
  const last = handoff.results.at(-1);
  if (last) setOutputs(outputsOf(last));
}

export function recordNotice(notice: Notice, links: Links, asCheck: boolean): void {
  addSummary(renderNoticeSummary(notice, links));
  if (!('message' in notice)) log(`Nothing ran: the command has --${notice.code}.`);
  else if (asCheck || isOurFailure(notice)) fail(notice.message);
  else warn(notice.message);
}

function recordReceipt(receipt: Receipt, links: Links, asCheck: boolean): void {
  addSummary(renderSummary(receipt, links));
  const file = receipt.source?.file;
  const line = `${file ? `File ${file}` : 'Result'}: ${statusDescription(receipt)}`;
  const failed = receipt.runs.at(-1)?.status !== 'ok' || receipt.witness?.verdict === 'differs';
  if (asCheck && failed) fail(`${line}. The step summary has the output.`);
  else log(line);
}

export function outputsOf(result: CommandResult): Parameters<typeof setOutputs>[0] {
  const receipt = 'receipt' in result ? result.receipt : undefined;
  const run = receipt?.runs.at(-1);
  if (!receipt || !run) return {};
  return {
    answer: (receipt.triage ? triagedFrom(receipt) : answerOf(receipt)).result,
    status: run.status,
    'exit-code': exitStatus(run),
    sha256: run.stdout.sha256,
    verdict: receipt.witness?.verdict,
  };
}
