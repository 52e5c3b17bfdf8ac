import { split } from 'shlex';
import { NoticeError, quoted } from '../receipt/error';
import { nearMiss, parseWords } from '../settings/flags';
import { COMMENT_FLAGS, type Options, parseLanguage, toOptions } from '../settings/options';
import { spansIn, splitComments } from './markdown/inline';
import { parsePieces } from './markdown/pieces';
import type { Command } from './types';

const COMMAND_CHARS = 8192;
const LINK = /^(?:https?:\/\/\S+|(?:[\w.-]+\/[\w.-]+)?#\d+)$/i;
const LANGUAGE = /^[a-z][\w+#.-]*(?:@.*)?$/i;

/** Whether a text holds a command, well formed or not. */
export function hasCommand(text: string): boolean {
  try {
    return commandLine(text) !== undefined;
  } catch {
    // Too deeply nested to read: whoever typed `/run` is owed the refusal, and anyone else silence.
    return /^\uFEFF?\/run(?:\s|```|$)/im.test(text);
  }
}

/** The first `/run` of a text. Throws when it is malformed. */
export function findCommand(text: string): Command | undefined {
  const line = hasCommand(text) ? commandLine(text) : undefined;
  return line === undefined ? undefined : parseCommand(splitWords(line));
}

/** What follows the first `/run` on its line. */
function commandLine(text: string): string | undefined {
  if (!/\/run/i.test(text)) return undefined;
  const source = text.replace(/^\uFEFF/, '').split(/\r\n?|\n/);
  for (const piece of parsePieces(text)) {
    if (piece.nested || piece.kind === 'code' || piece.kind === 'html') continue;
    const spans = spansIn(piece.text);
    let [offset, next] = [0, 0];
    for (const [index, line] of piece.text.split('\n').entries()) {
      while ((spans[next]?.end ?? Infinity) <= offset) next++;
      const covered = (spans[next]?.start ?? Infinity) < offset;
      if (!covered && /^ {0,3}\/run(?:\s|```|~~~|$)/i.test(source[piece.start + index] ?? '')) {
        const { visible } = splitComments(line.trimStart().slice('/run'.length));
        return visible.split('<!--')[0]?.trim();
      }
      offset += line.length + 1;
    }
  }
  return undefined;
}

function splitWords(line: string): string[] {
  if (line.length > COMMAND_CHARS) {
    throw new NoticeError(
      'too-large',
      `The \`/run\` line is over ${COMMAND_CHARS} characters. Put data in a \`stdin\` block.`,
    );
  }
  try {
    return split(line.replace(/\p{Zs}/gu, ' ').replace(/[“”]/g, '"'));
  } catch {
    throw new NoticeError(
      'bad-option',
      `${quoted(`/run ${line}`)} has a quote or a backslash that is never closed. Close it.`,
    );
  }
}

function parseCommand(input: string[]): Command {
  const parsed = parseWords(input, COMMENT_FLAGS, { unknown: 'pass' });
  const options = toOptions(parsed);
  const words = [...parsed.words];
  if (words[0] !== undefined && !isOption(words[0]) && !linkIn(words[0])) takeLanguage(words.shift() ?? '', options);
  const link = linkIn(words[0] ?? '');
  if (link) words.shift();
  const passed = words.filter(isOption).map((option) => {
    const guess = nearMiss(option, COMMENT_FLAGS);
    return guess ? { option, nearMiss: guess } : { option };
  });
  return { options, ...(link ? { link } : {}), args: [...words, ...parsed.rest], passed };
}

function isOption(word: string): boolean {
  return /^(?:--?|[—–])[A-Za-z]/.test(word);
}

/** Editors wrap a pasted address in `<…>` or `[…](…)`. */
function linkIn(word: string): string | undefined {
  const address = /^(?:<|\[[^\]]*\]\()(.*)[>)]$/.exec(word)?.[1] ?? word;
  return LINK.test(address) ? address : undefined;
}

function takeLanguage(word: string, options: Options): void {
  if (!LANGUAGE.test(word)) {
    throw new NoticeError(
      'bad-option',
      `${quoted(word)} is neither a language nor a link. ` +
        `Put code in a fenced block, and the program's arguments after \`--\`.`,
    );
  }
  const named = parseLanguage(word);
  if (options.language === undefined) Object.assign(options, named);
  else if (options.language === named.language && named.versions) options.versions ??= named.versions;
  else if (options.language !== named.language) {
    throw new NoticeError(
      'bad-option',
      `The command names both ${quoted(word)} and ${quoted(`--lang ${options.language}`)}. ` +
        `Give one language, and put the program's arguments after \`--\`.`,
    );
  }
}
