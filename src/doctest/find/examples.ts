import type { Language } from '../../languages/types';
import { unknownLanguage } from '../../read/language';
import { quoted } from '../../receipt/error';
import { isWorkspacePath } from '../../receipt/path';
import type { SourceFile } from '../../receipt/schema/request';
import { asserts, claimsIn, statesResult } from './claims';
import { namesAbove } from './names-above';
import { type Cell, isPlain, readCells, type Warn } from './cells';
import { DEFAULT_GROUP } from './formats/block';
import { isLabelledInput, isLabelledOutput } from './labels';
import { flagsAmong, type Marker, withOptions } from './markers';
import { filesFor } from './named-files';
import { shownInBlock, shownInTranscript, toStatement } from './shown';
import type { CommentClaim, Example, Page } from '../types';

type Languages = readonly Language[];

/** One run of a block: the input that it is given, and the block that shows what it prints. */
interface Case {
  input?: Cell;
  output?: Cell;
}

/** A page's examples, skipped ones included, and how many of its blocks are no part of one. */
export function findExamples(page: Page, languages: Languages, warn: Warn): { examples: Example[]; others: number } {
  const { cells, pageMarkers } = readCells(page, languages, warn);
  const hasSession = cells.some((cell) => isPythonSession(cell) && (showsOutput(cell) || cell.markers.has('run')));
  const [examples, named]: [Example[], SourceFile[]] = [[], []];
  const used = new Set<Cell>();
  const setups: [Example, string[]][] = [];
  let namedInUse = 0;

  cells.forEach((cell, index) => {
    if (used.has(cell) || cell.markers.has('stdin')) return;
    if (cell.markers.has('output')) return warn(cell.block.line, 'This output follows no code, so it is not checked.');
    if (cell.file && isWorkspacePath(cell.file) && !cell.transcript && !cell.markers.has('skip')) {
      named.push({ path: cell.file, text: cell.block.text });
    }
    const cases = showsOutput(cell) ? [] : casesAfter(cells, index);
    const isExample =
      cases.some(({ output }) => output) ||
      showsOutput(cell) ||
      (isPythonSession(cell) && (hasSession || cell.block.groups !== undefined)) ||
      isMarkedToRun(cell, pageMarkers);
    const isInferred = !isExample && makesClaims(cell);
    if (!isExample && !isInferred) return;

    const [near, count] = [namedInUse, named.length];
    const extensions = languages.find(({ name }) => name === cell.language)?.extensions ?? [];
    const files = page.module?.files ?? (() => filesFor(named.slice(0, count), near, cell.block.text, extensions));
    if (isExample) namedInUse = count;
    const above = cells[index - 1];
    const inputAbove = above?.markers.has('stdin') && !used.has(above) ? above : undefined;
    const runs: Case[] = cases.length > 0 ? cases : [{}];
    for (const [number, { input = inputAbove, output }] of runs.entries()) {
      for (const part of [cell, input, output]) if (part) used.add(part);
      const markers = new Set([...pageMarkers, ...cell.markers, ...(output?.markers ?? [])]);
      const { line } = (number > 0 && input ? input : cell).block;
      const flags = flagsOf(page, cell, markers, output);
      const example: Example = {
        ...toExample(cell, { input, output }, flags, languages),
        above: () => namesAbove(cells, cell),
        imports: [],
        repairs: [],
        isInferred: isInferred || undefined,
        claims: markers.has('fails') ? [] : claimsOf(cell).filter(({ marked }) => marked || !output),
        setup: isForSphinx(cell) ? page.options?.sphinx?.setup : undefined,
        page,
        line,
        markers,
        files,
      };
      if (cell.block.directive === 'testsetup') setups.push([example, cell.block.groups ?? []]);
      else examples.push(example);
    }
  });

  const given = new Set(named.slice(0, namedInUse).map(({ path }) => path));
  const others = cells.filter((cell) => !used.has(cell) && !given.has(cell.file ?? '')).length;
  return { examples: [...inEachGroup(setups, examples), ...examples], others };
}

/** Sphinx runs a setup first, wherever it stands, and once for each of its groups. */
function inEachGroup(setups: [Example, string[]][], examples: Example[]): Example[] {
  const all = [...new Set(examples.flatMap(({ group }) => group ?? []))];
  return setups.flatMap(([setup, groups]) =>
    (groups.includes('*') && all.length > 0 ? all : groups).map((group, index) =>
      index === 0 ? { ...setup, group } : { ...setup, group, replayed: true as const },
    ),
  );
}

