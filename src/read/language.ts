import type { LanguageName } from '../languages/types';
import { NoticeError, quoted } from '../receipt/error';
import type { BlockReading } from '../receipt/schema/reading';
import { nearest } from '../settings/nearest';

type Languages = readonly LanguageName[];

export function languageNamed(word: string, languages: Languages): LanguageName | undefined {
  const typed = word.toLowerCase();
  return languages.find(({ name }) => name === typed) ?? languages.find(({ fences }) => fences.includes(typed));
}

export function requireLanguage(word: string, languages: Languages): LanguageName {
  const language = languageNamed(word, languages);
  if (!language) throw unknownLanguage(word, languages);
  return language;
}

export function unknownLanguage(word: string, languages: Languages, blocks?: BlockReading[]): NoticeError {
  const names = languages.map(({ name }) => name);
  const guess = word.length > 3 ? nearest(word, names, word.length > 5 ? 2 : 1) : undefined;
  return new NoticeError(
    'unknown-language',
    `${quoted(word)} is not a language that runs here.${guess ? ` Did you mean \`${guess}\`?` : ''} ` +
      `Use one of ${names.join(', ')}, or add it under \`languages\` in the settings.`,
    { blocks },
  );
}

/** By its extension, or else by its `#!` line. */
export function languageOfFile(path: string, text: string, languages: Languages): LanguageName | undefined {
  const name = path.toLowerCase();
  const byShebang = languageOfShebang(text, languages);
  const matching = languages.filter(({ extensions }) => extensions.some((end) => name.endsWith(end)));
  return matching.length === 0 || name.endsWith('.sh') ? (byShebang ?? matching[0]) : matching[0];
}

export function languageOfShebang(text: string, languages: Languages): LanguageName | undefined {
  const program = /^\n?#! ?\S*\/(?:env (?:-S )?)?([a-z]+)/.exec(text.slice(0, 200))?.[1];
  return program ? languageNamed(program === 'node' ? 'javascript' : program, languages) : undefined;
}
