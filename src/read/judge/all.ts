// Every block of a text, each judged in the light of what the others are written in.
import { NoticeError } from '../../receipt/error';
import type { Block } from '../blocks';
import { hasCommand } from '../command';
import { mentionedLanguages } from '../content/guess';
import { projectWords } from '../content/project';
import { isShell, readTag } from '../content/tags';
import { parseInfo } from '../info';
import { splitComments } from '../inline';
import { languageNamed } from '../language';
import { parsePieces } from '../markdown';
import { toReading } from '../refusal';
import type { ReadOptions } from '../types';
import { type Finding, runs, runsCode, type Setting } from './finding';
import { judge } from './judge';

const LAUNCHED =
  /(?<=\brun `(?:python3?|node|ruby|perl|php|lua|bash|sh|go run) (?:\.\/)?)\w[\w./-]{0,100}(?=[^`\n]{0,100}`(?![^.\n]{0,40}\b(?:works|fine|but)\b))/gi;

export function settingOf(text: string, blocks: Block[], options: ReadOptions): Setting {
  const { languages, language, quoted = false, online = false, repository } = options;
  const given = options.repositoryLanguage?.replace('Jupyter Notebook', 'python');
  const ours = languageNamed(given ?? '', languages)?.name;
  return {
    languages,
    online,
    launched: text.match(LAUNCHED) ?? [],
    namesSyntaxError: /syntax.?error|invalid syntax|(?:not|n['’]t) parse/i.test(text),
    language,
    project: projectWords(repository),
    repositoryLanguage: ours ?? given,
    usual: usualLanguages(text, blocks, options, ours),
    deliberate: !quoted && isOnlyCode(text),
    commanded: !quoted && hasCommand(text),
  };
}

/** Whether the text, or what follows its command, is blocks and no words. */
function isOnlyCode(text: string): boolean {
  const pieces = parsePieces(text).filter(({ quoted }) => !quoted);
  const said = pieces.map(({ kind, text: words }) => (kind === 'code' ? '' : splitComments(words).visible.trim()));
  const firstBlock = pieces.findIndex(({ kind }) => kind === 'code');
  const lead = said.slice(0, firstBlock).join('\n').trim();
  const isCommand = (line: string): boolean => /^(?:\/run\b.*)?$/i.test(line);
  return isCommand(lead.slice(lead.lastIndexOf('\n') + 1)) && said.slice(firstBlock).every(isCommand);
}

function usualLanguages(text: string, blocks: Block[], { languages }: ReadOptions, main?: string): string[] {
  const tagged = blocks.flatMap(({ info }) => readTag(parseInfo(info).tag, languages).named ?? []);
  if (tagged.length === blocks.length && !tagged.some(isShell)) return [];
  return [...new Set(tagged.concat(main ?? [], mentionedLanguages(text)))].filter((name) => !isShell(name));
}

export function judgeAll(blocks: Block[], known: Setting, chosen: number[] = []): Finding[] {
  const first = blocks.map((block, index) => judge(block, index + 1, known));
  // A block with no signs of its own is most likely in the language of its neighbours.
  const neighbour = first.find(runsCode)?.language;
  const setting = neighbour ? { ...known, usual: [neighbour, ...known.usual] } : known;
  const findings = first.map((finding) =>
    neighbour && finding.reason === 'noLanguage' ? judge(finding.block, finding.number, setting) : finding,
  );
  const missing = chosen.find((number) => number > blocks.length);
  if (missing !== undefined) {
    const count = blocks.length === 1 ? 'only one block' : `${blocks.length} blocks`;
    throw new NoticeError('bad-option', `There is no block ${missing}: the text has ${count}.`, {
      blocks: findings.map(toReading),
    });
  }
  // `--block 1,2` may name a program and its input or output, and those keep their parts.
  const hasProgram = findings.some((finding) => runs(finding) && chosen.includes(finding.number));
  const isForced = (finding: Finding): boolean =>
    chosen.includes(finding.number) && (!hasProgram || runs(finding) || finding.part === 'none');
  return findings.map((finding) => (isForced(finding) ? judge(finding.block, finding.number, setting, true) : finding));
}
