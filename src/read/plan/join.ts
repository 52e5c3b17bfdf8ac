// Reporters show a class in one block and its use in the next. Only Python's blocks share their names by themselves.
import { valuesInComments } from '../claims/comments';
import type { Classified } from '../classify/types';
import { classifyLines, clip } from '../content/lines';
import { imports, onlyDefines, outermost, PRINT } from '../content/shape';
import { SIGNS } from '../content/signs';
import { bareText } from '../content/tokens';

const JOINED = ['javascript', 'typescript', 'ruby', 'php', 'lua', 'perl', 'rust', 'java'];
const DEFINES =
  /^(?:[a-z]+ ){0,3}?(?:class|function|def|sub|fn|struct|enum|trait|module|interface|record) (\w+)|^(?:(?:const|let|var|local|my) )?([$\w]+) = /;
/** These speak for a whole file, from its start. */
const DIRECTIVE = /^(?:["']use strict|#!|# frozen_string|(?:<\?php )?(?:declare ?\(|namespace ))/m;
/** One block can be put above many, so what that adds is bounded. */
const [MAX_JOINED, PIECE_CHARS, ADDED_CHARS] = [8, 16 * 1024, 64 * 1024];

interface Piece {
  one: Classified;
  /** For each line at the margin, the name that it defines. */
  defined: (string | undefined)[];
  /** Every other word of its code, but for those that it takes from Java's own library. */
  mentioned: Set<string>;
  outer: string[];
}

/** For each program, the blocks above it that only define things which it mentions. */
export function definitionsFor(running: Classified[]): Map<Classified, Classified[]> {
  const programs = running.filter(
    ({ part, path, language = '', label }) =>
      // A fix or a workaround would take the bug away.
      part === 'program' && path === undefined && JOINED.includes(language) && !label.proposal && !label.wish,
  );
  const joined = new Map<Classified, Classified[]>();
  let waiting: Piece[] = [];
  let added = 0;
  for (const piece of programs.length > 1 ? programs.map(pieceOf) : []) {
    // A later version of a definition takes the place of the earlier one.
    waiting = waiting.filter(({ defined }) => !defined.some((name) => name && piece.defined.includes(name)));
    if (isQuiet(piece)) waiting = [...waiting, piece].slice(-MAX_JOINED);
    else if (added < ADDED_CHARS && !DIRECTIVE.test(piece.one.text)) {
      const needed = neededBy(piece, waiting);
      added += needed.reduce((sum, { text }) => sum + text.length, 0);
      if (needed.length > 0) joined.set(piece.one, needed);
    }
  }
  return joined;
}

/** Tells whether a later one of these blocks mentions a function or a class that a block defines. */
export function isUsedLater(programs: Classified[]): (one: Classified) => boolean {
  const pieces = new Map(programs.length > 1 ? programs.map((one) => [one, pieceOf(one)]) : []);
  const lastMention = new Map<string | undefined, number>();
  for (const { one, mentioned } of pieces.values()) {
    if (!one.label.excerpt && !one.label.proposal) for (const word of mentioned) lastMention.set(word, one.number);
  }
  return (one) => !one.acts && !!pieces.get(one)?.defined.some((name) => (lastMention.get(name) ?? 0) > one.number);
}

/** One file from the definitions and the program beneath them. */
export function joinedText(blocks: Classified[]): string {
  const language = blocks[0]?.language ?? '';
  // In JavaScript a line that starts with a bracket would go on with the line above.
  const texts = blocks.map(({ text }, index) =>
    language.endsWith('script') && index > 0 ? text.replace(/^(?=[([`])/, ';') : text,
  );
  const code = (text: string): string => text.replace(/^<\?php/, '').replace(/\?>\n$/, '\n');
  return language === 'php' ? `<?php ${texts.map(code).join('')}` : texts.join('');
}

function pieceOf(one: Classified): Piece {
  const bare = bareText(one.text, one.language ?? '');
  const outer = outermost(bare.split('\n').map(clip).filter(Boolean)).filter(
    (line) => !/^(?:[)\]}]|<\?php)/.test(line),
  );
  const defined = outer.map((line) => DEFINES.exec(line)?.slice(1).find(Boolean));
  const mentioned = new Set(bare.match(/[$\w]+/g));
  for (const name of [...defined, ...(bare.match(/(?<=^import java[\w.]{0,80}\.)\w+(?=;)/gm) ?? [])])
    mentioned.delete(name ?? '');
  return { one, defined, mentioned, outer };
}

/** It only defines and assigns, so that it would show nothing by itself. */
function isQuiet({ one: { text, language = '', shown }, defined, outer }: Piece): boolean {
  if (shown || text.length > PIECE_CHARS || DIRECTIVE.test(text)) return false;
  const onlyMakes = !SIGNS[language]?.main && defined.every(Boolean) && !outer.some((line) => PRINT.test(line));
  return onlyDefines(classifyLines(text), language) || (onlyMakes && valuesInComments(text, language).length === 0);
}

/** With what those need in turn. Two sets of imports in one file could clash, but Java's blocks stay apart. */
function neededBy(user: Piece, waiting: Piece[]): Classified[] {
  const hasImports = ({ one }: Piece): boolean => imports(classifyLines(one.text.replace(/^<\?php/, '')));
  const needed = [user];
  for (const other of waiting.toReversed()) {
    const isUsed = needed.some(({ mentioned }) => other.defined.some((name) => name && mentioned.has(name)));
    if (!isUsed || other.one.language !== user.one.language) continue;
    if (user.one.language === 'java' || !hasImports(other) || !needed.some(hasImports)) needed.unshift(other);
  }
  return needed.slice(0, -1).map(({ one }) => one);
}
