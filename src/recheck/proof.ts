import { withAnswer } from '../answer/answer';
import { type Context, projectsOf } from '../execute/context';
import { execute } from '../execute/execute';
import { type GitHub, unlessGone } from '../github/client';
import { allComments } from '../github/comments';
import type { IsUs } from '../github/identity';
import type { Pull } from '../github/pulls';
import { toNotice } from '../receipt/error';
import type { Receipt } from '../receipt/schema/receipt';
import { witness } from '../witness/replay';
import { outcomeOf } from './outcome';
import { todaysRequest } from './request';
import { storedRun, type StoredRun } from './stored';
import type { Proof } from './types';

/** A bug that shows half the time then passes for fixed, or changed, once in 512 checks. */
const REPLAYS = 4;

/** The run of a linked issue. Undefined when it has none, or there is no such issue. */
export async function runOf(github: GitHub, issue: number, isUs: IsUs): Promise<StoredRun | undefined> {
  const comments = await unlessGone(allComments(github, issue));
  return comments && storedRun(comments, { repository: github.repository, issue, isUs });
}

/** Replays an issue's run before and after a pull request. It never throws, so that one issue cannot stop the rest. */
export async function prove(
  source: { repository: string; issue: number },
  { receipt: stored, url }: StoredRun,
  pull: Pull,
  context: Context,
): Promise<Proof> {
  const { issue, repository } = source;
  const closed = pull.fork && Boolean(stored.request.network ?? stored.request.credentials);
  const allowed = closed ? { ...stored.request, network: undefined, credentials: undefined } : stored.request;
  try {
    // From where the branch left its base: what has landed there since is not this pull request's doing.
    const base = (await projectsOf(context).mergeBase(pull.base, pull.head)) ?? pull.base;
    const request = todaysRequest({ ...stored, request: allowed }, repository, context);
    const variants = Object.entries({ base, head: pull.head }).map(([label, commit]) => ({
      ...request.variants[0],
      commit,
      label,
    }));
    const ran = await execute({ ...request, variants }, context);
    const receipt = await replayedWhilePassing({ ...ran, source, reading: stored.reading }, context);
    return { issue, url, closed, receipt, ...outcomeOf(receipt) };
  } catch (error) {
    return { issue, url, outcome: 'not-checked', passes: false, problem: toNotice(error) };
  }
}

async function replayedWhilePassing(ran: Receipt, context: Context, replays = REPLAYS): Promise<Receipt> {
  const receipt = withAnswer(await witness(ran, context, { justRanHere: true }));
  return replays > 1 && outcomeOf(receipt).passes ? replayedWhilePassing(ran, context, replays - 1) : receipt;
}
