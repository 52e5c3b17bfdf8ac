import type { Request } from '../../receipt/schema/request';
import type { Output, Run } from '../../receipt/schema/run';
import { size } from '../format/amounts';
import { type Block, code, fold, identifier, joined, line, link, listing, paragraph, say } from '../format/document';
import { statusTitle } from './status';
import { GAP, shortened } from '../format/text';
import type { View } from '../view';

/** Past this size a reply may not show all of an output, so it says how much there is. */
const LONG_BYTES = 4_000;
const MAX_CASES = 10;
const INPUT_CHARS = 40;

/** All that the receipt holds of an output. */
export function outputText({ text, head = '', tail = '', bytes }: Output): string {
  if (text !== undefined) return text;
  // A byte that is not UTF-8 was decoded to a character of three bytes.
  const keptBytes = Buffer.byteLength((head + tail).replaceAll('\ufffd', '?'));
  return keptBytes >= bytes ? head + tail : `${head.replace(/\n$/, '')}\n${GAP}\n${tail}`;
}

/** What a run printed. After a failure stderr is the news; otherwise it is folded. */
export function printed(run: Run, request: Request): Block[] {
  if (run.status === 'setup-failed') return [];
  const stdout = cases(run, request) ?? (run.stdout.bytes > 0 ? [listing(outputText(run.stdout))] : []);
  if (run.stderr.bytes === 0) return stdout.length > 0 ? stdout : [say`It printed nothing.`];
  const stderr = listing(outputText(run.stderr));
  const isNews = run.status !== 'ok' || stdout.length === 0;
  return [...stdout, ...(isNews ? [say`stderr:`, stderr] : fold('stderr', [stderr]))];
}

/** One program with several inputs: what each case printed, apart. */
function cases({ stdout, steps: results }: Run, { steps }: Request): Block[] | undefined {
  const areCases = steps.length > 1 && steps.every(({ file, stdin }) => stdin && file === steps[0]?.file);
  if (!areCases || steps.length > MAX_CASES || results.length < 2 || stdout.text === undefined) return undefined;
  const bytes = Buffer.from(stdout.text);
  let end = 0;
  const texts = results.map(({ stdoutBytes }) => bytes.subarray(end, (end += stdoutBytes)).toString());
  // What is shown must be what was hashed.
  if (texts.join('') !== stdout.text) return undefined;
  return results.flatMap((result, index) => {
    const input = code(shortened(steps[index]?.stdin.trim() ?? '', INPUT_CHARS));
    const title = say`Case ${index + 1}, with ${input}: ${statusTitle({ ...result, signal: null })}`;
    return texts[index] ? [title, listing(texts[index])] : [title];
  });
}

export function hashLine(run: Run, view: View): Block[] {
  if (run.status === 'setup-failed') return [];
  const { sha256, bytes, text } = run.stdout;
  const cut = text === undefined || (view.surface === 'github' && bytes > LONG_BYTES);
  const whole = view.artifactUrl && link('the whole output', view.artifactUrl);
  const parts = [line`stdout sha256 ${identifier(sha256)}`, cut && size(bytes), cut && whole];
  return [paragraph(joined(parts, ' · '))];
}
