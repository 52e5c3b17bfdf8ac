// A GitHub on loopback, with one repository: acme/widgets. `maintainer` can write, `triager` can triage, others read.
import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { API_PATH, serve } from './github-server';

export const BOT = 'github-actions[bot]';
export const WRITE = { contents: 'read', issues: 'write', 'pull-requests': 'write', statuses: 'write' };
export const READ = { contents: 'read', issues: 'read', 'pull-requests': 'read' };

/**
 * `settings` is the text of the default branch's settings file. `folder` is a git repository to serve, whose `main`
 * gives the settings if there is no such text. `close` throws if anything broke GitHub's API description.
 */
export async function startGitHub({ settings, folder, isPrivate = false } = {}) {
  const github = new FakeGitHub({ folder, isPrivate });
  if (settings !== undefined) github.files['.github/echo-sandbox.yml'] = settings;
  await once(github.server.listen(0, '127.0.0.1'), 'listening');
  github.url = `http://127.0.0.1:${github.server.address().port}`;
  github.apiUrl = github.url + API_PATH;
  github.repositoryUrl = `${github.url}/${github.repository.full_name}`;
  return github;
}

class FakeGitHub {
  repository = {
    id: 1234,
    name: 'widgets',
    full_name: 'acme/widgets',
    owner: { login: 'acme' },
    default_branch: 'main',
  };
  roles = { maintainer: 'write', triager: 'triage' };
  files = {};
  issues = [];
  pulls = {};
  comments = [];
  reactions = [];
  statuses = [];
  /** Every API request, as `{operation, method, values, body, token, at}`. `operation` is the description's operationId. */
  requests = [];
  gitRequests = [];
  violations = [];
  faults = [];
  grants = new Map();
  /** What each response says of the hourly limit. */
  requestsLeft = 1000;
  /** Each write moves it on by a second. */
  clock = Date.parse('2026-03-01T12:00:00Z');
  lastCommentId = 1000;
  server = createServer((request, response) => serve(this, request, response));

  constructor(options) {
    Object.assign(this, options);
  }

  async close() {
    this.server.closeAllConnections();
    await once(this.server.close(), 'close');
    if (this.violations.length > 0) throw new Error(`Against GitHub's API description:\n${this.violations.join('\n')}`);
  }

  /** A new token with a job's `permissions`. */
  token(permissions = WRITE, login = BOT) {
    const token = `${login.endsWith('[bot]') ? 'ghs' : 'ghp'}_${randomBytes(18).toString('hex')}`;
    this.grants.set(token, { permissions, login });
    return token;
  }

  /**
   * The next `times` requests for an operation get `status` (or 'reset', a dropped connection), with `afterEffect` once
   * they have done their work. `before` is called first, and alone it changes the world under a request.
   */
  fail(operation, { times = 1, message = 'Server Error', ...fault }) {
    this.faults.push({ operation, times, message, ...fault });
  }

  tick() {
    return new Date((this.clock += 1000)).toISOString().replace('.000', '');
  }

  user(login) {
    return { login, type: login.endsWith('[bot]') ? 'Bot' : 'User' };
  }

  issue(body = '', { by = 'reporter', labels = [], ...fields } = {}) {
    const [number, time] = [this.issues.length + 1, this.tick()];
    const issue = {
      number,
      title: `Issue ${number}`,
      body,
      state: 'open',
      locked: false,
      comments: 0,
      user: this.user(by),
      labels: labels.map((name) => ({ name })),
      html_url: `${this.repositoryUrl}/issues/${number}`,
      created_at: time,
      updated_at: time,
      ...fields,
    };
    this.issues.push(issue);
    return issue;
  }

  /** A pull request between two commits of the served repository. It gives its issue; `pulls[number]` has the rest. */
  pull(body = '', { base = 'a'.repeat(40), head = 'b'.repeat(40), fork = false, ...options } = {}) {
    const html_url = `${this.repositoryUrl}/pull/${this.issues.length + 1}`;
    const issue = this.issue(body, { ...options, html_url, pull_request: { html_url } });
    const { number, title, state, user } = issue;
    const from = fork ? { id: 99, name: 'widgets', full_name: 'stranger/widgets', fork: true } : this.repository;
    const ends = {
      base: { sha: base, ref: 'main', repo: this.repository },
      head: { sha: head, ref: 'fix', repo: from },
    };
    this.pulls[number] = { number, title, state, user, body, html_url, ...ends };
    if (this.folder) execFileSync('git', ['update-ref', `refs/pull/${number}/head`, head], { cwd: this.folder });
    return issue;
  }

  comment(issue, body, { by = 'maintainer' } = {}) {
    const [id, time] = [++this.lastCommentId, this.tick()];
    const comment = {
      id,
      body,
      issue: issue.number,
      user: this.user(by),
      html_url: `${issue.html_url}#issuecomment-${id}`,
      issue_url: `${this.apiUrl}/repos/${this.repository.full_name}/issues/${issue.number}`,
      created_at: time,
      updated_at: time,
    };
    this.comments.push(comment);
    Object.assign(issue, { comments: issue.comments + 1, updated_at: time });
    return comment;
  }

  edit(comment, body) {
    return Object.assign(comment, { body, updated_at: this.tick() });
  }

  remove(comment) {
    this.comments = this.comments.filter(({ id }) => id !== comment.id);
  }

  /** What an identity has written, on one issue or on all. */
  replies(issue, by = BOT) {
    return this.comments.filter((each) => each.user.login === by && (!issue || each.issue === issue.number));
  }

  /** An event as `{name, payload}`, frozen at this moment. */
  event(name, payload = {}) {
    return structuredClone({
      name,
      payload: { repository: this.repository, sender: this.user('maintainer'), ...payload },
    });
  }

  /** The event for a comment as it now stands, or for an issue that was just opened. */
  eventFor(post, { by = post.user.login, action } = {}) {
    const sender = this.user(by);
    if (!post.issue) return this.event('issues', { action: action ?? 'opened', issue: post, sender });
    action ??= post.updated_at === post.created_at ? 'created' : 'edited';
    return this.event('issue_comment', { action, comment: post, issue: this.issues[post.issue - 1], sender });
  }

  pullEvent(issue) {
    return this.event('pull_request', {
      action: 'opened',
      number: issue.number,
      pull_request: this.pulls[issue.number],
    });
  }
}
