// The action against the fake GitHub on loopback, so neither the network nor the upload of the artifact is timed.
import { startGitHub } from '../test/support/github';
import { runAction } from '../test/support/github-step';
import { DIST, median, NODE, ratio, timed } from './measure.mjs';

const ROUNDS = 5;
/** Puts the measured build's action in the place of this checkout's, and of the flag that tests give Node. */
const under = ['sh', '-c', 'node=$1; shift 3; exec "$node" "$0" "$@"', `${DIST}/action.js`];
const COMMAND = '/run\n```python\nprint(6 * 7)\n```\n';

export default async function () {
  const github = await startGitHub();
  const times = { node: [], reply: [], silence: [] };
  let requests;
  try {
    // The first round compiles the fake's schemas, and is not counted.
    for (let round = 0; round <= ROUNDS; round++) {
      const say = (body) => github.eventFor(github.comment(github.issue(), body));
      const event = say(COMMAND);
      const run = await timedStep(github, event);
      const posted = github.requests.findLast(({ operation }) => operation === 'issues/create-comment');
      const silence = await timedStep(github, say('Thanks!'));
      if (round === 0) {
        const witness = await runAction(github, event, {
          under,
          inputs: { mode: 'witness', handoff: run.outputs.handoff },
        });
        if (witness.outputs.verdict !== 'confirmed') throw new Error(run.log + witness.log);
        requests = run.requests.length + witness.requests.length;
        continue;
      }
      if (run.outputs.status !== 'ok') throw new Error(run.log);
      times.reply.push(posted.at - run.start);
      times.silence.push(silence.end - silence.start);
      times.node.push((await timed(NODE)).ms);
    }
  } finally {
    await github.close();
  }
  return [
    ratio('The action, from step start to posted reply, against `node -e 1`', median(times.reply), median(times.node)),
    ratio('The action on an ordinary comment, against `node -e 1`', median(times.silence), median(times.node)),
    { figure: 'API requests for a plain `/run`', value: requests, unit: 'requests', note: 'over both jobs' },
  ];
}

async function timedStep(github, event) {
  let start;
  const result = await runAction(github, event, { under, onStart: () => (start ??= Date.now()) });
  return { ...result, start, end: Date.now() };
}
