// What makes commands a reproduction, and what makes them an account of the reporter's own machine.
import { bareCode } from '../content/lines';
import { anyOf } from '../content/patterns';
import { isForeign, type ShellCommand } from '../content/shell';
import { all, type Cue, isAnswered, labelSays, namesReproduction, not, type Test } from './cue';
import type { Facts } from './facts';

const BLANK = /<[\w -]+>|%\w+%| \.\.\.(?: |$)|\/path\/to|\b[Xx]{3}|\b[A-Z]+_ID\b|\b[Yy]our[-_]|YOUR/;
const REMOTE = anyOf(
  /\b[a-z]\w{1,8}:\/\/|^(?:curl|dig|ping|nc|nslookup)\b/,
  /\w@[\w.-]+\.\w|\blocalhost:|\b\d+\.\d+\.\d+\.\d+/,
);

const MANAGES =
  /\b(?:(?:un)?install|build|serve|start|deploy|login|upgrade|update|apply|unzip|configure|launch|db:\w+)\b/;
const VERSIONS = /^(?:\s*\S+ )?version:? +v?\d+\.\d|^[\w-]+ v?\d+\.\d+\.\d+\S*\n$/i;
const LOOKS_AROUND = /^(?:l|ll|ls|tree|find|grep -[a-zA-Z]*[rR][a-zA-Z]*|stat|du|wc|head|tail|rm|cat [$~/])(?: |$)/;

export const SHELL_CUES: Record<string, Cue> = {
  any: [-19, () => true],
  tagged: [3, ({ finding }) => finding.tagged],
  transcript: [1, ({ finding }) => finding.statements],
  reproduction: [10, namesReproduction],
  offered: [2, labelSays(/\b(?:command|run|running|execut\w+)\b/i)],
  answered: [8, isAnswered],
  feeds: [19, anyCommand(/(?:^|[;&] ?)(?:echo|printf|seq|yes|true)\b.*\||<</)],
  writes: [6, anyCommand(/^(?:echo|printf|cat)\b.*>|^(?:touch|mkdir|mktemp|ln)\b/)],
  oneLiner: [18, anyCommand(/ -[a-z]*[ceEnr] ?["']/)],
  quotes: [9, anyCommand(/["']/)],
  help: [16, anyCommand(/ --help\b| -h$/)],
  namesFile: [11, anyCommand(/ [\w./-]+\.[a-z]{1,5}(?: |$)/)],
  launches: [1, anyRole('launch')],
  hasInput: [2, ({ report }) => report.files.size > 0 || report.hasCode],
  usesShown: [13, usesShownFile],

  blank: [-14, ({ typed }) => typed.some(({ code }) => BLANK.test(bareCode(code))), 'placeholder'],
  remote: [-20, all(({ report }) => !report.isOnline, reachesOut), 'remote'],
  diagnoses: [
    -3,
    anyCommand(/ -{0,2}(?:doctor|diagnostics?|wtf|info|status|env|report|check)$|\.(?:diagnose|help)$|version_info\(/),
    'versions',
  ],
  showsVersions: [
    -8,
    ({ label, finding }) => label.underEnvironment || VERSIONS.test(finding.shown?.text.slice(0, 400) ?? ''),
    'versions',
  ],
  looksAround: [-14, ({ typed }) => LOOKS_AROUND.test(typed[0]?.code ?? ''), 'ownState'],
  git: [-9, all(anyCommand(/^git (?!status\b)/), not(anyCommand(/\bgit init\b/))), 'setup'],
  manages: [-11, ({ typed }) => typed.some(({ code, role }) => isForeign(role) && MANAGES.test(code)), 'setup'],
  lacksInput: [-17, readsWhatNothingMade, 'lacksFile'],
  identifiers: [-6, anyCommand(/\b[\da-f]{12}|[\da-f]{8}-[\da-f]{4}/), 'setup'],
  ownPrompt: [-1, all(anyRole('tool', 'unknown'), hasOwnPrompt), 'ownState'],
  ownHome: [-3, ({ finding }) => /\/(?:home|Users|mnt)\/|[A-Z]:\\|\.exe\b/.test(finding.block.text), 'setup'],
  reportersOwn: [-8, labelSays(/\b(?:my|our)\b/i), 'ownState'],
  tool: [0, anyRole('tool', 'unknown'), 'ownState'],
};

function anyCommand(pattern: RegExp): Test {
  return ({ typed }) => typed.some(({ code }) => pattern.test(code));
}

function anyRole(...roles: ShellCommand['role'][]): Test {
  return ({ typed }) => typed.some(({ role }) => roles.includes(role));
}

/** The report's first command copies or reads a file, and the report shows none. */
function readsWhatNothingMade({ typed, isFirst, report }: Facts): boolean {
  const reads = /^(?:cp|mv|source|sed -i|cat) (?! *(?:[<>|]|- |\/(?:dev|proc|etc|bin|usr)\/))/.test(
    typed[0]?.code ?? '',
  );
  return reads && isFirst && report.files.size === 0;
}

/** To `echo` or `sort` an address is only text. */
function reachesOut({ typed }: Facts): boolean {
  return typed.some(
    ({ code, role }) =>
      REMOTE.test(code) && (isForeign(role) || /\bcurl |^git |\bws:/.test(code.replace(/^git config.*/, ''))),
  );
}

function usesShownFile({ typed, report }: Facts): boolean {
  return typed.some(({ code }) => code.split(/[^\w.-]+/).some((word) => report.files.has(word)));
}

function hasOwnPrompt({ finding }: Facts): unknown {
  return finding.statements && !/^[ \t]{0,8}[$>%] /m.test(finding.block.text);
}
