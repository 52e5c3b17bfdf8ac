import { mayAskForVersion } from '../../languages/versions';
import { classifyLines, count } from '../content/lines';
import { type Named, toWorkspacePath } from '../content/names';
import { isOfProject } from '../content/project';
import { asPython, withArrowAsComment } from '../content/python';
import { SAMPLE_COMMANDS, type ShellCommand, toCommand } from '../content/shell';
import type { Transcript } from '../transcripts/transcript';
import { findTranscript } from '../transcripts/find';
import { type Evidence, type Classified, leaveOut } from './types';
import { shellFor, withInstalls } from './script';
import { asShownByPython, asTypedInNode, type Turn, withoutVersions, withPrint } from '../transcripts/turns';

/** A tool's name, perhaps fed by `echo`, and then somewhere an option, a quoted argument or a continuation. */
const CALL = /^(?:(?:echo|printf) [^|\n]*\| ?)?([a-z][\w-]*)(?: +[\w./-]+){0,3} +(?:--?[A-Za-z]|['"\\])/;
const CALL_CHARS = 200;

/** The block as an interactive session. Undefined when it is not one. */
export function asSession(base: Classified, evidence: Evidence): Classified | undefined {
  const { tag, label, forced } = evidence;
  const transcript = findTranscript(base.text, evidence);
  if (!transcript) return undefined;
  const { language, statements } = transcript;
  if (
    label.environment &&
    !forced &&
    (language === 'bash' || statements.every(({ code }) => code.startsWith('import ') || mayAskForVersion(code)))
  ) {
    return leaveOut(base, 'versions');
  }
  const session: Classified = { ...base, part: 'transcript', language, acts: true };
  if (language === 'bash') {
    const { commands, extras } = takeFiles(statements.map(({ code, output }) => toCommand(code, output)));
    const shell = shellFor(tag.named === 'sh' ? 'sh' : language, base.text);
    return withInstalls(withTurns({ ...session, language: shell, commands, extras }, commands));
  }
  const typed = [...codeAbove(transcript), ...answered(transcript)];
  const turns = forced || evidence.commanded ? typed : withoutVersions(typed);
  if (turns.length === 0) return leaveOut(session, 'interactive');
  if (language !== 'python') return withTurns(session, turns);
  const cells = turns.map(({ code, output }) => ({ ...asPython(withArrowAsComment(code)), output }));
  const replayed = cells
    .filter(({ text }) => !/^# [%!].*$/.test(text))
    .map(({ text, output }) => ({ code: text, output }));
  const installing = { ...session, installs: cells.flatMap(({ installs }) => installs) };
  return replayed.length > 0 ? withTurns(installing, replayed) : leaveOut(installing, 'install');
}

/** A session that was copied without its prompts, and starts with a call of the project's own tool. */
export function asUnprompted(base: Classified, evidence: Evidence): Classified | undefined {
  const toolIn = (start: string): string | undefined => CALL.exec(start.slice(0, CALL_CHARS))?.[1];
  const typed = base.text.trimStart();
  const tool = toolIn(typed);
  if (tool === undefined || !isOfProject(tool, evidence.project)) return undefined;
  const lines = typed.split('\n');
  const text = lines.map((line) => (toolIn(line) === tool ? `$ ${line}` : line)).join('\n');
  return asSession({ ...base, text }, { ...evidence, tag: { kind: 'plain' } });
}

export function withTurns(session: Classified, turns: Turn[]): Classified {
  return { ...session, turns, text: turns.map(({ code }) => `${code}\n`).join('') };
}

function answered({ language, prompt, statements }: Transcript): Turn[] {
  if (language === 'javascript') return asTypedInNode(statements);
  if (language === 'lua') return statements.map(withPrint);
  return prompt.startsWith('In') ? statements.map(asShownByPython) : statements;
}

/** Code that stands above the first prompt was run before it. A banner was not. */
function codeAbove({ preamble }: Transcript): Turn[] {
  const lines = classifyLines(preamble.join('\n'));
  const noise = count(lines, 'prose') + count(lines, 'log') + count(lines, 'version');
  const isCode = noise === 0 && lines.find(({ kind }) => kind !== 'quiet')?.kind === 'code';
  return isCode ? [{ code: preamble.join('\n').trimEnd(), output: '' }] : [];
}

/** The workspace cannot hold a file of /tmp. Where a session opens by showing one that it then uses, it is written. */
function withTemporaryFiles(commands: ShellCommand[]): ShellCommand[] {
  const opening = commands.findIndex(({ code, role }) => role !== 'aside' && !code.startsWith('cat '));
  const later = commands.slice(Math.max(opening, 0), SAMPLE_COMMANDS).map(({ code }) => code);
  const named = new Set(later.join(' ').split(/[^\w./-]+/));
  return commands.map((command, index) => {
    const { code, output } = command;
    const path = index < opening ? /^cat +(\/tmp\/\w[\w.-]*)$/.exec(code)?.[1] : undefined;
    if (!path || !named.has(path) || /^(?:$|#!|cat: )/.test(output) || output.includes('END_OF_FILE')) return command;
    return toCommand(`cat > ${path} <<'END_OF_FILE'\n${output}END_OF_FILE`);
  });
}

/** `cat FILE` shows a file that we can write, unless an earlier command may have made it. */
function takeFiles(all: ShellCommand[]): { commands: ShellCommand[]; extras: Named[] } {
  const [commands, extras]: [ShellCommand[], Named[]] = [[], []];
  const mentioned = new Set<string>();
  for (const command of all) {
    const [, redirect, typed] = /^cat +(> ?)?([\w.][\w./-]*)$/.exec(command.code) ?? [];
    const path = toWorkspacePath(typed);
    if (path && command.output && (redirect ?? !mentioned.has(path))) {
      extras.push({ path, text: command.output.replace(/^\^[CD]\n$/m, '') });
      mentioned.add(path);
      continue;
    }
    commands.push(command);
    if (command.role === 'launch' || /^(?:ls|wc|file|vim?|nano)\b/.test(command.code)) continue;
    for (const word of command.code.split(/[^\w./-]+/)) mentioned.add(word.replace(/^\.\//, ''));
  }
  return { commands: withTemporaryFiles(commands), extras };
}
