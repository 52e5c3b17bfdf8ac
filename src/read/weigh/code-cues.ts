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
  any: [-17, () => true],
  // Reports in these languages hold whole programs more often than others do.
  python: [7, inLanguage('python')],
  compiled: [13, inLanguage('rust', 'java')],
  tagged: [3, ({ finding }) => finding.tagged],
  named: [4, ({ finding }) => finding.path],
  offered: [5, ({ label }) => label.reproduces],
  reproduction: [6, namesReproduction],
  tried: [4, ({ label }) => label.tried],
  opens: [15, ({ finding }) => finding.block.line === 1],
  first: [6, ({ isFirst }) => isFirst],
  transcript: [13, isTranscript],
  showsResult: [12, ({ finding }) => finding.shown],
  answered: [6, isAnswered],
  remarksResult: [13, written(REMARKED_RESULT)],
  imports: [4, importsSomething],
  bringsPackages: [35, written(/bundler\/inline|autorun|autoload\.php/)],
  prints: [5, inCode(PRINT)],
  printsAtMargin: [8, atMargin(PRINT)],
  main: [22, hasMain],
  test: [23, written(TEST)],
  literals: [3, atMargin(/[\w\]]\([[({-]*(?:""|\d|\))/)],
  usesItsOwn: [9, endsByUsingItsOwn],
  closed: [7, ({ loose }) => loose.size === 0],
  symbols: [5, usesLoose(/^[A-Za-z]$/, 'passed')],
  buildsOn: [5, ({ needs }) => needs.size > 0],
  usedLater: [6, isUsedLater],
  makesTables: [16, all(inLanguage('sql'), inCode(/^\s*create /i))],

  dots: [-24, inCode(/^\s*\.{3,}$|[(=,] ?\.{2,}(?:[;)]|, \w+=|$)|…/), 'elided'],
  member: [-13, ({ lines, language }) => isMember(lines, language), 'excerpt'],
  inner: [-15, all(not(importsSomething), ({ lines, language }) => isInner(lines, language)), 'excerpt'],
  cutOff: [-9, isCutOff, 'excerpt'],
  returns: [-9, atMargin(/^(?:return|yield)\b/), 'excerpt'],
  margin: [-11, all(not(isTranscript), not(importsSomething), keepsItsMargin), 'excerpt'],
  proposal: [-4, ({ label }) => label.proposal, 'proposal'],
  wish: [-5, all(not(isTranscript), ({ label }) => label.stance === 'expected' && !label.reproduces), 'wish'],
  result: [-10, isTitledAsResult, 'log'],
  settings: [-19, labelSays(/\b(?:config\w*|settings?)\b/i), 'data'],
  settingsFile: [-22, ({ finding }) => SETTINGS_FILE.test(finding.path ?? ''), 'data'],
  editorSettings: [-10, all(inCode(/\bvim\.|\.setup ?\(?\{/), not(namesReproduction)), 'data'],
  relativeImport: [-13, all(({ report }) => report.files.size === 0, written(RELATIVE_IMPORT)), 'lacksFile'],
  variable: [-27, ({ variables }) => variables.size > 0, 'fragment'],
  variables: [-3, ({ variables }) => variables.size > 1, 'fragment'],
  values: [-6, usesLoose(/^[$a-z]./, 'passed', 'reached', 'option'), 'fragment'],
  classes: [-7, all(not(importsSomething), usesLoose(/^[A-Z].*[a-z]/, 'passed', 'reached')), 'fragment'],
  functions: [-8, all(not(inLanguage('python', 'php')), usesLoose(/^[a-z]\w*[_A-Z]/, 'called')), 'fragment'],
  standIns: [-12, usesLoose(STAND_IN, 'passed', 'reached', 'called'), 'fragment'],
  page: [-7, all(inLanguage('javascript', 'typescript'), belongsToPage), 'fragment'],
  exports: [-13, atMargin(/^(?:module\.exports|exports\.\w+) ?=|^export (?:default|const)/), 'fragment'],
  defines: [-14, all(not(isUsedLater), ({ onlyDefines }) => onlyDefines, not(mayFailToLoad)), 'fragment'],
  idle: [-9, all(not(isTranscript), not(isUsedLater), not(inLanguage('sql')), callsNothing), 'fragment'],
  aside: [-7, all(not(isOffered), not(importsSomething), ({ loose }) => loose.size > 0, showsNothing), 'fragment'],
  sketch: [-9, labelSays(/\b(?:looks?|something) like\b/i), 'fragment'],
  feature: [-8, ({ report, finding }) => report.asksForFeature && !finding.shown, 'proposal'],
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
