import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inScratch, ours, ratio, sideBySide, timedWithPeak } from './measure.mjs';

const EXAMPLES = 100;
const BARE = 'bwrap --unshare-all --ro-bind / / --proc /proc --dev /dev bash -c "echo $i"';

function page(count) {
  const example = (_, index) => `\`\`\`bash\necho ${index}\n\`\`\`\n\n\`\`\`output\n${index}\n\`\`\`\n\n`;
  return Array.from({ length: count }, example).join('');
}

export default function () {
  return inScratch(async (folder) => {
    const testOf = (count) => {
      writeFileSync(join(folder, `${count}.md`), page(count));
      return ours('test', `${count}.md`, '--jobs', '1', '--yes');
    };
    const loop = ['bash', '-ec', `for i in $(seq ${EXAMPLES}); do ${BARE}; done`];
    const ms = await sideBySide({ loop, test: testOf(EXAMPLES) }, 3, { cwd: folder });
    const tenfold = await timedWithPeak(testOf(10 * EXAMPLES), { cwd: folder });
    return [
      ratio(`${EXAMPLES} shell examples, against a loop of bare bubblewrap`, ms.test, ms.loop),
      ratio('ten times the examples', tenfold.ms, ms.test),
      {
        figure: `peak memory for ${10 * EXAMPLES} examples`,
        value: tenfold.peakMegabytes,
        unit: 'MB',
        note: 'our process',
      },
    ];
  });
}
