import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inScratch, ours, ratio, ROOT, sideBySide, timed, timedWithPeak } from './measure.mjs';

const ISSUES = 10;
const STATEMENT = "format(3600); // expected: '1h', actual: '60m'";
const IMPORT = "const { format } = require('duration');";
const report = (...lines) => `\`\`\`js\n${lines.join('\n')}\n\`\`\`\n`;

/** Repairs and sweeps on the guide's library, with its setup cached. */
export default () =>
  inScratch(async (folder) => {
    const cwd = join(folder, 'duration');
    await timed(['bash', join(ROOT, 'examples/duration/make-history.sh'), cwd]);
    const written = (name, text) => (writeFileSync(join(folder, name), text), join(folder, name));
    const flags = ['--config', written('settings.yml', 'project: {}'), '--yes'];
    const runOf = (name, text) => ours('run', written(name, text), '--no-witness', ...flags);
    const sweepOf = (count) => {
      const issues = Array.from({ length: count }, (_, index) => ({
        number: index + 1,
        body: report(IMPORT, STATEMENT),
      }));
      return ours('triage', written(`${count}.json`, JSON.stringify(issues)), '--no-bisect', '--jobs', '1', ...flags);
    };
    const options = { cwd, env: { ...process.env, ECHO_SANDBOX_SETUP_CACHE: join(folder, 'cache') } };
    const commands = {
      plain: runOf('plain.md', report(IMPORT, STATEMENT)),
      repaired: runOf('repaired.md', report(STATEMENT)),
      byHand: [process.execPath, '-e', "require('./index.js').format(3600)"],
    };
    const ms = await sideBySide(commands, 5, options);
    const [few, many] = [
      await timedWithPeak(sweepOf(ISSUES), options),
      await timedWithPeak(sweepOf(10 * ISSUES), options),
    ];
    const perIssueMs = (many.ms - few.ms) / (9 * ISSUES);
    return [
      ratio('a run that needs an import, against one that has it', ms.repaired, ms.plain),
      ratio('one more issue in a sweep, against `run` of its report', perIssueMs, ms.plain),
      ratio('the same, against its snippet in bare `node`', perIssueMs, ms.byHand),
      ratio('ten times the issues', many.ms, few.ms),
      {
        figure: `peak memory for ${10 * ISSUES} issues`,
        value: many.peakMegabytes,
        unit: 'MB',
        note: `${few.peakMegabytes} MB for a tenth`,
      },
    ];
  });
