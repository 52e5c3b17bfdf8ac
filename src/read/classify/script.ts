import { guessLanguage } from '../content/guess';
import { bareCode, classifyLine, count, type Line } from '../content/lines';
import { anyOf } from '../content/patterns';
import { commandsIn, installsIn, SAMPLE_COMMANDS, type ShellCommand } from '../content/shell';
import { isShell } from '../content/tags';
import { languageOfShebang } from '../language';
import type { Evidence, Classified } from './types';

/** A command, and what its first line looks like. */
type Typed = Pick<ShellCommand, 'code' | 'role'> & Line;

const COMMAND_WORD = /^\s*[a-z_.$"][\w./$"{}[\]+=-]*(?: [^=:(]|$)/;
const SHELL_MARKS = /^\s*(?:echo|git|sudo)\b|["'$|/=]| -/;
const ONE_LINER = /^(?:python[\d.]*|node|ruby|perl|php) -[cemr] |^cd [\w./-]+$/;
const BASH_ONLY = /\[\[ |<<<|<\(|\w=\(|\[@\]|\$'|\{\d\.\.|\b(?:pipefail|shopt|declare|source|echo -e)\b/;
const NEVER_SHELL = anyOf(
  // A remark in brackets, or a line that ends as markup does.
  /(?<!\b(?:if|then|do|else|time|while|until|in))(?<=\w) \(\w|[\w"/]>$/,
  // A stream of C++'s.
  /^\w[\w:]* << \S+ << .*;$/,
  /^declare (?:module|const|function|global) /,
  // Python, Lua, a batch file, a condition and a printed map.
  /^(?:if|for|while) .*:$|^local function |^(?:set [A-Z_]+=|call %)|^\w+ [<>]= | => \{$/,
);
const STRICT_MODE = /^set -[eux]+(?:o pipefail)?$/;
const LAUNCH_BLOCK_LINES = 10;

/** The block as a shell script. A shell will run any text, so this asks for more than other languages do. */
export function asScript(base: Classified, evidence: Evidence): Classified | undefined {
  const { tag, forced, deliberate, lines, languages } = evidence;
  const shebang = languageOfShebang(base.text, languages)?.name;
  const said = (forced && !tag.named ? evidence.language : undefined) ?? tag.named ?? shebang ?? evidence.language;
  const isOther = said !== undefined && !isShell(said);
  if (isOther && (forced || shebang !== undefined || lines.length > LAUNCH_BLOCK_LINES)) return undefined;

  const commands = commandsIn(base.text);
  const language = [shebang, said, tag.language].find(isShell) ?? 'bash';
  const script = withInstalls({
    ...base,
    part: 'program',
    language: shellFor(language, base.text),
    commands,
    acts: true,
  });
  const typed = commands
    .filter(({ code }) => !/^\s*(?:#|$)/.test(code))
    .slice(0, SAMPLE_COMMANDS)
    .map(({ code, role }) => ({ code, role, ...classifyLine(code) }));
  // An install line or a launch line is often tagged with the language that it is about.
  if (isOther) {
    const isCommands = typed.every(isAboutCode) || (typed.every(({ kind }) => kind !== 'code') && takesOptions(typed));
    return isCommands && typed.some(({ code }) => code.includes(' ')) ? script : undefined;
  }
  if (forced && (said !== undefined || (tag.language !== undefined && !guessLanguage(lines).sure))) return script;
  if (isLog(typed, lines)) return undefined;
  if (said !== undefined && (deliberate || isShell(shebang) || STRICT_MODE.test(typed[0]?.text ?? ''))) return script;
  const isVouched = (said !== undefined && !evidence.label.stance) || (deliberate && tag.language !== undefined);
  return readsAsCommands(typed, isVouched || (evidence.label.reproduces && takesOptions(typed))) ? script : undefined;
}

/** GitHub colours `sh` and `bash` alike and people use either, so `sh` gives way to what only Bash can run. */
export function shellFor(language: string, text: string): string {
  return language === 'sh' && !text.startsWith('#!') && BASH_ONLY.test(text) ? 'bash' : language;
}

export function withInstalls(base: Classified): Classified {
  return { ...base, installs: (base.commands ?? []).flatMap(({ code }) => installsIn(code)) };
}

function isAboutCode({ role, code, text }: Typed): boolean {
  if (NEVER_SHELL.test(bareCode(text))) return false;
  return role === 'install' || role === 'launch' || ONE_LINER.test(code) || (role === 'setup' && !/[(=]/.test(code));
}

/** Whether it starts with a command, and some command has an option: few other texts do. */
function takesOptions(typed: Typed[]): boolean {
  return (
    COMMAND_WORD.test(typed[0]?.text ?? '') &&
    typed.some(({ text }) => /^[\w./-]+(?: [\w./:-]+){0,6} --?[a-z]/.test(text))
  );
}

function isLog(typed: Typed[], lines: Line[]): boolean {
  const hasLogLine = typed.some(
    ({ kind, role }, index) => (kind === 'log' || kind === 'diff') && (role === 'unknown' || index === 0),
  );
  // A stray quote mark in a log makes one long command of the lines after it.
  return hasLogLine || count(lines, 'log') > 2 * typed.length;
}

/** Unless the fence vouches for it, most commands must be ones that we know, and one must do something. */
function readsAsCommands(typed: Typed[], isVouched: boolean): boolean {
  const unknown = typed.filter(({ role }) => role === 'unknown');
  if (typed.length === 0 || typed.some(({ kind, text }) => kind === 'prose' && !SHELL_MARKS.test(text))) return false;
  if (unknown.some(({ kind, text }) => kind === 'prose' || kind === 'version' || !COMMAND_WORD.test(text)))
    return false;
  if (typed.some(({ text }) => NEVER_SHELL.test(bareCode(text)))) return false;
  const unquoted = typed
    .filter(({ role }) => role === 'unknown' || role === 'syntax')
    .map(({ kind, code }) => ({ kind, text: bareCode(classifyLine(code).text) }));
  const works = typed.some(
    ({ role, code }) => role !== 'syntax' && role !== 'unknown' && !/^(?:true|false)$/.test(code.trim()),
  );
  if ((unknown.length > 0 || !works) && guessLanguage(unquoted).sure) return false;
  // Settings look like assignments, and functions look alike in many languages.
  if (isVouched) return works || unknown.length > 0 || typed.some(({ code }) => /\$|\(\)/.test(code));
  return works && unknown.length <= typed.length * 0.4;
}
