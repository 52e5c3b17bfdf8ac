// What is known of a text as a whole before any block is classified.
import type { Block } from './markdown/blocks';
import { hasCommand } from './command';
import { mentionedLanguages } from './content/guess';
import { TYPE_ERROR } from './content/noise';
import { projectWords } from './content/project';
import { isShell, readTag } from './content/tags';
import { parseInfo } from './markdown/info';
import { splitComments } from './markdown/inline';
import { languageNamed, requireLanguage } from './language';
import { parsePieces } from './markdown/pieces';
import type { ReadOptions } from './types';

/** The options, with languages under our names for them. */
export interface Report extends Readonly<ReadOptions> {
  readonly text: string;
  /** The languages of the report's tags, of the repository and of the report's words, in that order. */
  readonly usual: string[];
  /** The blocks were written to be run, not as parts of a story, so their tags mean what they say. */
  readonly deliberate: boolean;
  /** The text holds a `/run`, so its writer means something in it to run. */
  readonly commanded: boolean;
  readonly namesSyntaxError: boolean;
  /** It speaks of an error that definitions alone could cause. */
  readonly namesLoadError: boolean;
  readonly namesException: boolean;
  readonly makesTables: boolean;
  /** The words of the repository's name. */
  readonly project: string[];
}

export function reportOf(text: string, blocks: Block[], options: ReadOptions): Report {
  const { languages, quoted = false } = options;
  const given = options.repositoryLanguage?.replace('Jupyter Notebook', 'python');
  const ours = languageNamed(given ?? '', languages)?.name;
  const tagged = blocks.flatMap(({ info }) => readTag(parseInfo(info).tag, languages).named ?? []);
  const areAllTagged = tagged.length > 0 && tagged.length === blocks.length && !tagged.some(isShell);
  const hinted = areAllTagged ? [] : [TYPE_ERROR.test(text) ? 'typescript' : [], ours ?? [], mentionedLanguages(text)];
  return {
    ...options,
    text,
    language: options.language === undefined ? undefined : requireLanguage(options.language, languages).name,
    repositoryLanguage: ours ?? given,
    usual: [...new Set([...tagged, ...hinted.flat()])].filter((name) => !isShell(name)),
    deliberate: !quoted && isOnlyCode(text),
    commanded: !quoted && hasCommand(text),
    namesSyntaxError: /syntax.?error|invalid syntax|(?:not|n['’]t) parse/i.test(text),
    namesLoadError:
      /(?:parse |syntax ?|compiler |type )error|\b(?:error|warning)(?:\[\w{1,9}\]| TS\d+)?: |\bcompiles?\b/i.test(text),
    namesException: /\w(?:Error|Exception|Warning)\b/.test(text),
    makesTables: /\bcreate (?:\w{1,12} ){0,3}(?:table|view)\b/i.test(text),
    project: projectWords(options.repository),
  };
}

/** Whether the text, or what follows its command, is blocks and no words. */
function isOnlyCode(text: string): boolean {
  const pieces = parsePieces(text).filter(({ quoted }) => !quoted);
  const said = pieces.map(({ kind, text: words }) => (kind === 'code' ? '' : splitComments(words).visible.trim()));
  const firstBlock = pieces.findIndex(({ kind }) => kind === 'code');
  const lead = said.slice(0, firstBlock).join('\n').trim();
  const isCommand = (line: string): boolean => /^(?:\/run\b.*)?$/i.test(line);
  return (
    firstBlock >= 0 && isCommand(lead.slice(lead.lastIndexOf('\n') + 1)) && said.slice(firstBlock).every(isCommand)
  );
}
