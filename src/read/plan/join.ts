// Reporters show a class in one block and its use in the next. Only Python's blocks share their names by themselves.
import type { LanguageName } from '../../languages/types';
import { readLabel } from '../content/labels';
import { classifyLines, clip } from '../content/lines';
import { namesIn } from '../content/scope';
import { imports, onlyDefines, outermost, PRINT } from '../content/shape';
import { SIGNS } from '../content/signs';
import { bareText, tokensOf } from '../content/tokens';
import { type Finding, leaveOut, runs } from '../judge/finding';
import { languageNamed } from '../language';

const JOINED = ['javascript', 'typescript', 'ruby', 'php', 'lua', 'perl', 'rust', 'java'];
const DEFINES = /^(?:[a-z]+ ){0,3}?(?:class|function|def|sub|fn|struct|enum|trait|module|interface|record) (\w+)/;
const ASSIGNS = /^(?:(?:const|let|var|local|my) )?([$\w]+) = /;
/** These speak for a whole file, from its start. */
const DIRECTIVE = /^(?:["']use strict|#!|# frozen_string|(?:<\?php )?(?:declare ?\(|namespace ))/m;
/** After these, a name may be the library's. */
const TAKES_ALL = /^(?:import java[\w.]*\*|use [\w:]+\*);/m;
/** One block can be put above many, so what that adds is bounded. */
const [MAX_JOINED, PIECE_CHARS, ADDED_CHARS] = [8, 16 * 1024, 64 * 1024];

interface Piece {
  finding: Finding;
  /** What it makes at the margin. */
  names: Set<string>;
  imports: boolean;
  /** It only defines and assigns, so that it would show nothing by itself. */
  isQuiet: boolean;
  loose: string[];
}

/** Gives each program the quiet blocks above it that make the names which it lacks. */
export function joinDefinitions(findings: Finding[]): void {
  const programs = findings
    .filter(({ part, path, language = '' }) => part === 'program' && path === undefined && JOINED.includes(language))
    .filter((finding) => !isSuggestion(finding));
  let waiting: Piece[] = [];
  let added = 0;
  for (const piece of programs.length > 1 ? programs.map(pieceOf) : []) {
    // A later version of a definition takes the place of the earlier one.
    waiting = waiting.filter((other) => ![...other.names].some((name) => piece.names.has(name)));
    if (piece.isQuiet) waiting = [...waiting, piece].slice(-MAX_JOINED);
    else if (added < ADDED_CHARS) {
      const needed = neededBy(piece, waiting);
      added += needed.reduce((sum, { text }) => sum + text.length, 0);
      putAbove(piece.finding, needed);
    }
  }
}

/** Once it is known which blocks run, those that were joined to one no longer run by themselves. */
export function standDownJoined(findings: Finding[], languages: readonly LanguageName[]): void {
  for (const finding of findings.filter(runs).flatMap(({ joined = [] }) => joined)) {
    if (finding.language !== 'java') leaveOut(finding, 'fragment');
    else {
      const name = languageNamed('java', languages)?.fileFor(finding.text);
      const path = name === 'Main.java' ? `Block${finding.number}.java` : name;
      Object.assign(finding, { part: 'file', reason: undefined, path });
    }
  }
}

/** A joined block ran if the one that holds it did. */
export function settleJoined(findings: Finding[]): void {
  for (const { joined = [], file } of findings.filter((finding) => runs(finding) && finding.language !== 'java'))
    for (const finding of joined) Object.assign(finding, { part: 'program', reason: undefined, file });
}

/** A fix or a workaround would take the bug away. */
function isSuggestion({ block, acts }: Finding): boolean {
  const { proposal, excerpt, stance } = readLabel(block);
  return proposal || excerpt || (stance === 'expected' && !acts);
}

function pieceOf(finding: Finding): Piece {
  const { text, language = '', shown } = finding;
  const [lines, bare] = [classifyLines(text), bareText(text, language)];
  const outer = outermost(bare.split('\n').map(clip).filter(Boolean)).filter(
    (line) => !/^(?:[)\]}]|<\?php)/.test(line),
  );
  const made = outer.map((line) => (DEFINES.exec(line) ?? ASSIGNS.exec(line))?.[1]);
  const onlyMakes = !SIGNS[language]?.main && made.every(Boolean) && !outer.some((line) => PRINT.test(line));
  const hasDirective = DIRECTIVE.test(text);
  return {
    finding,
    names: new Set(made.filter((name) => name !== undefined)),
    imports: imports(lines.filter((line) => line.text !== '<?php')),
    isQuiet: !shown && !hasDirective && text.length <= PIECE_CHARS && (onlyDefines(lines, language) || onlyMakes),
    loose: hasDirective || TAKES_ALL.test(bare) ? [] : looseIn(bare, language),
  };
}

/** A Java program may import a class of the report's from its package. */
function looseIn(bare: string, language: string): string[] {
  const own = language === 'java' ? bare.replace(/^import (?!java)/gm, '') : bare;
  return [
    ...namesIn(tokensOf(own), language).loose.keys(),
    ...(own.match(/(?<=^[a-z][\w.]{0,200}\.)[A-Z]\w*(?=;)/gm) ?? []),
  ];
}

/** With what those need in turn. Two sets of imports in one file could clash, but Java's blocks stay apart. */
function neededBy(user: Piece, waiting: Piece[]): Finding[] {
  const { language, settled } = user.finding;
  const needed = [user];
  for (const other of waiting.toReversed()) {
    const clashes = language !== 'java' && other.imports && needed.some((piece) => piece.imports);
    const isUsed = needed.some(({ loose }) => loose.some((name) => other.names.has(name)));
    const isAlike = other.finding.language === language && other.finding.settled === settled;
    if (isAlike && isUsed && !clashes) needed.unshift(other);
  }
  return needed.slice(0, -1).map(({ finding }) => finding);
}

function putAbove(user: Finding, joined: Finding[]): void {
  if (joined.length === 0) return;
  user.joined = joined;
  if (user.language === 'java') return;
  // In JavaScript a line that starts with a bracket would go on with the line above.
  const isScript = user.language?.endsWith('script');
  const texts = [...joined, user].map(({ text }, index) =>
    isScript && index > 0 ? text.replace(/^(?=[([`])/, ';') : text,
  );
  const code = (text: string): string => text.replace(/^<\?php/, '').replace(/\?>\n$/, '\n');
  user.text = user.language === 'php' ? `<?php ${texts.map(code).join('')}` : texts.join('');
}
