// Commands that are an account of the reporter's own machine, and no reproduction.
import { type Classified, type Reason, showsResult } from '../classify/types';
import { bareCode } from '../content/lines';
import { anyOf } from '../content/patterns';
import { callsProject } from '../content/project';
import {
  COMMAND_CHARS,
  isForeign,
  isWork,
  SAMPLE_COMMANDS,
  type ShellCommand,
  usesWhatItWrote,
} from '../content/shell';
import type { Report } from '../report';

/** What the rest of the report gives a block's commands. */
export interface Surroundings {
  hasCode: boolean;
  hasFiles: boolean;
  /** They name a file that the report shows. */
  usesShown: boolean;
  /** They name one that it does not. */
  lacksFile: boolean;
}

interface Facts extends Classified, Surroundings {
  report: Report;
  /** The first commands that do something, cut short. */
  typed: ShellCommand[];
  isLocal: boolean;
  isProjects: boolean;
  hasInput: boolean;
  /** The words above call them the reproduction, or they are shown to raise. */
  isOffered: boolean;
}

const BLANK = /(?<=[ =])<[\w -]+>(?!\S)|%\w+%| \.\.\.(?: |$)|\bpath\/to\b|\b[Xx]{3}|\b[A-Z]+_ID\b|\b[Yy]our[-_]|YOUR/;
const REMOTE = anyOf(
  /\b[a-z]\w{1,8}:\/\/|^(?:curl|dig|ping|nc|nslookup)\b|^\w+ \S+:\/|(?:\$\(|`|\| ?)(?:curl|wget|docker|ssh) /,
  /\w@[\w.-]+\.\w|\blocalhost:|@localhost\b|\w\.(?:com|org|net|io):\d|\b\d+\.\d+\.\d+\.\d+|--port\b/,
);
/** An editor or a pager, unless it is told to work by itself. */
const NEEDS_TERMINAL =
  /^(?:\w+=\S* )*(?:\S*\/)?(?:n?vim?|gvim|nano|emacs|hx|less|h?top|tmux)(?: |$)(?![^]*(?:headless|batch| -(?:es|Es|l)\b|[+'" ]w?q(?:a|uit)?\b))/;
/** A pipe from a command that makes text, a here-document, a one-liner, or a call that needs no input. */
const BRINGS_INPUT =
  /(?:^|[;&] ?)(?:echo|printf|seq|yes|true)\b.*\||<<| -[a-z]{0,2}[ceEnr] ?["']| --help\b|^\S+ (?:init|new|create)\b/;
const ALWAYS_SET =
  /^(?:HOME|PATH|USER|LANG|SHELL|TMPDIR|HOSTNAME|OSTYPE|(?:OLD)?PWD|E?UID|PPID|RANDOM|SECONDS|LINENO|IFS|REPLY|OPT\w+|BASH\w*|PIPESTATUS|FUNCNAME)$/;

/** The first row that fits decides. */
const NEEDS: [Reason, (facts: Facts) => boolean][] = [
  ['setup', ({ typed }) => typed.length === 0 || typed.some(({ role }) => role === 'setup')],
  ['beside', ({ hasCode, report, isLocal, hasInput }) => hasCode && !report.deliberate && !isLocal && !hasInput],
  // `cat out.txt` after a program looks at what that program wrote.
  ['lacksFile', ({ lacksFile, hasCode, isLocal, tagged }) => lacksFile && !(hasCode && isLocal && tagged)],
  ['lacksFile', (facts) => !facts.hasCode && any(facts, /^(?:cargo|go) (?:run|build|check) ?\.?$/)],
];

/** Whoever types `/run` has chosen the blocks beside it, so these hold only for other texts. */
const CIRCUMSTANCES: [Reason, (facts: Facts) => boolean][] = [
  ['interactive', (facts) => any(facts, NEEDS_TERMINAL)],
  [
    'placeholder',
    ({ typed }) => typed.some(({ code, role }) => (isForeign(role) || /^cd /.test(code)) && BLANK.test(code)),
  ],
  ['remote', reachesOut],
  ['ownVariable', readsOwnVariables],
  ['othersTool', (facts) => !isVouchedFor(facts) && facts.report.project.length > 0],
  ['ownState', (facts) => !isVouchedFor(facts) && !any(facts, BRINGS_INPUT)],
];

export function whyNotRun(one: Classified, around: Surroundings, report: Report): Reason | undefined {
  const commands = one.commands ?? [];
  const typed = commands
    .filter(({ role }) => isWork(role))
    .slice(0, SAMPLE_COMMANDS)
    .map((command) => ({ ...command, code: command.code.slice(0, COMMAND_CHARS).trim() }));
  const isProjects = callsProject(typed, report.project);
  const isLocal = typed.every(({ role, code }) => !isForeign(role) && !/^(?:curl|git) /.test(code));
  // A builder or a test runner finds its files by itself.
  const hasInput = around.usesShown || (around.hasFiles && isProjects) || usesWhatItWrote(commands);
  const isOffered = one.label.reproduces || (showsResult(one) && one.block.text.includes('Traceback'));
  const facts: Facts = { ...one, ...around, report, typed, isProjects, isLocal, hasInput, isOffered };
  // A `#!` line says that a block is a program, but it may be the one that starts the reporter's server.
  if (one.text.startsWith('#!') && (isLocal || isOffered || !around.lacksFile)) return undefined;
  return [...NEEDS, ...(report.commanded ? [] : CIRCUMSTANCES)].find(([, fits]) => fits(facts))?.[0];
}

function any({ typed }: Facts, pattern: RegExp): boolean {
  return typed.some(({ code }) => pattern.test(code));
}

function isVouchedFor({ isOffered, tagged, isLocal, isProjects, hasInput }: Facts): boolean {
  return isOffered || tagged !== undefined || isLocal || isProjects || hasInput;
}

/** To `echo` or `sort` an address is only text. */
function reachesOut({ typed, report }: Facts): boolean {
  const mayConnect = ({ code, role }: ShellCommand): boolean =>
    isForeign(role) || /\b(?:curl|wget|docker|ssh) |^git (?!config)/.test(bareCode(code));
  return !report.online && typed.some((command) => REMOTE.test(command.code) && mayConnect(command));
}

/** It reads a variable that neither it nor every shell sets. */
function readsOwnVariables({ text, report }: Facts): boolean {
  const read = text.replace(/'[^'\n]*'/g, '').match(/(?<=\$\{?)[A-Z][A-Z_]{2,}\b(?!:?[-=])/g) ?? [];
  const made = new Set(read.length > 0 ? report.text.match(/\b\w+(?==)|(?<=\b(?:for|read(?: -r)?) )\w+/g) : []);
  return !report.online && read.some((name) => !made.has(name) && !ALWAYS_SET.test(name));
}
