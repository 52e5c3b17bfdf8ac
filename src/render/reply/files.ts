import type { Run } from '../../receipt/schema/run';
import { counted, size } from '../format/amounts';
import { type Block, code, fold, identifier, line, link, list, listing, say, table } from '../format/document';
import type { View } from '../view';

const OPEN_FILES = 5;
const SHOWN_TEXTS = 10;

/** The files that a run made or changed. */
export function producedFiles({ files, filesOmitted = 0, skipped = [] }: Run, view: View): Block[] {
  const notCopied = fold(
    `${counted(skipped.length, 'file')} not copied out`,
    list(skipped.map(({ path, reason }) => line`${code(path)}: ${reason}`)),
  );
  const total = files.length + filesOmitted;
  if (total === 0) return notCopied;
  const rows = files.map(({ path, bytes, sha256 }) => [code(path), size(bytes), identifier(sha256)]);
  const hashes = [
    ...(rows.length > 0 ? [table(['File', 'Size', 'sha256'], rows)] : []),
    ...(filesOmitted > 0 ? [say`The receipt has no room to list ${filesOmitted} of them.`] : []),
  ];
  const where = view.artifactUrl ? line`, kept in ${link('the artifact', view.artifactUrl)}` : '';
  const made = say`It made ${counted(total, 'file')}${where}.`;
  if (view.surface === 'terminal') return [made, ...hashes, ...notCopied];
  const texts = files.flatMap(({ path, text }) => (text ? fold(code(path), [listing(text)]) : []));
  return [
    made,
    ...(total > OPEN_FILES ? fold('Their names and hashes', hashes) : hashes),
    ...texts.slice(0, SHOWN_TEXTS),
    ...notCopied,
  ];
}
