import { NoticeError } from '../receipt/error';
import type { BlockReading } from '../receipt/schema/reading';
import { readTag } from './content/tags';
import { type Finding, isUnclear, REASONS, runs } from './judge/finding';
import { unknownLanguage } from './language';
import type { ReadOptions } from './types';

const PREVIEW_CHARS = 60;

/** Why nothing runs, with the blocks by number and the command that would settle it. */
export function refusal(findings: Finding[], { languages, language, blocks: chosen }: ReadOptions): NoticeError {
  const blocks = findings.map(toReading);
  const asked = findings.filter(({ number }) => chosen?.includes(number) ?? true);
  const foreign = asked.find(
    ({ tagged, part }) => tagged && part !== 'error' && readTag(tagged, languages).kind === 'foreign',
  );
  const hasOurs = asked.some((finding) => isUnclear(finding) && finding.reason !== 'unknown' && !finding.commands);
  if (foreign?.tagged && !hasOurs) return unknownLanguage(foreign.tagged, languages, blocks);
  const open = asked.filter((finding) => (chosen ? finding.text.trim() !== '' : isUnclear(finding)));
  const best =
    open.find(({ language, commands }) => language && !commands) ??
    open.find(({ reason }) => reason !== 'unknown') ??
    open[0];
  const command = `\`/run ${best?.language ?? language ?? 'python'} --block ${best?.number ?? 1}\``;
  if (best) {
    return new NoticeError(
      'unclear-code',
      `It is not clear what to run, so nothing ran. Name the language and the block, as in ${command}.`,
      { blocks },
    );
  }
  const advice =
    findings.some(({ text }) => text.trim()) && !chosen
      ? `If one is, name its language and number, as in ${command}.`
      : 'Put the code between the lines of backticks.';
  return new NoticeError('no-code', `No block looks like a program, so nothing ran. ${advice}`, { blocks });
}

export function toReading(finding: Finding): BlockReading {
  const { number, block, part, language, file, path, reason, extras } = finding;
  const start = block.text.trimStart().slice(0, PREVIEW_CHARS).split('\n', 1)[0] ?? '';
  const isWritten = runs(finding) || part === 'file';
  const name = file ?? path ?? extras[0]?.path;
  return {
    number,
    line: block.line,
    part,
    ...(isWritten && language && (runs(finding) || !finding.commands) ? { language } : {}),
    ...(isWritten && name ? { file: name } : {}),
    ...(part === 'none' && reason ? { reason: REASONS[reason] } : {}),
    preview: start.trimEnd().toWellFormed(),
  };
}
