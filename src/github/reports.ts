import { NoticeError } from '../receipt/error';
import { apiFor, parseRemote } from './address';
import { GitHub, unlessGone } from './client';
import { allComments } from './comments';
import { type Issue, openIssues } from './issues';

/** An issue as triage reads it. */
export interface IssueReport {
  number: number;
  title: string;
  body: string;
  createdAt?: string;
  /** The reporter's own comments, oldest first. */
  laterTexts: () => Promise<string[]>;
}

export function reportOf(github: GitHub, issue: Issue): IssueReport {
  const { number, title, body, user, comments } = issue;
  const laterTexts = async (): Promise<string[]> => {
    const all = comments === 0 || !user ? [] : await unlessGone(allComments(github, number));
    return (all ?? []).filter((comment) => comment.user?.login === user?.login).map((comment) => comment.body);
  };
  return { number, title, body, createdAt: issue.created_at, laterTexts };
}

/** For the command line: the open issues of the repository behind a git remote. */
export async function openIssuesOf(remoteUrl: string, env: NodeJS.ProcessEnv): Promise<IssueReport[]> {
  const otherwise = 'Or give a file, as from `gh issue list --json number,title,body,createdAt`.';
  const remote = parseRemote(remoteUrl);
  if (!remote) {
    throw new NoticeError(
      'bad-input',
      `This checkout has no remote on GitHub to take issues from. Add one. ${otherwise}`,
    );
  }
  const { apiUrl, token } = apiFor(remote.origin, env);
  const github = new GitHub(apiUrl, token, { fullName: remote.repository });
  const issues = await unlessGone(openIssues(github));
  if (issues) return issues.map((issue) => reportOf(github, issue));
  throw new NoticeError(
    'bad-input',
    `GitHub shows no issues for \`${remote.repository}\`. For a private repository set \`GH_TOKEN\`. ${otherwise}`,
  );
}
