import type { LanguageName } from '../languages/types';
import { readProgram } from '../read/program';
import { readSource } from '../read/source';
import type { Program, ReadOptions } from '../read/types';
import { NoticeError } from '../receipt/error';
import type { Reading } from '../receipt/schema/reading';
import type { Options } from '../settings/options';
import type { Ask, Lookups } from './types';

interface Found {
  program: Program;
  from: Reading['from'];
}

/** The first of: the text's own blocks, the linked text's, the blocks that it quotes, and the body of the thread. */
export async function findCode(
  ask: Ask,
  options: Options,
  lookups: Lookups,
  languages: readonly LanguageName[],
): Promise<Found> {
  const { language, blocks } = options;
  const online = Boolean(options.net ?? options.credentials?.length);
  const { repository, repositoryLanguage } = lookups;
  const how: ReadOptions = { languages, language, blocks, online, repository, repositoryLanguage };
  if (ask.sourceFile !== undefined) return { program: readSource(ask.sourceFile, ask.text, how), from: 'file' };

  // A lone surrogate has no UTF-8 form, so it could be neither written to a file nor hashed.
  const read = (text: string | undefined, from: Found['from'], quoted = false): Found | undefined => {
    const program = text ? readProgram(text.toWellFormed(), { ...how, quoted }) : undefined;
    return program && { program, from };
  };
  const own = read(ask.text, ask.rights === 'file' ? 'file' : 'comment');
  if (own) return own;
  if (ask.command.link !== undefined) {
    return read(await linkedText(ask.command.link, lookups), 'link') ?? noCode('The linked text has no code block.');
  }
  return read(ask.text, 'quote', true) ?? read(lookups.body, 'body') ?? noCode('There is no code block to run.');
}

function linkedText(link: string, lookups: Lookups): Promise<string> {
  if (lookups.link) return lookups.link(link);
  throw new NoticeError('bad-link', 'A link can be followed only from a comment. Put the code itself in the file.');
}

function noCode(fact: string): never {
  throw new NoticeError(
    'no-code',
    `${fact} Put the code between two lines of three backticks, with its language after the first, such as \`python\`.`,
  );
}
