// What makes commands a reproduction, and what makes them an account of the reporter's own machine.
import { bareCode } from '../content/lines';
import { anyOf } from '../content/patterns';
import type { ShellCommand } from '../content/shell';
import { all, type Cue, isAnswered, labelSays, namesReproduction, not, type Test } from './cue';
import type { Facts } from './facts';

const BLANK = /<[\w -]+>|%\w+%| \.\.\.(?: |$)|\/path\/to|\b[Xx]{3}|\b[A-Z]+_ID\b|\b[Yy]our[-_]|YOUR/;
const REMOTE = anyOf(
  /\b(?:https?|ssh|git|s3|ftp):\/\/|^(?:curl|dig|ping|nc|nslookup)\b/,
  /\w@[\w.-]+\.\w|\blocalhost:|\b\d+\.\d+\.\d+\.\d+/,
);

const VERSIONS = /^(?:\s*\S+ )?version:? +v?\d+\.\d|^[\w-]+ v?\d+\.\d+\.\d+\S*\n$/i;
const LOOKS_AROUND = /^(?:l|ll|ls|tree|find|grep -[a-zA-Z]*[rR][a-zA-Z]*|stat|du|wc|head|tail|rm|cat [$~/])(?: |$)/;

export const SHELL_CUES: Record<string, Cue> = {
  any: [-17, () => true],
  tagged: [3, ({ finding }) => finding.tagged],
  transcript: [0, ({ finding }) => finding.statements],
  reproduction: [10, namesReproduction],
  offered: [2, labelSays(/\b(?:command|run|running|execut\w+)\b/i)],
  answered: [9, isAnswered],
  feeds: [20, anyCommand(/(?:^|[;&] ?)(?:echo|printf|seq|yes|true)\b.*\||<</)],
  writes: [7, anyCommand(/^(?:echo|printf|cat)\b.*>|^(?:touch|mkdir|mktemp|ln)\b/)],
  oneLiner: [20, anyCommand(/ -[a-z]*[ceEnr] ?["']/)],
  quotes: [8, anyCommand(/["']/)],
  help: [15, anyCommand(/ --help\b| -h$/)],
  namesFile: [12, anyCommand(/ [\w./-]+\.[a-z]{1,5}(?: |$)/)],
  launches: [0, anyRole('launch')],
  hasInput: [2, ({ report }) => report.files.size > 0 || report.hasCode],
  usesShown: [12, usesShownFile],

  blank: [-11, ({ typed }) => typed.some(({ code }) => BLANK.test(bareCode(code))), 'placeholder'],
  remote: [-18, all(({ report }) => !report.isOnline, reachesOut), 'remote'],
  diagnoses: [
    -3,
    anyCommand(/ -{0,2}(?:doctor|diagnostics?|wtf|info|status|env|report|check)$|\.(?:diagnose|help)$|version_info\(/),
    'versions',
  ],
  showsVersions: [
    -9,
    ({ label, finding }) => label.underEnvironment || VERSIONS.test(finding.shown?.text.slice(0, 400) ?? ''),
    'versions',
  ],
  looksAround: [-17, ({ typed }) => LOOKS_AROUND.test(typed[0]?.code ?? ''), 'ownState'],
  ownVariables: [-4, usesUnsetVariable, 'ownState'],
  git: [-10, all(anyCommand(/^git /), not(anyCommand(/\bgit init\b/))), 'setup'],
  manages: [
    -9,
    anyCommand(/\b(?:install|build|serve|start|deploy|login|upgrade|update|apply|unzip|configure)\b/),
    'setup',
  ],
  identifiers: [-6, anyCommand(/\b[\da-f]{12}|[\da-f]{8}-[\da-f]{4}/), 'ownState'],
  ownPrompt: [-5, all(anyRole('tool', 'unknown'), hasOwnPrompt), 'ownState'],
  ownHome: [-5, ({ finding }) => /\/(?:home|Users|mnt)\/|[A-Z]:\\|\.exe\b/.test(finding.block.text), 'ownState'],
  reportersOwn: [-11, labelSays(/\b(?:my|our)\b/i), 'ownState'],
  tool: [-1, anyRole('tool', 'unknown'), 'ownState'],
};

function anyCommand(pattern: RegExp): Test {
  return ({ typed }) => typed.some(({ code }) => pattern.test(code));
}

function anyRole(...roles: ShellCommand['role'][]): Test {
  return ({ typed }) => typed.some(({ role }) => roles.includes(role));
}

/** To `echo` or `sort` an address is only text. */
function reachesOut({ typed }: Facts): boolean {
  return typed.some(
    ({ code, role }) => REMOTE.test(code) && (!['common', 'syntax'].includes(role) || /\bcurl /.test(code)),
  );
}

function usesShownFile({ typed, report }: Facts): boolean {
  return typed.some(({ code }) => code.split(/[^\w.-]+/).some((word) => report.files.has(word)));
}

function usesUnsetVariable({ typed }: Facts): boolean {
  const code = typed.map((command) => command.code.replace(/'[^']*'/g, '')).join('\n');
  const set = new Set(code.match(/\b\w+(?==| in )/g));
  const used = code.match(/(?<=\$\{?)[A-Z][A-Z_]{3,}/g) ?? [];
  return used.some(
    (name) => !set.has(name) && !/^(?:HOME|PATH|USER|SHELL|RANDOM|BASH\w*|\w*STATUS|TMPDIR)$/.test(name),
  );
}

function hasOwnPrompt({ finding }: Facts): unknown {
  return finding.statements && !/^[ \t]{0,8}[$>%] /m.test(finding.block.text);
}
