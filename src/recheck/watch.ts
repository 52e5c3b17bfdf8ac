import { answerOf, withAnswer } from '../answer/answer';
import type { Report } from '../answer/one-run';
import { type Context, projectsOf } from '../execute/context';
import type { GitHub } from '../github/client';
import { allComments } from '../github/comments';
import type { IsUs } from '../github/identity';
import { toNotice } from '../receipt/error';
import type { Receipt } from '../receipt/schema/receipt';
import { renderChange } from './report/watch';
import type { Watched } from './types';
import type { Links } from '../render/view';
import { witness } from '../witness/replay';
import { announce, announcementMarker, lastAnnounced } from './announcement';
import { baselineOf } from './baseline';
import { findChange } from './change';
import { todaysRequest } from './request';
import { storedRun } from './stored';

export interface Watch {
  github: GitHub;
  isUs: IsUs;
  context: Context;
  /** The default branch's commit, which is the same for every issue. */
  tip: string;
  links: Links;
  /** False: find changes, and post nothing. */
  reply: boolean;
  bisect: (report: Report, range: { good: string; bad: string }, context: Context) => Promise<Receipt>;
}

/** Rechecks one watched issue, and announces a change. It never throws, so that one issue cannot stop the rest. */
export async function recheckIssue(issue: number, watch: Watch): Promise<Watched> {
  try {
    return { issue, ...(await recheck(issue, watch)) };
  } catch (error) {
    return { issue, finding: 'not-checked', problem: toNotice(error) };
  }
}

async function recheck(issue: number, watch: Watch): Promise<Omit<Watched, 'issue'>> {
  const { github, isUs, context, tip } = watch;
  const thread = { repository: github.repository, issue, isUs };
  const source = { repository: github.repository.fullName, issue };
  const comments = await allComments(github, issue);
  const stored = await storedRun(comments, thread);
  if (!stored || stored.receipt.triage) return { finding: 'no-run' };
  const { requestSha256, reading } = stored.receipt;
  const request = todaysRequest(stored.receipt, source.repository, context);
  const announced = await lastAnnounced(comments, thread, requestSha256);
  const baseline = announced ?? (await baselineOf(stored.receipt, tip, projectsOf(context)));
  if (!baseline) return { finding: 'no-run' };

  const change = await findChange(request, baseline, tip, context);
  if (change.finding !== 'changed') return change;
  const bisected = await watch.bisect({ request, reading }, { good: baseline.commit, bad: tip }, context);
  const receipt = withAnswer(await witness({ ...bisected, source, reading }, context, { justRanHere: true }));
  const { reason } = answerOf(receipt);
  if (reason === 'varies' || reason === 'not-replayed') return { finding: 'unsteady' };

  const marker = announcementMarker({ issue, requestSha256, commit: tip, run: change.now });
  const body = renderChange(marker, receipt, stored.url, watch.links);
  try {
    if (watch.reply) await announce(github, thread, { requestSha256, after: announced?.comment, body });
    return { finding: 'changed', receipt };
  } catch (error) {
    return { finding: 'changed', receipt, problem: toNotice(error) };
  }
}
