import { onTestFinished } from 'vitest';
import { WATCH_LABEL } from '../../src/github/issues';
import { readMarker } from '../../src/receipt/marker';
import { renderReply } from '../../src/render/reply/reply';
import { BOT, READ, startGitHub } from '../support/github';
import { runAction } from '../support/github-step';
import { receiptOf, runOf, withRequest } from '../support/receipts';
import { makeRepo } from '../support/repos';

const RECHECK = { mode: 'recheck' };

/** A commit after which the project's one command, `calc`, is this script. */
export function calc(name, script, more = {}) {
  return { name, ...more, files: { 'bin/calc': `#!/bin/sh\n${script}\n`, ...more.files } };
}

/** A fake GitHub that serves these commits. Its default branch starts at the first, and `moveTo` moves it. */
export async function repository(commits, settings = 'project: {}\n', secrets = {}) {
  const repo = makeRepo(commits);
  repo.git('branch', 'everything');
  const github = await startGitHub({ folder: repo.folder, settings });
  onTestFinished(() => github.close());
  const moveTo = (name) => repo.git('update-ref', 'refs/heads/main', repo.sha[name]);
  moveTo(commits[0].name);

  /** Answers a real command, on a new issue. */
  async function report(code, { options = '--watch', after = '' } = {}) {
    const issue = github.issue('It is wrong.');
    const command = github.comment(issue, `/run ${options}\n\`\`\`sh run\n${code}\n\`\`\`\n${after}`);
    await runAction(github, github.eventFor(command), { secrets });
    return issue;
  }

  /** A watched issue with a reply as `report` would leave it at the first commit, at none of the cost. */
  function seed(
    code,
    stdout,
    { issue = github.issue('', { labels: [WATCH_LABEL] }), watch = true, exitCode = 0 } = {},
  ) {
    const commit = repo.shas[0];
    const request = {
      files: [{ path: 'main.sh', text: `${code}\n` }],
      steps: [{ language: 'sh', file: 'main.sh', args: [], stdin: '', line: 2 }],
      variants: [{ commit }],
    };
    const runs = [runOf({ stdout, commit, exitCode, status: exitCode ? 'failed' : 'ok' })];
    const source = { repository: github.repository.full_name, issue: issue.number, updatedAt: github.tick() };
    github.comment(issue, renderReply(receiptOf({ request, runs, source, watch: watch || undefined }), {}), {
      by: BOT,
    });
    return issue;
  }

  /** Another watched issue, with a copy of an issue's reply. */
  function copy(of, { request = {}, by = BOT, source = {} } = {}) {
    const issue = github.issue('', { labels: [WATCH_LABEL] });
    const receipt = withRequest(readMarker(github.replies(of)[0].body).receipt(), request);
    const body = renderReply({ ...receipt, source: { ...receipt.source, issue: issue.number, ...source } }, {});
    github.comment(issue, body, { by });
    return issue;
  }

  function pullEvent(body, head, { base = commits[0].name, ...options } = {}) {
    return github.pullEvent(github.pull(body, { base: repo.sha[base], head: repo.sha[head], ...options }));
  }

  return {
    github,
    sha: repo.sha,
    moveTo,
    report,
    seed,
    copy,
    pullEvent,
    recheck: (inputs) => runAction(github, github.event('schedule'), { inputs: { ...RECHECK, ...inputs } }),
    check: (...pull) => runAction(github, pullEvent(...pull), { inputs: RECHECK, permissions: READ, secrets }),
    announcements: (issue) => github.replies(issue).filter(({ body }) => body.includes('**Recheck:**')),
  };
}

export function writesIn({ requests }) {
  return requests.filter((operation) => !/\/(get|list)/.test(operation));
}
