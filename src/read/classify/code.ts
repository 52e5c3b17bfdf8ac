import { couldBe, guessLanguage } from '../content/guess';
import { count, type Line } from '../content/lines';
import { PLACEHOLDER } from '../content/noise';
import { asPython, withoutStrayBackticks } from '../content/python';
import { acts, isSelfContained } from '../content/shape';
import { FOREIGN, SIGNS } from '../content/signs';
import { isShell } from '../content/tags';
import { languageOfShebang } from '../language';
import { type Evidence, type Classified, leaveOut } from './types';
import { asScript } from './script';
import { type Cut, splitPython, splitShown, withoutProse, withValuesAsComments } from './pasted';

const STARTS_AS_DATA = /^\s*[[{]$|^\s*\[?\{ ?"/;
const CHANGED_LINE = /^[+-](?:\s|[a-z#]|$)/;
const BARE_STATEMENT =
  /^\S*[\w)\]'"](?:[-+*/%<>=.]| [-+*/%<>=]+ )[\w('"[]|^\s*(?:p|print|puts|echo|say|die|raise|throw|exit|sleep|loop|select|del) /i;
const CALL = /\w\(|^(?:p|print|echo|assert) /;

/** The block as a program, or as code that cannot run. Undefined when it is not code. */
export function asCode(base: Classified, evidence: Evidence): Classified | undefined {
  const { tag, forced, deliberate } = evidence;
  const named = isShell(tag.named) ? undefined : taggedLanguage(evidence);
  const mayBeCode = tag.kind === 'language' || tag.kind === 'plain' || (forced && evidence.language !== undefined);
  if (!mayBeCode || !base.text.trim() || (!forced && isAnnouncedAsText(base, evidence, named))) return undefined;
  // We know nothing of a language from the settings, so its tag is all there is to go by.
  if (named && !(named in SIGNS)) return { ...base, part: 'program', language: named, acts: true };

  const cut = splitShown(base.text, evidence.lines, named !== undefined);
  const script = asScript({ ...base, text: cut.text, shown: cut.shown }, { ...evidence, lines: cut.lines });
  if (script) return script;
  const language = named ?? languageOf(cut, evidence);
  const believed = named !== undefined || (language !== undefined && language === evidence.language && deliberate);
  const marked = withValuesAsComments(cut, language === 'python' ? '#' : '//');
  if (isShell(language) || !(forced || (believed ? fitsItsTag(marked.lines, evidence) : readsAsCode(marked.lines))))
    return undefined;
  if (!language) return leaveOut(base, 'noLanguage');

  const mends = language === 'python' && mayBeMended(evidence);
  const mended = mends && splitPython({ ...marked, text: withoutStrayBackticks(marked.text) }, believed);
  const code = mended || (language.endsWith('script') && !forced ? marked : cut);
  const { text, lines, shown } = believed || forced ? code : withoutProse(code);
  const python = language === 'python' ? asPython(text, mends) : undefined;
  return { ...base, text, ...python, shown, part: 'program', language, acts: acts(lines, language) };
}

/** Where the code was written to be run, or the report is about a syntax error, what is not Python may be the point. */
function mayBeMended({ forced, deliberate, commanded, namesSyntaxError }: Evidence): boolean {
  return !forced && !deliberate && !commanded && !namesSyntaxError;
}

/** People tag C++ as C, and a report on an interpreter or a binding often keeps the tag of the project's language. */
function taggedLanguage({ tag: { named }, lines, forced, deliberate }: Evidence): string | undefined {
  if (forced || deliberate || !SIGNS[named ?? '']?.main) return named;
  const { sure, languages } = guessLanguage(lines);
  if (sure && named === 'c' && languages[0] === 'cpp') return 'cpp';
  return sure && languages[0] === 'python' && !lines.some(({ text }) => /[;{]$/.test(text)) ? undefined : named;
}

/** Output can look like code, so a label outweighs the content. */
function isAnnouncedAsText(
  { number, text }: Classified,
  { label, lines }: Evidence,
  named: string | undefined,
): boolean {
  if (label.outputTitle) return true;
  if (label.stdin) return named === undefined;
  if (label.environment) return named === undefined || !isSelfContained(lines);
  if (!label.output || named !== undefined) return false;
  // In "But this gives an error:" the block is what was tried.
  if (isWholeProgram(lines) || (label.isSubject && label.tried)) return false;
  return number > 1 || (count(lines, 'log') > 0 && splitShown(text, lines, false).shown?.kind !== 'error');
}

function isWholeProgram(lines: Line[]): boolean {
  if (lines.find(({ kind }) => kind !== 'quiet')?.kind !== 'code') return false;
  const {
    sure,
    languages: [language = ''],
  } = guessLanguage(lines);
  const hasMain = SIGNS[language]?.main !== undefined && acts(lines, language) && count(lines, 'log') === 0;
  return sure && (isSelfContained(lines) || hasMain);
}

/** Sure signs outweigh the command's language, which outweighs faint signs, which outweigh the surroundings. */
function languageOf({ text, lines }: Cut, { languages, language, usual, forced }: Evidence): string | undefined {
  if (language && forced) return language;
  const shebang = languageOfShebang(text, languages)?.name;
  if (shebang) return shebang;
  const guess = guessLanguage(lines);
  if (language && (!guess.sure || guess.languages.includes(language))) return language;
  const fitting = guess.languages.filter((name) => guess.sure || couldBe(name, lines));
  const standsOut = guess.sure || fitting.length === 1 || fitting[0] === 'python' || fitting[0] === 'javascript';
  return (
    usual.find((name) => fitting.includes(name)) ??
    (standsOut ? fitting[0] : usual.find((name) => couldBe(name, lines)))
  );
}

/** A tag is believed unless the lines speak against it. */
function fitsItsTag(lines: Line[], { deliberate, commanded }: Evidence): boolean {
  const filled = lines.filter(({ kind }) => kind !== 'quiet');
  // A report may be nothing but a pasted log or file, under the tag of the project's language.
  const isPasted = count(lines, 'log') > count(lines, 'code') || count(lines, 'data') * 2 > filled.length;
  if (deliberate && !commanded && isPasted && isSomethingElse(filled)) return false;
  if (deliberate)
    return filled[0]?.kind !== 'log' && count(lines, 'diff') === 0 && count(lines, 'log') * 2 <= filled.length;
  if (isSomethingElse(filled)) return false;
  const [code, prose] = [count(lines, 'code'), count(lines, 'prose')];
  if (code > 0) return prose <= code * 2;
  return prose === 0 && (BARE_STATEMENT.test(filled[0]?.text ?? '') || guessLanguage(lines).languages.length > 0);
}

/** With no tag, the lines must speak for it. */
function readsAsCode(lines: Line[]): boolean {
  const filled = lines.filter(({ kind }) => kind !== 'quiet');
  if (isSomethingElse(filled)) return false;
  const [code, log, prose] = [count(lines, 'code'), count(lines, 'log'), count(lines, 'prose')];
  if (filled.some(({ text }) => FOREIGN.test(text.trimStart()))) return false;
  // Indented lines are often data or arguments. Those at the margin must be statements.
  const strays = filled.filter(
    ({ kind, text }) => kind !== 'code' && kind !== 'prose' && !/^\s|^[)\]}'"]|,$/.test(text),
  ).length;
  if (guessLanguage(lines).sure)
    return prose <= code && strays <= code && (code * 5 >= filled.length || isOneLiteral(filled)) && log * 10 <= code;
  const startsAsCode = filled[0]?.kind === 'code' && /^\s*[\w$@]/.test(filled[0].text);
  const calls = filled.some(({ kind, text }) => kind === 'code' && CALL.test(text));
  return startsAsCode && calls && log + prose === 0 && code * 2 >= filled.length;
}

/** A statement whose data fills the lines beneath it. */
function isOneLiteral(filled: Line[]): boolean {
  const [first, last] = [filled[0], filled.at(-1)];
  return first?.kind === 'code' && /[[({]$/.test(first.text) && /^\s*[)\]}].*[)\]};]$/.test(last?.text ?? '');
}

/** A log, a diff, data, a list of versions or a placeholder. */
function isSomethingElse(filled: Line[]): boolean {
  const [first] = filled;
  const code = count(filled, 'code');
  if (!first || first.kind === 'log' || first.kind === 'data' || STARTS_AS_DATA.test(first.text)) return true;
  if (count(filled, 'log') * 4 > code + count(filled, 'other') || count(filled, 'version') > code) return true;
  const changed = filled.filter(({ text }) => CHANGED_LINE.test(text)).length;
  return (
    count(filled, 'diff') > 0 ||
    changed * 3 > filled.length ||
    filled.every(({ text }) => PLACEHOLDER.test(text.trim()))
  );
}
