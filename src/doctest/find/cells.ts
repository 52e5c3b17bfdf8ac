import type { Language } from '../../languages/types';
import { parseInfo } from '../../read/markdown/info';
import { languageNamed, languageOfFile } from '../../read/language';
import { parseTranscript, type Transcript } from '../../read/transcripts/transcript';
import type { Page } from '../types';
import type { PageBlock } from './formats/block';
import { withOutputsAtCode } from './formats/directives';
import { readBlocks } from './formats/formats';
import { isMarker, type Marker, markersIn, misspelling, readComment, unknownMarker } from './markers';

/** A block, with all that its info string and the comments above it say. */
export interface Cell {
  block: PageBlock;
  /** The first word of its info string, unless that is a marker. */
  tag: string;
  language?: string;
  file?: string;
  markers: Set<Marker>;
  transcript?: Transcript;
  fault?: string;
}

export type Warn = (line: number, message: string) => void;

const PLAIN_TAGS = ['', 'text', 'txt', 'plain', 'plaintext', 'none', 'nohighlight', 'stdout', 'console', 'terminal'];
const SESSION_TAG = /^(?:(?:ba|z)?sh|shell)-?session$|^(?:pycon|ipython3?|doctest|irb|(?:python|node|js)-repl)$/;
const SHELLS = ['bash', 'sh'];

export function isPlain({ tag, transcript }: Cell): boolean {
  return PLAIN_TAGS.includes(tag) && !transcript;
}

/** A page's blocks, and the markers that it sets for all of them. */
export function readCells(
  page: Page,
  languages: readonly Language[],
  warn: Warn,
): { cells: Cell[]; pageMarkers: Marker[] } {
  const { blocks, comments } = readBlocks(page);
  const cells = withoutCommentedOut(withOutputsAtCode(blocks).map((block) => toCell(block, languages, warn)));
  const pageMarkers = new Set<Marker>();
  let next = 0;
  for (const { line, text: comment } of comments) {
    while ((blocks[next]?.line ?? Infinity) < line) next++;
    const said = readComment(comment);
    if (!said?.named || (!said.wholeFile && blocks[next]?.comments.includes(comment))) continue;
    const { words } = parseInfo(said.info);
    if (said.wholeFile || line === 1) {
      for (const marker of markersIn(words)) pageMarkers.add(marker);
      for (const word of words) if (!isMarker(word)) warn(line, unknownMarker(word));
    } else {
      warn(line, 'No block directly follows this comment. For the whole file, write `echo-sandbox-file:` in it.');
    }
  }
  return { cells, pageMarkers: [...pageMarkers] };
}

/** Of the blocks in comments, those count that are marked to run or to be a file, with their input and output. */
function withoutCommentedOut(cells: Cell[]): Cell[] {
  let followsCode = false;
  return cells.filter(({ block, markers, file }) => {
    const isData = markers.has('output') || markers.has('stdin');
    const isMarked = markers.has('run') || markers.has('continue') || markers.has('fails') || file !== undefined;
    if (!isData) followsCode = isMarked && block.isHidden === true;
    return !block.isHidden || followsCode;
  });
}

function toCell(block: PageBlock, languages: readonly Language[], warn: Warn): Cell {
  const info = parseInfo(block.info);
  const comments = block.comments.flatMap((comment) => {
    const said = readComment(comment);
    return said && !said.wholeFile ? parseInfo(said.info) : [];
  });
  const tag = isMarker(info.tag) ? '' : info.tag;
  const file = comments.findLast((comment) => comment.file !== undefined)?.file ?? info.file;
  const row = tag === '' && file ? languageOfFile(file, block.text, languages) : languageNamed(tag, languages);
  for (const word of info.words.slice(row ? 1 : 0)) {
    const warning = misspelling(word);
    if (warning) warn(block.line, warning);
  }
  const said = comments.flatMap(({ words }) => words);
  const unknown = said.find((word) => !isMarker(word));
  const markers = new Set(markersIn([...info.words, ...said]));
  const isData = markers.has('output') || markers.has('stdin');
  const session = isData ? undefined : transcriptIn(block, tag, row?.name);
  const transcript = languages.some(({ name, driver }) => driver && name === session?.language) ? session : undefined;
  const language = transcript?.language ?? row?.name;
  return { block, tag, language, file, markers, transcript, fault: unknown && unknownMarker(unknown) };
}

/** A page is read more strictly than a bug report, since a block taken for a session would fail someone's check. */
function transcriptIn({ text }: PageBlock, tag: string, language: string | undefined): Transcript | undefined {
  const isTerminal = PLAIN_TAGS.includes(tag) || SESSION_TAG.test(tag) || SHELLS.includes(language ?? '');
  const transcript = isTerminal || language ? parseTranscript(text, language) : undefined;
  if (!transcript) return undefined;
  const above = transcript.preamble.filter((line) => !/^\s*(?:#|\/\/|$)/.test(line));
  // A bare `>` also starts quoted text, a redirection and the log of an npm script.
  const isBare = /^\s*>(?!>>)/.test(text.split('\n')[transcript.preamble.length] ?? '');
  if (isBare) {
    const isNamed = transcript.language === language || SESSION_TAG.test(tag);
    return isNamed && transcript.language !== 'bash' && above.length === 0 ? transcript : undefined;
  }
  if (above.length === 0) return isTerminal || transcript.language === language ? transcript : undefined;
  // Anything else above the first prompt is a program that quotes a session, as a docstring does.
  return transcript.language === 'python' && /^(?:\$ |Python \d)/.test(above[0] ?? '') ? transcript : undefined;
}
