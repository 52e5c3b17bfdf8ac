// What makes commands a reproduction, and what makes them an account of the reporter's own machine.
import { anyOf } from '../content/patterns';
import type { ShellCommand } from '../content/shell';
import { all, type Cue, isAnswered, labelSays, namesReproduction, not, type Test } from './cue';
import type { Facts } from './facts';

const BLANK = /<[\w -]+>|\.\.\.|\/path\/to|\b[Xx]{3}|\b[A-Z]+_ID\b|\b[Yy]our[-_]|YOUR/;
const REMOTE = anyOf(
  /\b(?:https?|ssh|git|s3|ftp):\/\/|^(?:curl|dig|ping|nc|nslookup)\b/,
  /\w@[\w.-]+\.\w|\blocalhost:|\b\d+\.\d+\.\d+\.\d+/,
);

export const SHELL_CUES: Record<string, Cue> = {
  any: [-15, () => true],
  tagged: [4, ({ finding }) => finding.tagged],
  transcript: [1, ({ finding }) => finding.statements],
  reproduction: [11, namesReproduction],
  offered: [3, labelSays(/\b(?:command|run|running|execut\w+)\b/i)],
  answered: [7, isAnswered],
  feeds: [21, anyCommand(/(?:^|[;&] ?)(?:echo|printf|seq|yes|true)\b.*\||<</)],
  writes: [6, anyCommand(/^(?:echo|printf|cat)\b.*>|^(?:touch|mkdir|mktemp|ln)\b/)],
  oneLiner: [26, anyCommand(/ -[a-z]*[ceEnr] ?["']/)],
  quotes: [6, anyCommand(/["']/)],
  help: [12, anyCommand(/ --help\b| -h$/)],
  namesFile: [9, anyCommand(/ [\w./-]+\.[a-z]{1,5}(?: |$)/)],
  launches: [4, anyRole('launch')],
  hasInput: [2, ({ report }) => report.files.size > 0 || report.hasCode],
  usesShown: [15, usesShownFile],

  blank: [-8, anyCommand(BLANK), 'placeholder'],
  remote: [-15, anyCommand(REMOTE), 'remote'],
  diagnoses: [-3, anyCommand(/ -{0,2}(?:doctor|diagnostics?|wtf|info|status|env|report|check)$/), 'versions'],
  git: [-15, all(anyCommand(/^git /), not(anyCommand(/\bgit init\b/))), 'setup'],
  manages: [-11, anyCommand(/\b(?:install|build|serve|start|deploy|login|upgrade|update|apply|unzip)\b/), 'setup'],
  identifiers: [-8, anyCommand(/\b[\da-f]{12}|[\da-f]{8}-[\da-f]{4}/), 'ownState'],
  ownPrompt: [-5, all(anyRole('tool', 'unknown'), hasOwnPrompt), 'ownState'],
  ownHome: [-6, ({ finding }) => /\/(?:home|Users|mnt)\/|[A-Z]:\\|\.exe\b/.test(finding.block.text), 'ownState'],
  reportersOwn: [-14, labelSays(/\b(?:my|our)\b/i), 'ownState'],
  tool: [-1, anyRole('tool', 'unknown'), 'ownState'],
};

function anyCommand(pattern: RegExp): Test {
  return ({ typed }) => typed.some(({ code }) => pattern.test(code));
}

function anyRole(...roles: ShellCommand['role'][]): Test {
  return ({ typed }) => typed.some(({ role }) => roles.includes(role));
}

function usesShownFile({ typed, report }: Facts): boolean {
  return typed.some(({ code }) => code.split(/[^\w.-]+/).some((word) => report.files.has(word)));
}

function hasOwnPrompt({ finding }: Facts): unknown {
  return finding.statements && !/^[ \t]{0,8}[$>%] /m.test(finding.block.text);
}
