// What makes code a program, and what makes it something that the report only talks about.
import { isComponent, isInner, isMember } from '../content/excerpt';
import { anyOf } from '../content/patterns';
import type { Use } from '../content/scope';
import { SIGNS } from '../content/signs';
import { isClosing, isOpening } from '../content/tokens';
import { all, type Cue, isAnswered, labelSays, namesReproduction, not, type Test } from './cue';
import type { Facts } from './facts';
import { mayFailToLoad } from './faults';

export const PRINT = /\b(?:print\w*|puts|echo|say|console\.log|var_dump|cout|dd|dump)\b|^pp? |\.show\(/;
const TEST = /^\s*(?:#\[(?:\w+::)?test\b|(?:async )?def test_|(?:public )?function test|(?:it|test|describe)\(["'])/;
const REMARKED_RESULT =
  /(?:#|\/\/) ?(?:=>|->|return|print|output|expect|fail|raise|throw|works|ok\b|error|true|false|should|gives|crash|bug)/i;
const STARTS_INSIDE = /^\s*(?:[)\]}.{/-]|<(?!\?php)|""[ :=]|\w+: |(?:else|case|return|yield)\b)/;
const SETTINGS_FILE = /config|conf\.|rc\.|file(?:\.py)?$|\.mix\.|settings|routes|\.d\.ts|\.pyi/i;
const RELATIVE_IMPORT = /^from \.|(?:from |require\()["']\.\.?\/\w/;
const STAND_IN = /^(?:[Mm]y|[Ss]ome|[Yy]our|[Ff]oo|[Bb]ar$|do[A-Z_])/;
const ABOUT_WHAT_FOLLOWS = /(?:^\W*|\b(?:but|and|then|while|whereas|however,?) )(?:this|these|the following)\b/i;
const RESULT_TITLE = anyOf(
  /\b(?:[Oo]utput|OUTPUT|[Rr]esults?|[Oo]utcome|[Ll]ogs?)\W{0,6}$/,
  /\b(?:produce[sd]|generate[sd]|render(?:s|ed)|formatted|expands|creates)\b[\w ]{0,24}\W{0,6}$|^[Aa]fter (?:running|fix|format)/,
);

const importsSomething: Test = ({ imports }) => imports;
const isTranscript: Test = ({ finding }) => finding.statements;
const isUsedLater: Test = ({ serves }) => serves;
const isOffered: Test = ({ label }) => label.reproduces || label.tried;

export const CODE_CUES: Record<string, Cue> = {
  any: [-19, () => true],
  // Reports in these languages hold whole programs more often than others do.
  python: [6, inLanguage('python')],
  compiled: [14, inLanguage('rust', 'java')],
  tagged: [3, ({ finding }) => finding.tagged],
  named: [2, ({ finding }) => finding.path],
  offered: [5, ({ label }) => label.reproduces],
  reproduction: [7, namesReproduction],
  tried: [3, ({ label }) => label.tried],
  opens: [19, ({ finding }) => finding.block.line === 1],
  first: [6, ({ isFirst }) => isFirst],
  transcript: [4, isTranscript],
  showsResult: [21, ({ finding, code }) => finding.shown && (finding.statements ?? code.length > 1)],
  answered: [6, isAnswered],
  remarksResult: [13, written(REMARKED_RESULT)],
  imports: [5, importsSomething],
  bringsPackages: [33, written(/bundler\/inline|autorun|autoload\.php/)],
  prints: [5, inCode(PRINT)],
  printsAtMargin: [6, atMargin(PRINT)],
  main: [20, hasMain],
  test: [23, written(TEST)],
  literals: [5, atMargin(/[\w\]]\([[({-]*(?:""|\d|\))/)],
  usesItsOwn: [10, endsByUsingItsOwn],
  closed: [7, ({ loose }) => loose.size === 0],
  symbols: [3, usesLoose(/^[A-Za-z]$/, 'passed')],
  buildsOn: [6, ({ needs }) => needs.size > 0],
  usedLater: [6, isUsedLater],
  makesTables: [17, all(inLanguage('sql'), inCode(/^\s*create /i))],

  dots: [-27, inCode(/^\s*\.{3,}$|[(=,] ?\.{2,}(?:[;)]|, \w+=|$)|…/), 'elided'],
  member: [-16, ({ lines, language }) => isMember(lines, language), 'excerpt'],
  inner: [-14, all(not(importsSomething), ({ lines, language }) => isInner(lines, language)), 'excerpt'],
  cutOff: [-5, isCutOff, 'excerpt'],
  returns: [-10, atMargin(/^(?:return|yield)\b/), 'excerpt'],
  margin: [-10, all(not(isTranscript), not(importsSomething), keepsItsMargin), 'excerpt'],
  proposal: [-8, ({ label }) => label.proposal, 'proposal'],
  wish: [-2, all(not(isTranscript), ({ label }) => label.stance === 'expected' && !label.reproduces), 'wish'],
  result: [-8, isTitledAsResult, 'log'],
  settings: [-18, labelSays(/\b(?:config\w*|settings?)\b/i), 'data'],
  settingsFile: [-21, ({ finding }) => SETTINGS_FILE.test(finding.path ?? ''), 'data'],
  editorSettings: [-11, all(inCode(/\bvim\.|\.setup ?\(?\{/), not(namesReproduction)), 'data'],
  relativeImport: [-12, all(({ report }) => report.files.size === 0, written(RELATIVE_IMPORT)), 'lacksFile'],
  variable: [-25, ({ variables }) => variables.size > 0, 'fragment'],
  values: [-7, usesLoose(/^[$a-z]./, 'passed', 'reached', 'option'), 'fragment'],
  classes: [-7, all(not(importsSomething), usesLoose(/^[A-Z].*[a-z]/, 'passed', 'reached')), 'fragment'],
  functions: [-8, all(not(inLanguage('python', 'php')), usesLoose(/^[a-z]\w*[_A-Z]/, 'called')), 'fragment'],
  standIns: [-12, usesLoose(STAND_IN, 'passed', 'reached', 'called'), 'fragment'],
  page: [-6, all(inLanguage('javascript', 'typescript'), belongsToPage), 'fragment'],
  exports: [-15, atMargin(/^(?:module\.exports|exports\.\w+) ?=|^export (?:default|const)/), 'fragment'],
  defines: [-14, all(not(isUsedLater), ({ onlyDefines }) => onlyDefines, not(mayFailToLoad)), 'fragment'],
  idle: [-6, all(not(isTranscript), not(isUsedLater), not(inLanguage('sql')), callsNothing), 'fragment'],
  aside: [-5, all(not(isOffered), not(importsSomething), ({ loose }) => loose.size > 0, showsNothing), 'fragment'],
  sketch: [-12, labelSays(/\b(?:looks?|something) like\b/i), 'fragment'],
  feature: [-7, ({ report, finding }) => report.asksForFeature && !finding.shown, 'proposal'],
};

function inLanguage(...names: string[]): Test {
  return ({ language }) => names.includes(language);
}

function written(pattern: RegExp): Test {
  return ({ lines }) => lines.some(({ text }) => pattern.test(text));
}

function inCode(pattern: RegExp): Test {
  return ({ code }) => code.some((line) => pattern.test(line));
}

function atMargin(pattern: RegExp): Test {
  return ({ outer }) => outer.some((line) => pattern.test(line));
}

/** The loose names that are surely variables have cues of their own. */
function usesLoose(pattern: RegExp, ...uses: Use[]): Test {
  return ({ loose, variables }) =>
    [...loose].some(([name, use]) => uses.includes(use) && !variables.has(name) && pattern.test(name.slice(0, 80)));
}

function hasMain({ language, finding, outer }: Facts): unknown {
  return SIGNS[language]?.main ? finding.acts : /^if __name__|\bmain\(\)/.test(outer.at(-1) ?? '');
}

function endsByUsingItsOwn({ outer, made }: Facts): boolean {
  const last = outer.at(-1) ?? '';
  if (/^(?:def|class|function|export|import|from|module|return)\b/.test(last)) return false;
  return (last.replace(/^[^=(]*= /, '').match(/[$A-Za-z][$\w]*/g) ?? []).some((name) => made.has(name));
}

function isCutOff({ tokens, code }: Facts): boolean {
  const depth = tokens.reduce((sum, token) => sum + Number(isOpening(token)) - Number(isClosing(token)), 0);
  return depth !== 0 || /[,:=+|&]$/.test(code.at(-1) ?? '') || STARTS_INSIDE.test(code[0] ?? '');
}

/** Source that is copied out of a file keeps its indentation. */
function keepsItsMargin({ finding }: Facts): boolean {
  return !/^ ?\S/m.test(finding.block.text);
}

/** Code beneath another program and a word such as "Actual:" is what a formatter or a compiler made of that one. */
function isTitledAsResult(facts: Facts): unknown {
  const { label, finding, isFirst, needs } = facts;
  if (isFirst || label.reproduces || finding.statements || labelSays(ABOUT_WHAT_FOLLOWS)(facts)) return false;
  if (labelSays(/^\W*(?:actual|current|observed)\b[\w ]{0,12}\W*$/i)(facts)) return true;
  const isNextStep = finding.tagged && (needs.size > 0 || inCode(PRINT)(facts));
  return !isNextStep && (label.output || labelSays(RESULT_TITLE)(facts));
}

function belongsToPage(facts: Facts): unknown {
  return isComponent(facts.lines) || inCode(/\b(?:document|window)\.|(?:\$|jQuery)\(/)(facts);
}

function callsNothing({ tokens }: Facts): boolean {
  return !tokens.some((token) => /^(?:\(|print|puts|echo|p|say|assert|raise|throw|die)$/.test(token));
}

function showsNothing(facts: Facts): boolean {
  return !facts.finding.shown && !facts.serves && !isAnswered(facts) && !inCode(PRINT)(facts);
}
