// What the fake GitHub does for each operation that it knows: the permission that it takes, and its answer.
import { execFileSync } from 'node:child_process';

const COMMENT_CHARS = 65_536;
const DESCRIPTION_CHARS = 140;
const PERMISSION_OF_ROLE = { admin: 'admin', maintain: 'write', write: 'write', triage: 'read', read: 'read' };

export class Refusal extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

function found(thing) {
  if (!thing) throw new Refusal(404, 'Not Found');
  return thing;
}

const issueOf = (github, { issue_number, pull_number }) =>
  found(github.issues.find(({ number }) => number === (issue_number ?? pull_number)));
const commentOf = (github, { comment_id }) => found(github.comments.find(({ id }) => id === comment_id));
const threadOf = (github, values) =>
  issueOf(github, values.comment_id ? { issue_number: commentOf(github, values).issue } : values);
const onThread = (level) => (github, values) => [
  threadOf(github, values).pull_request ? 'pull-requests' : 'issues',
  level,
];
const since = (values) => (post) => !values.since || Date.parse(post.updated_at) >= Date.parse(values.since);

function writable(issue, body = 'x') {
  if (issue.locked) throw new Refusal(403, 'Unable to create comment because issue is locked.');
  if (!body || body.length > COMMENT_CHARS) throw new Refusal(422, 'Body is too long (maximum is 65536 characters)');
  return issue;
}

function react(github, values, { content }, login) {
  const reaction = { issue: writable(threadOf(github, values)).number, comment: values.comment_id, content, login };
  const isNew = !github.reactions.some((each) => JSON.stringify(each) === JSON.stringify(reaction));
  if (isNew) github.reactions.push(reaction);
  return [isNew ? 201 : 200, { content, user: github.user(login) }];
}

function fileOf(github, path) {
  if (path in github.files || !github.folder) return github.files[path];
  try {
    return execFileSync('git', ['show', `main:${path}`], { cwd: github.folder, stdio: 'pipe' }).toString();
  } catch {
    return undefined;
  }
}

export const ROUTES = {
  'users/get-authenticated': {
    answer(github, values, body, login) {
      if (login.endsWith('[bot]')) throw new Refusal(403, 'Resource not accessible by integration');
      return [200, github.user(login)];
    },
  },
  'repos/get-collaborator-permission-level': {
    answer(github, { username }) {
      const role = github.roles[username] ?? 'read';
      return [200, { permission: PERMISSION_OF_ROLE[role], role_name: role, user: { login: username } }];
    },
  },
  'repos/get-content': {
    needs: () => ['contents', 'read'],
    answer(github, { path }) {
      const text = fileOf(github, path);
      found(text !== undefined);
      const content = Buffer.from(text).toString('base64').replace(/.{60}/g, '$&\n');
      return [200, { type: 'file', encoding: 'base64', path, content }];
    },
  },
  'repos/create-commit-status': {
    needs: () => ['statuses', 'write'],
    answer(github, { sha }, body) {
      if (body.description?.length > DESCRIPTION_CHARS) throw new Refusal(422, 'Description is too long');
      github.statuses.push({ sha, ...body });
      return [201, body];
    },
  },
  'pulls/get': {
    needs: () => ['pull-requests', 'read'],
    answer: (github, values) => [200, found(github.pulls[values.pull_number])],
  },
  'issues/get': { needs: onThread('read'), answer: (github, values) => [200, issueOf(github, values)] },
  'issues/list-for-repo': {
    needs: () => ['issues', 'read'],
    list: (github, { state = 'open', labels, creator, ...values }) =>
      github.issues
        .filter((issue) => ['all', issue.state].includes(state) && (!creator || issue.user.login === creator))
        .filter(
          (issue) => !labels || labels.split(',').every((name) => issue.labels.some((each) => each.name === name)),
        )
        .filter(since(values))
        .reverse(),
  },
  'issues/add-labels': {
    needs: onThread('write'),
    answer(github, values, { labels }) {
      const issue = issueOf(github, values);
      issue.labels = [...new Set([...issue.labels.map(({ name }) => name), ...labels])].map((name) => ({ name }));
      return [200, issue.labels];
    },
  },
  'issues/remove-label': {
    needs: onThread('write'),
    answer(github, values) {
      const issue = issueOf(github, values);
      found(issue.labels.some(({ name }) => name === values.name));
      issue.labels = issue.labels.filter(({ name }) => name !== values.name);
      return [200, issue.labels];
    },
  },
  'issues/list-comments': {
    needs: onThread('read'),
    list: (github, values) =>
      github.comments.filter(({ issue }) => issue === values.issue_number).filter(since(values)),
  },
  'issues/list-comments-for-repo': {
    needs: () => ['issues', 'read'],
    list(github, values) {
      const key = values.sort === 'updated' ? 'updated_at' : 'created_at';
      const sorted = github.comments.filter(since(values)).sort((a, b) => a[key].localeCompare(b[key]));
      return values.direction === 'desc' ? sorted.reverse() : sorted;
    },
  },
  'issues/get-comment': { needs: onThread('read'), answer: (github, values) => [200, commentOf(github, values)] },
  'issues/create-comment': {
    needs: onThread('write'),
    answer: (github, values, { body }, by) => [
      201,
      github.comment(writable(issueOf(github, values), body), body, { by }),
    ],
  },
  'issues/update-comment': {
    needs: onThread('write'),
    answer(github, values, { body }) {
      writable(threadOf(github, values), body);
      return [200, github.edit(commentOf(github, values), body)];
    },
  },
  'reactions/create-for-issue': { needs: onThread('write'), answer: react },
  'reactions/create-for-issue-comment': { needs: onThread('write'), answer: react },
};