function flagsOf({ options }: Page, cell: Cell, markers: ReadonlySet<Marker>, output?: Cell): string[] {
  const { block } = cell;
  const sphinxFlags = options?.sphinx?.flags ?? (block.options === undefined ? [] : ['ELLIPSIS']);
  const flags = [
    ...(isPythonSession(cell) ? (options?.pytestFlags ?? []) : []),
    ...(isForSphinx(cell) ? sphinxFlags : []),
    ...flagsAmong(markers),
  ];
  return withOptions(flags, (output ?? cell).block.options);
}

/** A setup block in a comment is there for the page's other examples, so it joins its `>>>` blocks. */
function groupOf(cell: Cell): string | undefined {
  const { block, language } = cell;
  if (language !== 'python') return undefined;
  const named = block.groups?.[0]?.replace('*', DEFAULT_GROUP);
  return named ?? (isPythonSession(cell) || block.isHidden ? DEFAULT_GROUP : undefined);
}

function isForSphinx({ block }: Cell): boolean {
  return block.groups !== undefined && block.docstring === undefined;
}

function claimsOf({ block, language, transcript }: Cell): CommentClaim[] {
  return language === undefined || transcript ? [] : claimsIn(block, language);
}

function makesClaims(cell: Cell): boolean {
  const { block, language = '', transcript } = cell;
  return !transcript && (claimsOf(cell).some(statesResult) || asserts(block.text, language));
}

function isPythonSession({ transcript }: Cell): boolean {
  return transcript?.language === 'python';
}

function showsOutput({ transcript }: Cell): boolean {
  return transcript?.statements.some(({ output }) => output !== '') ?? false;
}

function isMarkedToRun({ markers, language, file, fault }: Cell, pageMarkers: Marker[]): boolean {
  if (fault !== undefined || markers.has('run') || markers.has('fails') || markers.has('continue')) return true;
  return language !== undefined && (markers.has('skip') || (pageMarkers.includes('run') && file === undefined));
}

/** The inputs and outputs that follow a block. Each further pair of them is one more case. */
function casesAfter(cells: Cell[], index: number): Case[] {
  const code = cells[index];
  // A label is only a hint, so it counts only under code that can run, and in that code's own section.
  const isHinted = (cell: Cell, isLabelled: typeof isLabelledOutput): boolean =>
    code?.language !== undefined &&
    isPlain(cell) &&
    cell.file === undefined &&
    isLabelled(cell.block) &&
    [code.block.heading, cell.block.label].includes(cell.block.heading);
  const cases: Case[] = [];
  for (let at = index + 1; ; at++) {
    const next = cells[at];
    const input = next && (next.markers.has('stdin') || isHinted(next, isLabelledInput)) ? next : undefined;
    const after = input ? cells[++at] : next;
    const output = after && (after.markers.has('output') || isHinted(after, isLabelledOutput)) ? after : undefined;
    if (cases.length > 0 && !(input && output)) return cases;
    if (!output) return input?.markers.has('stdin') ? [{ input }] : [];
    cases.push({ input, output });
  }
}

function toExample(
  cell: Cell,
  { input, output }: Case,
  flags: string[],
  languages: Languages,
): Pick<
  Example,
  'language' | 'code' | 'statements' | 'flags' | 'group' | 'docstring' | 'file' | 'stdin' | 'shown' | 'fault'
> {
  const { block, transcript, markers } = cell;
  // A session with no output, marked to run, promises only that it works.
  const promisesOutput = showsOutput(cell) || (isPythonSession(cell) && !markers.has('run') && !markers.has('fails'));
  const inline = transcript && promisesOutput ? shownInTranscript(block, transcript) : [];
  return {
    language: cell.language ?? cell.tag,
    code: block.text,
    statements: transcript?.statements.map((statement) => toStatement(block, statement, flags)),
    flags,
    group: groupOf(cell),
    docstring: block.docstring,
    file: transcript ? undefined : cell.file,
    stdin: input?.block.text ?? '',
    shown: output ? [shownInBlock(output.block)] : inline,
    fault: cell.fault ?? input?.fault ?? output?.fault ?? faultOf(cell, languages),
  };
}

function faultOf({ language, tag, file }: Cell, languages: Languages): string | undefined {
  if (file !== undefined && !isWorkspacePath(file)) {
    return `${quoted(file)} is not a path inside the workspace. Give a relative path with no \`..\` in it.`;
  }
  if (language !== undefined) return undefined;
  if (tag === '') return 'The block names no language. Put one after its opening fence, such as `python`.';
  return `${unknownLanguage(tag, languages).message} To leave the block out, mark it \`skip\`.`;
}
