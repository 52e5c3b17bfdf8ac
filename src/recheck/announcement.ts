import * as z from 'zod';
import type { GitHub } from '../github/client';
import { allComments, type Comment, createComment } from '../github/comments';
import type { Thread } from '../github/replies';
import { retrying } from '../github/retry';
import { orNothing } from '../receipt/error';
import { shortenOutput } from '../receipt/output';
import { pack, unpack } from '../receipt/pack';
import { commitSchema, sha256Schema } from '../receipt/schema/fields';
import { type Run, runSchema } from '../receipt/schema/run';
import type { Baseline } from './baseline';

/** Unlike the marker of a reply, so that nothing takes an announcement for the answer to a command. */
const MARKER = /^<!-- echo-sandbox-recheck ([A-Za-z0-9+/=]+) -->/;
const MARKER_CHARS = 20_000;
const EXCERPT_CHARS = 2_000;

/** The comment that announces a change holds the new baseline, so no other record can fall out of step with it. */
const announcementSchema = z.object({
  issue: z.int(),
  requestSha256: sha256Schema.describe('Of the stored run that is watched.'),
  commit: commitSchema,
  run: runSchema.optional(),
});

type Announcement = z.infer<typeof announcementSchema>;

export function announcementMarker({ run, ...rest }: Announcement): string {
  const packed = pack({ ...rest, run: run && behaviourOf(run) });
  return `<!-- echo-sandbox-recheck ${packed.length <= MARKER_CHARS ? packed : pack(rest)} -->`;
}

function behaviourOf({ status, exitCode, signal, stdout, stderr, files, steps, toolchains, usage, project }: Run): Run {
  const outputs = { stdout: shortenOutput(stdout, EXCERPT_CHARS), stderr: shortenOutput(stderr, EXCERPT_CHARS) };
  const hashes = files.map(({ path, sha256, bytes }) => ({ path, sha256, bytes }));
  return { status, exitCode, signal, ...outputs, files: hashes, steps, toolchains, usage, project };
}

/** Our latest announcement about a stored run. */
export async function lastAnnounced(
  comments: Comment[],
  { issue, isUs }: Thread,
  requestSha256: string,
): Promise<(Baseline & { comment: Comment }) | undefined> {
  for (const comment of comments.toReversed()) {
    const found = readAnnouncement(comment.body);
    const isAboutIt = found?.issue === issue && found.requestSha256 === requestSha256;
    if (isAboutIt && (await isUs(comment.user))) return { ...found, comment };
  }
  return undefined;
}

function readAnnouncement(body: string): Announcement | undefined {
  const packed = MARKER.exec(body)?.[1];
  return packed ? orNothing(() => announcementSchema.parse(unpack(packed))) : undefined;
}

/**
 * Posts an announcement unless the thread has gained one since `after`. Every try starts by reading the thread, so
 * neither another job's comment nor our own from behind a 5xx is repeated.
 */
export function announce(
  github: GitHub,
  thread: Thread,
  { requestSha256, after, body }: { requestSha256: string; after?: Comment; body: string },
): Promise<Comment> {
  return retrying(async () => {
    const latest = (await lastAnnounced(await allComments(github, thread.issue), thread, requestSha256))?.comment;
    return latest && latest.id > (after?.id ?? 0) ? latest : createComment(github, thread.issue, body);
  });
}
