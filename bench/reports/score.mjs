// `npm run reports -- FILE` counts the blocks that the reader chooses, by their labels.
import { basename } from 'node:path';
import { parseBlocks } from '../../src/read/markdown/blocks';
import { parseInfo } from '../../src/read/markdown/info';
import { languageNamed } from '../../src/read/language';
import { labelled, readingOf, withoutRepository } from './corpus.mjs';

const runs = ({ part }) => part === 'program' || part === 'transcript';

/** A snippet has also run if it was the launch line that we followed, or a file that a shell step starts. */
function ours(report) {
  const { blocks, steps, files } = readingOf(report);
  const scripts = steps.filter(({ language }) => language.endsWith('sh'));
  const words = scripts.flatMap(({ file }) => files.find(({ path }) => path === file).text.split(/[^\w.-]+/));
  const isUsed = ({ reason, part, file = '' }) =>
    (reason === 'the launch line' && steps.length > 0) || (part === 'file' && file && words.includes(basename(file)));
  return blocks
    .map(
      (block, index) =>
        ((runs(block) || (report.labels[index] === 'R' && isUsed(block))) && report.labels[index]) || '',
    )
    .join('');
}

function firstFence({ body, labels, options }, mustBeTagged) {
  const fits = ({ fence, info }) => fence && (!mustBeTagged || languageNamed(parseInfo(info).tag, options.languages));
  return (
    labels[
      parseBlocks(body)
        .filter(({ quoted }) => !quoted)
        .findIndex(fits)
    ] ?? ''
  );
}

const READERS = {
  'echo-sandbox': ours,
  'the same, not knowing the repository': (report) => ours(withoutRepository(report)),
  'the first tagged fence': (report) => firstFence(report, true),
  'the first fence': (report) => firstFence(report, false),
};

export default function score(file) {
  const reports = labelled(file);
  const withSnippet = reports.filter(({ labels }) => labels.includes('R')).length;
  console.log(`${reports.length} reports, ${withSnippet} with a runnable snippet\n`);
  console.log(
    '| reader | ran the snippet | and only programs | no code, or an excerpt | another fragment | an incomplete reproduction | any of the three |',
  );
  console.log('|---|---|---|---|---|---|---|');
  for (const [name, read] of Object.entries(READERS)) {
    const ran = reports.map(read);
    const share = (pattern, of) => {
      const count = ran.filter((letters) => pattern.test(letters)).length;
      return `${count} (${((100 * count) / of).toFixed(1)}%)`;
    };
    const cells = [
      share(/R/, withSnippet),
      share(/^[RP]*R[RP]*$/, withSnippet),
      ...[/[NE]/, /F/, /I/, /[NEFI]/].map((letters) => share(letters, reports.length)),
    ];
    console.log(`| ${name} | ${cells.join(' | ')} |`);
  }
}
