import type { LanguageName } from '../languages/types';
import { firstHeading } from '../read/markdown/pieces';
import { readProgram } from '../read/program';
import { exampleLanguage, onlyLink } from '../read/refusal';
import { readSource } from '../read/source';
import type { Program, ReadOptions } from '../read/types';
import { NoticeError } from '../receipt/error';
import type { Reading } from '../receipt/schema/reading';
import type { Options } from '../settings/options';
import type { Ask, Lookups } from './types';

/** A text that may hold the code. */
interface Place {
  from: Reading['from'];
  text: string;
  title?: string;
}

type Found = Place & { program: Program };

/**
 * The first of: the text's own blocks, the linked text's, the blocks that it quotes, and the body of the thread. Where no
 * block runs, code may stand in plain paragraphs.
 */
export async function findCode(
  ask: Ask,
  options: Options,
  lookups: Lookups,
  languages: readonly LanguageName[],
): Promise<Found> {
  const how: ReadOptions = {
    languages,
    language: options.language,
    blocks: options.blocks,
    online: Boolean(options.net ?? options.credentials?.length),
    repository: lookups.repository ?? lookups.checkoutName,
    repositoryLanguage: lookups.repositoryLanguage,
  };
  if (ask.sourceFile !== undefined)
    return { from: 'file', text: '', program: readSource(ask.sourceFile, ask.text, how) };

  // A lone surrogate has no UTF-8 form, so it could be neither written to a file nor hashed.
  const placeOf = (from: Place['from'], text = '', title?: string): Place => ({
    from,
    text: text.toWellFormed(),
    title: title?.toWellFormed(),
  });
  // The thread's title is about its body, and not about the code of a comment beneath it.
  const ownTitle = lookups.body === undefined ? lookups.title : undefined;
  const own =
    ask.rights === 'file'
      ? placeOf('file', ask.text, ownTitle ?? firstHeading(ask.text))
      : placeOf('comment', ask.text, ownTitle);
  const ownCode = await fromBlocks(own, how);
  if (ownCode) return ownCode;
  const { link } = ask.command;
  const others =
    link === undefined
      ? [placeOf('quote', ask.text), placeOf('body', lookups.body, lookups.title)]
      : [placeOf('link', await linkedText(link, lookups))];
  for (const place of others) {
    const found = await fromBlocks(place, how);
    if (found) return found;
  }
  const plain = link === undefined ? [own, ...others.slice(1)] : others;
  for (const place of plain) {
    const found = await fromParagraphs(place, how);
    if (found) return found;
  }
  throw onlyLink(plain.map(({ text }) => text).join('\n\n')) ?? noCode(link !== undefined, how);
}

/** Undefined when the text has no block. */
async function fromBlocks(place: Place, how: ReadOptions): Promise<Found | undefined> {
  try {
    const program = readProgram(place.text, { ...how, title: place.title, quoted: place.from === 'quote' });
    return program && { ...place, program };
  } catch (error) {
    if (!isNothingToRun(error) || place.from === 'quote' || how.blocks) throw error;
    const found = await fromParagraphs(place, how);
    if (found) return found;
    throw (error.code === 'no-code' && onlyLink(place.text, error.blocks)) || error;
  }
}

async function fromParagraphs(place: Place, how: ReadOptions): Promise<Found | undefined> {
  if (how.blocks || !/[(=]|import |>>>/.test(place.text)) return undefined;
  const { readUnfenced } = await import('../read/unfenced');
  try {
    const program = readUnfenced(place.text, { ...how, title: place.title });
    return program && { ...place, program };
  } catch (error) {
    if (isNothingToRun(error)) return undefined;
    throw error;
  }
}

function isNothingToRun(error: unknown): error is NoticeError {
  return error instanceof NoticeError && (error.code === 'no-code' || error.code === 'unclear-code');
}

function linkedText(link: string, lookups: Lookups): Promise<string> {
  if (lookups.link) return lookups.link(link);
  throw new NoticeError('bad-link', 'A link can be followed only from a comment. Put the code itself in the file.');
}

function noCode(isLinked: boolean, how: ReadOptions): NoticeError {
  return new NoticeError(
    'no-code',
    `${isLinked ? 'The linked text has no code block.' : 'There is no code block to run.'} Put the code between two ` +
      `lines of three backticks, with its language after the first, such as \`${exampleLanguage(how)}\`.`,
  );
}
