// Which of a report's programs and transcripts run.
import { valuesInComments } from '../claims/comments';
import { statementKey } from '../claims/statements';
import { type Classified, isCode, isRunnable, type Reason, showsResult } from '../classify/types';
import { classifyLines } from '../content/lines';
import { onlyDefines } from '../content/shape';
import { isWork } from '../content/shell';
import { SIGNS } from '../content/signs';
import { scannerFor } from '../content/tokens';
import type { Report } from '../report';
import { codeRules } from './code-rules';
import { definitionsFor } from './join';

export interface Choice {
  readonly running: Classified[];
  readonly leftOut: ReadonlyMap<Classified, Reason>;
  /** The blocks of definitions that a running block needs. They do not run by themselves. */
  readonly definitions: ReadonlyMap<Classified, Classified[]>;
}

/** Given the blocks that are still running, it says of each why it should not. */
type Filter = (running: Classified[]) => (one: Classified) => Reason | undefined;

const LOOKS_AROUND = /^(?:ls|ll|cd|pwd|du|df|tree|file|ps|which|unzip -l|git (?:status|log|diff|grep|show))(?: |$)/;
const EXPORT = /^export \w+=[^;&|$`\n]*$/;
const SHORT_LINES = 3;

export function choose(all: Classified[], report: Report): Choice {
  const { blocks, deliberate, commanded, language } = report;
  const candidates = all.filter(isRunnable);
  const hasMarked = candidates.some(({ forced }) => forced);
  const first = applyFilters(candidates, [
    () => () => (blocks ? 'unchosen' : undefined),
    () => (one) => whyPreparation(one, deliberate && !showsResult(one) && (commanded || one.block.info !== '')),
    () => () => (hasMarked ? 'unmarked' : undefined),
    () => (deliberate ? () => undefined : codeRules(all, report)),
  ]);
  // Whoever tags a block and types `/run` beside it wants it run, even an excerpt or an install line.
  const anyway = commanded && !blocks && first.running.length === 0;
  const allowed = anyway ? candidates.filter(({ tagged, turns, text }) => (tagged ?? turns) && text) : first.running;
  const definitions = definitionsFor(allowed);
  const joined = new Set([...definitions.values()].flat());
  const last = applyFilters(
    allowed.filter((one) => !joined.has(one)),
    [inLanguage(language), ...(deliberate || anyway ? [] : [doubtful, mereDefinitions(all), repeats])],
  );
  const leftOut = new Map([...first.leftOut].filter(([one]) => !allowed.includes(one)));
  return { running: last.running, leftOut: new Map([...leftOut, ...last.leftOut]), definitions };
}

function applyFilters(candidates: Classified[], filters: Filter[]): Omit<Choice, 'definitions'> {
  const leftOut = new Map<Classified, Reason>();
  const running = filters.reduce((kept, filter) => {
    const whyNot = filter(kept);
    for (const one of kept) {
      const reason = one.forced ? undefined : whyNot(one);
      if (reason) leftOut.set(one, reason);
    }
    return kept.filter((one) => !leftOut.has(one));
  }, candidates);
  return { running, leftOut };
}

/** Shell code that only prepares a machine, looks around it or asks it for versions. */
function whyPreparation({ commands, path, extras, text }: Classified, isMeant: boolean): Reason | undefined {
  if (!commands || path !== undefined || extras.length > 0 || text.startsWith('#!')) return undefined;
  const roles = commands.filter(({ code }) => !/^cd \S+$/.test(code)).map(({ role }) => role);
  const idle = !roles.some(isWork);
  if (idle && roles.includes('install')) return 'install';
  if (isMeant) return undefined;
  if (roles.includes('setup') || commands.every(({ code }) => LOOKS_AROUND.test(code) || EXPORT.test(code)))
    return 'setup';
  return idle ? 'versions' : undefined;
}

function inLanguage(language: string | undefined): Filter {
  return (running) => {
    const picks = running.some((one) => one.language === language);
    return (one) => (picks && isCode(one) && one.language !== language ? 'otherLanguage' : undefined);
  };
}

/** Some blocks run only when the report has no better one. */
const doubtful: Filter = (running) => {
  const doubts = new Map(running.map((one) => [one, doubtAbout(one)]));
  const sure = running.filter((one) => !doubts.get(one) && (one.acts || !isDefinition(one)));
  const sureCode = statementKey(sure.map(({ text }) => text).join(''));
  return (one) => {
    const doubt = doubts.get(one);
    if (!doubt || !sure.some((other) => !other.commands || one.commands)) return undefined;
    // Under "Expected", a statement of its own with its value is a further case.
    const valued = doubt === 'wish' && !one.turns ? valuesInComments(one.text, one.language ?? '').slice(0, 20) : [];
    return valued.every(({ statement }) => sureCode.includes(statementKey(statement.code))) ? doubt : undefined;
  };
};

function doubtAbout({ label, block, acts, turns, commands, language, text }: Classified): Reason | undefined {
  if (label.wish && (turns ?? !commands)) return 'wish';
  if (label.proposal) return 'proposal';
  if (commands ?? turns) return undefined;
  // A Java test needs a framework, which the program beside it does not.
  const isJavaTest = language === 'java' && acts && !/\bmain\s?\(/.test(text);
  if ((label.excerpt && !acts) || isJavaTest) return 'excerpt';
  return block.fence || block.info ? undefined : 'indented';
}

function isDefinition({ text, language = '' }: Classified): boolean {
  return !SIGNS[language]?.main || onlyDefines(classifyLines(text), language);
}

/** Only Python's blocks share their names, so elsewhere a block that does nothing adds nothing to one that does. */
function mereDefinitions(all: Classified[]): Filter {
  return (running) => {
    const acting = new Set(running.filter((one) => one.acts && isCode(one)).map(({ language }) => language));
    return ({ language = '', acts, path, label, shown, number }) => {
      if (acts || path !== undefined || acting.size === 0 || (language === 'python' && acting.has(language)))
        return undefined;
      if (!SIGNS[language]?.main) return 'fragment';
      const isTried = label.tried || (shown?.kind ?? all[number]?.part) === 'error';
      return isTried ? undefined : 'noMain';
    };
  };
}

/** Forms ask for the code twice, and reporters show one session on two versions. */
const repeats: Filter = (running) => {
  const keys = running.map(({ language = '', path, text, extras }) => {
    const code = text.replace(scannerFor(language), (match, comment?: string) => (comment === undefined ? match : ''));
    const lines = code.split('\n').map((line) => line.trimEnd());
    return JSON.stringify([language, path, lines.filter(Boolean), extras]);
  });
  return (one) => {
    const index = running.indexOf(one);
    // A few lines that come again after another block are probably there to show what that block changed.
    const isLong = one.text.split('\n').length > SHORT_LINES;
    const isRepeat = keys[index] === keys[index - 1] || (isLong && keys.indexOf(keys[index] ?? '') < index);
    return isRepeat ? 'repeat' : undefined;
  };
};
