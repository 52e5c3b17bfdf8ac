import { bareCode, clip, type Line } from './lines';
import { SIGNS } from './signs';
import { bareText } from './tokens';

interface Guess {
  /** The languages that fit best. More than one when nothing tells them apart. */
  languages: string[];
  sure: boolean;
}

const SAMPLE_LINES = 300;
const SURE = 3;

/** The languages that a report's words and file names point to, the most mentioned first. */
export function mentionedLanguages(text: string): string[] {
  return Object.entries(SIGNS)
    .map(([language, { mention }]) => ({ language, times: mention ? (text.match(mention)?.length ?? 0) : 0 }))
    .filter(({ times }) => times > 0)
    .sort((a, b) => b.times - a.times)
    .map(({ language }) => language);
}

/** Whether code with no signs could be in this language. */
export function couldBe(language: string, lines: readonly Line[]): boolean {
  const semicolons = lines.some(({ kind, text }) => kind === 'code' && /;(?:"")?$/.test(bareCode(text)));
  const signs = SIGNS[language];
  return signs !== undefined && (signs.semicolons ?? semicolons) === semicolons && !isRuledOut(language, lines);
}

function isRuledOut(language: string, lines: readonly Line[]): boolean {
  const never = SIGNS[language]?.never;
  if (!never) return false;
  const sample = lines.slice(0, SAMPLE_LINES).map(({ text }) => text.trimStart());
  // Only this language's own strings can say whether such a line is inside one, and they cost more to find.
  if (!sample.some((line) => never.test(bareCode(line)))) return false;
  return bareText(sample.join('\n'), language)
    .split('\n')
    .some((line) => never.test(clip(line)));
}

/** The language that a block's lines point to. No language at all when none of them shows a sign. */
export function guessLanguage(lines: readonly Line[]): Guess {
  const sample = lines
    .filter(({ kind }) => kind === 'code' || kind === 'other')
    .slice(0, SAMPLE_LINES)
    .map(({ text }) => text.trimStart().replace(/; *\/\/.*/, ';'));
  const scores = Object.entries(SIGNS).map(([language, { sure, likely }]) => {
    const certain = sample.filter((line) => sure.test(line)).length;
    const score = certain * SURE + sample.filter((line) => likely?.test(line)).length;
    return { language, certain, score: score > 0 && isRuledOut(language, lines) ? 0 : score };
  });
  const best = Math.max(...scores.map(({ score }) => score));
  const leaders = best > 0 ? scores.filter(({ score }) => score === best) : [];
  return { languages: leaders.map(({ language }) => language), sure: leaders.some(({ certain }) => certain > 0) };
}
