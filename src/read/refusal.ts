// Why nothing runs, with the blocks by number and what would settle it.
import { NoticeError, quoted } from '../receipt/error';
import type { Classified } from './classify/types';
import { isShell, readTag } from './content/tags';
import { splitComments } from './markdown/inline';
import { languageNamed, unknownLanguage } from './language';
import { blockReadings, reasonFor } from './plan/reading';
import type { Plan } from './plan/steps';
import type { Report } from './report';

const PLAYGROUND =
  /^https:\/\/(?:[\w-]+\.)*(?:gist\.github\.com|codesandbox\.io|stackblitz\.com|codepen\.io|jsfiddle\.net|jsbin\.com|runkit\.com|repl\.it|replit\.com|godbolt\.org|wandbox\.org|play\.\w+(?:-lang)?\.org|(?:go\.dev|typescriptlang\.org)\/play|colab\.research\.google\.com|pastebin\.com|3v4l\.org)\b/;
/** A repository counts only where the words before it offer it as the reproduction. */
const REPOSITORY = /^https:\/\/(?:github|gitlab)\.com\/[\w.-]+\/[\w.-]+(?:\/(?:tree\/\S*)?)?$/;
const OFFERS = /\b(?:repro\w*|example|demo|mwe|mre|test ?case)\b/i;
const LEAD_CHARS = 100;

export function refusal(all: Classified[], plan: Plan, report: Report): NoticeError {
  const { languages, blocks: chosen } = report;
  const blocks = blockReadings(all, plan);
  const asked = all.filter(({ number }) => chosen?.includes(number) ?? true);
  const isUnclear = (one: Classified): boolean => {
    const reason = reasonFor(one, plan);
    return reason === 'unknown' || reason === 'noLanguage' || (!!reason && !!one.language && reason !== 'install');
  };
  const foreign = asked.find(
    ({ tagged, part }) => tagged && part !== 'error' && readTag(tagged, languages).kind === 'foreign',
  );
  const hasOurs = asked.some((one) => isUnclear(one) && one.reason !== 'unknown' && !one.commands);
  if (foreign?.tagged && !hasOurs) return unknownLanguage(foreign.tagged, languages, blocks);
  const open = asked.filter((one) => (chosen ? one.text.trim() !== '' : isUnclear(one)));
  const best =
    open.find(({ language, commands }) => language && !commands) ??
    open.find(({ reason }) => reason !== 'unknown') ??
    open[0];
  const language = best?.language ?? report.language ?? exampleLanguage(report);
  const command = `\`/run ${language} --block ${best?.number ?? 1}\``;
  if (best) {
    return new NoticeError(
      'unclear-code',
      `It is not clear what to run, so nothing ran. Name the language and the block, as in ${command}.`,
      { blocks },
    );
  }
  const advice =
    all.some(({ text }) => text.trim()) && !chosen
      ? `If one is, name its language and number, as in ${command}.`
      : 'Put the code between the lines of backticks.';
  return new NoticeError('no-code', `No block looks like a program, so nothing ran. ${advice}`, { blocks });
}

/** The language for a hint: the repository's, if it runs here. */
export function exampleLanguage({
  repositoryLanguage = '',
  languages,
}: Pick<Report, 'repositoryLanguage' | 'languages'>): string {
  const name = languageNamed(repositoryLanguage, languages)?.name;
  return name === undefined ? 'python' : isShell(name) ? 'bash' : name;
}

/** The refusal for a text with no program whose reproduction is at a playground, in a gist or in a repository. */
export function onlyLink(text: string, blocks?: NoticeError['blocks']): NoticeError | undefined {
  const { visible } = splitComments(text);
  const link = [...visible.matchAll(/https:\/\/[^\s<>()[\]`"']{1,300}/g)].find(({ 0: found, index }) => {
    const address = found.replace(/[.,;:]$/, '');
    return (
      PLAYGROUND.test(address) ||
      (REPOSITORY.test(address) && OFFERS.test(visible.slice(Math.max(index - LEAD_CHARS, 0), index)))
    );
  })?.[0];
  if (link === undefined) return undefined;
  return new NoticeError(
    'only-link',
    `The reproduction is only behind a link, ${quoted(link.replace(/[.,;:]$/, ''))}, which is not opened. ` +
      'Paste its code into the report, between two lines of three backticks.',
    { blocks },
  );
}
