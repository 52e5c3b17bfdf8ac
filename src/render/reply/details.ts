import type { Receipt } from '../../receipt/schema/receipt';
import {
  type Block,
  code,
  fold,
  identifier,
  joined,
  type Line,
  line,
  link,
  listing,
  say,
  series,
} from '../format/document';
import { describeRequest, packageNames, shellWords } from '../request';
import { fullCommit, type View } from '../view';

export function details(receipt: Receipt, view: View): Block[] {
  const request = describeRequest(receipt.request, receipt.reading, view, circumstances(receipt, view));
  return fold('What ran, under which limits, and how to reproduce it', [...request, ...reproduce(receipt, view)]);
}

/** What `--with` resolved to, each set once. */
export function installed({ runs }: Receipt): Line[] {
  const sets = new Map(runs.flatMap(({ packages }) => (packages ? [[JSON.stringify(packages), packages]] : [])));
  return [...sets.values()].map((packages) => line`Installed: ${packageNames(packages)}`);
}

function circumstances(receipt: Receipt, view: View): Line[] {
  const { runs, machine, source, requestSha256 } = receipt;
  const reached = [...new Set(runs.flatMap((run) => run.network?.reached ?? []))];
  const tree = source?.clean === undefined ? '' : source.clean ? ', clean' : ', with changes';
  const pages = [
    view.runUrl && link('The workflow run', view.runUrl),
    view.artifactUrl && link('Whole outputs and files', view.artifactUrl),
  ];
  return [
    ...installed(receipt),
    reached.length > 0 && line`Reached: ${series(reached.map(code))}`,
    ...runs.map(({ tape }) => tape && line`Tape sha256 ${identifier(tape.sha256)}`),
    source?.commit !== undefined && line`Checkout: ${fullCommit(source.commit, view)}${tree}`,
    line`Machine: ${machine.system}, ${machine.architecture}`,
    line`Protections: ${machine.protections.join(', ') || 'none'}`,
    line`Request sha256 ${identifier(requestSha256)}`,
    pages.some(Boolean) && joined(pages, ' · '),
  ].filter((item) => !!item);
}

function reproduce({ request, runs }: Receipt, { action, commandUrl }: View): Block[] {
  const program = action ? ['npx', '--yes', `github:${action.repository}#${action.ref}`] : ['echo-sandbox'];
  // A reply holds only the hash of a tape, so the recorded answers have to come from the artifact.
  const url = runs.some((run) => run.tape) ? undefined : commandUrl;
  const words = [...program, 'verify', url ?? 'receipt.json', ...(request.network ? ['--net'] : [])];
  const from = url ? '' : line`, with ${code('receipt.json')} from the artifact`;
  // A receipt opens no host, so only the repository's own settings can give setup its network.
  const needsClone = request.project && (!url || request.project.network.length > 0);
  const where = needsClone ? 'in a clone of this repository, on Linux' : 'on any Linux machine';
  return [say`Reproduce it ${where}${from}:`, listing(shellWords(words), 'sh')];
}
