import * as z from 'zod';
import { readInput } from '../../flow/input';
import { NoticeError, orNothing, quoted } from '../../receipt/error';
import type { Issue } from '../../triage/types';

const FILE_BYTES = 64 * 1024 * 1024;
const BODY_CHARS = 1024 * 1024;
const HEADING = /^#{1,6}[ \t]+(.+)/m;

const authorSchema = z.object({ login: z.string() }).nullish().catch(undefined);
const listedSchema = z.object({
  number: z.int().optional().catch(undefined),
  title: z.string().catch(''),
  body: z.string().nullable().optional().catch(undefined),
  createdAt: z.string().optional().catch(undefined),
  author: authorSchema,
  comments: z.array(z.object({ author: authorSchema, body: z.string() })).catch([]),
});

/** The reports in these files: one for a Markdown file, and any number for the JSON of `gh issue list`. */
export async function issuesInFiles(files: string[]): Promise<Issue[]> {
  const issues: Issue[][] = [];
  for (const file of new Set(files))
    issues.push(await issuesIn(file).catch((error: unknown) => [unreadable(file, error, files)]));
  return issues.flat();
}

/** A file that is not there is a slip in the command. One that is no text is a report like any other. */
function unreadable(file: string, error: unknown, files: string[]): Issue {
  const isMissing =
    error instanceof NoticeError && /^E[A-Z]+$/.test((error.cause as NodeJS.ErrnoException | undefined)?.code ?? '');
  if (isMissing || files.length === 1) throw error;
  return { file, title: '', body: '', fault: 'bad-input' };
}

async function issuesIn(file: string): Promise<Issue[]> {
  const text = await readInput(file, FILE_BYTES);
  if (text === undefined)
    throw new NoticeError('too-large', `${quoted(file)} is over 64 MiB. Split it into several files.`);
  if (!/\.json$/i.test(file) && !/^\s*(?:\[\s*[{\]]|\{\s*")/.test(text)) {
    return [
      withinSize({ file, title: HEADING.exec(text.split(/^(?:```|~~~)/m, 1).join())?.[1]?.trim() ?? '', body: text }),
    ];
  }
  const value = orNothing((): unknown => JSON.parse(text));
  if (typeof value !== 'object' || value === null) {
    const advice = 'Make it with `gh issue list --limit 1000 --json number,title,body,createdAt`.';
    throw new NoticeError('bad-input', `${quoted(file)} is not a whole JSON list of issues. ${advice}`);
  }
  return [value].flat().map((item: unknown, index) => listedIssue(item, `${file}[${index}]`));
}

function listedIssue(item: unknown, place: string): Issue {
  const { number, title = '', body, createdAt, author, comments = [] } = listedSchema.safeParse(item).data ?? {};
  const own = comments
    .filter((comment) => author && comment.author?.login === author.login)
    .map((comment) => comment.body);
  const name = number === undefined ? { file: place } : { number };
  const fault = body === undefined ? 'bad-input' : undefined;
  return withinSize({ ...name, title, body: body ?? '', createdAt, laterTexts: () => Promise.resolve(own), fault });
}

function withinSize(issue: Issue): Issue {
  return issue.body.length > BODY_CHARS ? { ...issue, body: '', fault: 'too-large' } : issue;
}
