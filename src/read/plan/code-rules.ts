// Code that a report only talks about. These rules look at the shape of the code, and never at what its names mean.
import { asksForVersion } from '../../languages/versions';
import { type Classified, isCode, type Reason, showsResult } from '../classify/types';
import { classifyLines, clip, type Line } from '../content/lines';
import {
  DECLARATION,
  hasHoles,
  imports,
  isSelfContained,
  onlyDefines,
  outermost,
  PRINT,
  spoken,
} from '../content/shape';
import { SIGNS } from '../content/signs';
import { bareText } from '../content/tokens';
import type { Report } from '../report';
import { isUsedLater } from './join';

interface Facts extends Classified {
  language: string;
  report: Report;
  lines: Line[];
  /** The filled lines without comments and the insides of strings, and those of them that stand at the margin. */
  code: string[];
  outer: string[];
  isFirst: boolean;
  isOnly: boolean;
  /** A later block mentions something that it defines. */
  serves: boolean;
}

const USES_TABLE =
  /(?<!\bdistinct |\b(?:extract|substring|trim) ?\([^()]{0,40})\b(?:from|into|update) (?!values\b|function\b|sqlite_|pragma_|system\.)[\w."]+(?![\w."]| ?\()|\binsert into (?!function\b)/i;
/** A call that is given a literal. */
const STANDS_ALONE = /^[\w.:]+\((?:[\w.]+\()*[[(]*(?:""|\d|np\.)/;
/** Python may pass its `...` to a class, as in `Field(...)`, or to what shows it. */
const BLANK_CALL = /^(?:\w+ = )?(?!(?:print|type|repr|str|id|hash|bool)\()(?:\w+\.)*[a-z]\w*\((?:.*=.*, )?\.\.\.\)$/;
const SENTENCE = /^\d+\. [A-Z][a-z]|^[A-Z][a-z]+:? (?:[a-z]+:? ){3}/;
const IN_FILE = /^in `?[\w.-]+\/\S{1,100}$/i;
const SOURCE_PATH = /^[\w.-]+\/[\w./-]+\.[a-z]+:?$/;
const OWN_SETTINGS = /\b(?:my|our) (?:\w+ )?(?:config\w*|settings|profile)\b/i;
const EXPORTS_OBJECT = /^(?:module\.exports =|export default) [[{]$/;
const COMPONENT = /\buse(?:State|Effect|Ref|Memo|Callback|Context|Reducer)\(|<\/[\w.]*>|[\w"} ]\/>/;
const OWN_OBJECT = /(?:\bself\.|\$this->|\bthis\.)[\w$]|= this;?$/;
const CONTROL = /^\s*(?:\} ?)?(?:if|else\w*|for\w*|while|switch|catch|with|match|unless|until|function)\b/;
const OPENS_FUNCTION = /\b(?:def|function|fn|func|lambda|sub|do|class)\b|=>| -> |\| ?\{$|^\s*\{$/;
/** The end of something, a later branch, a key, or an arm of Rust's `match`. */
const INNER_START = /^(?:[)\]}.]|(?:else|case|catch)\b|\w+: |(?:Ok|Err|Some)\(\w*\)(?: if .*)? => )/;
const METHOD = /^(?:def|(?:pub )?(?:async )?fn) \w+\((?:&(?:mut )?)?(?:self|cls)\b|^(?:public|private|protected) .*\(/;
const MEMBER = /^(?:\w+ ?: ?(?:function\b|\{$)|(?:async )?\w+\([^()]*\) ?\{$)/;
const JAVA_METHOD =
  /^(?!.*\b(?:class|record) )(?:(?:static )?void \w+|(?:public|private|protected|default) [^=]*|[A-Z]\w*(?:<.*>)? [a-z]\w*)\(/;

/** The first row that fits decides. */
const RULES: [Reason, (facts: Facts) => boolean][] = [
  ['elided', ({ lines, language }) => hasHoles(lines, language)],
  ['elided', hasBlanks],
  ['versions', asksOnlyForVersions],
  ['log', ({ code, language }) => language === 'python' && code.some((line) => /^[>E] {3,}\w/.test(line))],
  ['prose', ({ code }) => code.filter((line) => SENTENCE.test(line)).length * 2 > code.length],
  ['data', isConfiguration],
  ['excerpt', (facts) => isBare(facts) && (isCited(facts) || isInner(facts))],
  ['proposal', (facts) => isBare(facts) && facts.label.proposal && !(facts.isOnly && facts.label.tried)],
  ['excerpt', (facts) => facts.language === 'java' && !facts.acts && has(facts, JAVA_METHOD)],
  ['excerpt', (facts) => isUnfinished(facts) || (isInStory(facts) && isMember(facts))],
  ['fragment', (facts) => isInStory(facts) && facts.language.endsWith('script') && has(facts, COMPONENT)],
  ['noMain', (facts) => SIGNS[facts.language]?.main !== undefined && isUnusedDefinition(facts)],
  ['fragment', isUnusedDefinition],
  ['fragment', lacksItsTables],
];

/** For a block of code, why it is no program. We know nothing of a language from the settings, so its code always is. */
export function codeRules(all: Classified[], report: Report): (one: Classified) => Reason | undefined {
  const programs = all.filter(isCode);
  const serves = isUsedLater(programs);
  return (one) => {
    const { language = '', extras } = one;
    if (!(language in SIGNS) || one.commands) return undefined;
    const text = [one, ...extras].map((file) => file.text).join('');
    const code = bareText(text, language).split(/\n+/).map(clip).filter(Boolean);
    const place = {
      isFirst: one === programs[0],
      isOnly: programs.length === 1,
      serves: serves(one),
    };
    const facts = { ...one, ...place, language, report, code, outer: outermost(code), lines: classifyLines(text) };
    return RULES.find(([, fits]) => fits(facts))?.[0];
  };
}

function has({ code }: Facts, pattern: RegExp): boolean {
  return code.some((line) => pattern.test(line));
}

/** It neither brings what it needs nor shows what it finds, and no other block depends on it. */
function isBare({ turns, serves, lines, acts, language }: Facts): boolean {
  const isCompiled = SIGNS[language]?.main !== undefined;
  if (turns ?? (serves || imports(lines))) return false;
  return isCompiled ? !acts && !isSelfContained(lines) : !acts || !isSelfContained(lines);
}

/** Nobody has offered it as something to run, or as a file. */
function isInStory({ label, report, path, turns }: Facts): boolean {
  return !label.reproduces && !report.commanded && path === undefined && !turns;
}

/** A module that only exports an object is there for some tool to read. */
function isConfiguration(facts: Facts): boolean {
  const isForTool = facts.outer.some((line) => EXPORTS_OBJECT.test(line)) && !has(facts, PRINT);
  return (
    (isForTool && !facts.report.commanded) || (isInStory(facts) && OWN_SETTINGS.test(facts.block.label.slice(-60)))
  );
}

/** Introduced as a piece of some source, and not as something that was tried. */
function isCited({ label, code, block }: Facts): boolean {
  const standsAlone = code.length === 1 && STANDS_ALONE.test(code[0] ?? '');
  return (
    (label.excerpt || IN_FILE.test(block.label) || SOURCE_PATH.test(code[0] ?? '')) && !label.tried && !standsAlone
  );
}

/** Cut out of a function or a class. */
function isInner(facts: Facts): boolean {
  const { code, outer, language, block } = facts;
  const needsFunction = (has(facts, /(?:^\s*|\) )(?:return|yield)\b/) || has(facts, OWN_OBJECT)) && language !== 'lua';
  const hasBody = has(facts, OPENS_FUNCTION) || code.some((line) => /\) ?\{$/.test(line) && !CONTROL.test(line));
  const isSignature = language === 'rust' && has(facts, /\bfn \w/) && !has(facts, /\{/);
  const isIndentedBranch = block.text.startsWith('  ') && !!block.fence && CONTROL.test(outer[0] ?? '');
  if ((needsFunction && !hasBody) || isSignature || isIndentedBranch) return true;
  return language !== 'python' && language !== 'sql' && INNER_START.test(outer[0] ?? '');
}

/** A method, a member of an object or a line of one, which no import or print inside makes a program. */
function isMember(facts: Facts): boolean {
  const { code, outer, language } = facts;
  const areMethods =
    outer.some((line) => METHOD.test(line)) && outer.every((line) => DECLARATION.test(line) || METHOD.test(line));
  if (areMethods && !facts.acts && !has(facts, /\b(?:class|impl|trait|record|interface|enum) /)) return true;
  if (SIGNS[language]?.main || language === 'ruby' || language === 'lua') return false;
  if (MEMBER.test(outer[0] ?? '') && !CONTROL.test(outer[0] ?? '')) return true;
  // Code that lost its indentation has the lines of its methods at the margin too.
  if (has(facts, /^\s*self = /) || (outer.length === code.length && has(facts, /^\s*(?:def|function|class) /)))
    return false;
  return outer.some((line) => OWN_OBJECT.test(line.replace(/(?:\b(?:def|function|class|lambda)\b|=>).*/, '')));
}

/** It ends by opening a body. */
function isUnfinished({ code, report, turns }: Facts): boolean {
  return !turns && !report.commanded && !report.namesLoadError && /[:{]$/.test(code.at(-1) ?? '');
}

/** Dots stand for Python's statements, or for the arguments of a call that surely runs. */
function hasBlanks(facts: Facts): boolean {
  const { outer, turns, block, report } = facts;
  if (turns || report.commanded || /ellipsis/i.test(block.prose)) return false;
  return outer.some((line) => BLANK_CALL.test(line)) || (isInStory(facts) && isBare(facts) && outer.includes('...'));
}

function asksOnlyForVersions(facts: Facts): boolean {
  const { lines, label, isFirst, isOnly, block } = facts;
  const isAllThereIs = isOnly && imports(lines) && !showsResult(facts) && !label.environment;
  if (isAllThereIs || (isFirst && label.reproduces) || block.text.includes('Traceback')) return false;
  const code = spoken(lines);
  const others = code.filter((line) => !asksForVersion(line));
  const isAside = (line: string): boolean => /^(?:import|from) |^['"]?\d[\w.]+['"]?$|\bplatform\b/.test(line);
  return others.length < code.length && (label.environment || others.every(isAside));
}

/** Definitions show a bug only by failing to load. Python runs a class's body, so there any error may be theirs. */
function isUnusedDefinition(facts: Facts): boolean {
  const { language, lines, label, report, path, serves, outer, isFirst } = facts;
  if (serves || report.commanded || path !== undefined || !onlyDefines(lines, language)) return false;
  const isChecked = language === 'typescript' || SIGNS[language]?.main !== undefined;
  if (label.tried || (isChecked ? report.namesLoadError : report.namesSyntaxError)) return false;
  if (language === 'python' && (report.namesException || (!isFirst && outer[0]?.startsWith('@')))) return false;
  if (['c', 'cpp', 'go'].includes(language)) return true;
  // A compiler checks them, and Python runs their decorators. Elsewhere they do nothing at all.
  if (language !== 'python' && !SIGNS[language]?.main) return true;
  return isInStory(facts) && facts.block.line > 1 && (language === 'java' || !imports(lines));
}

function lacksItsTables(facts: Facts): boolean {
  const { language, report, text } = facts;
  if (language !== 'sql' || report.commanded || report.makesTables || has(facts, /^\s*with\b/i)) return false;
  return USES_TABLE.test(bareText(text, language).replace(/\s+/g, ' '));
}
