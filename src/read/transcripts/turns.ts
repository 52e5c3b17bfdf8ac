// What was typed at a language's prompt, as a replay can run it and as that replay would answer.
import { asksForVersion } from '../../languages/versions';
import type { ShellCommand } from '../content/shell';

export type Turn = Pick<ShellCommand, 'code' | 'output'>;

const NODE_COMMAND = /^\.(?:exit|break|clear|help|editor|save \S+)$/;
const ONE_NAME = /^(?:print\()?[\w.]{1,80}\)?$/;
const VERSION = /^['"]?v?\d+\.\d.*\n$/;

/** The line on which each turn starts, once they are one file. */
export function startLines(turns: Turn[]): number[] {
  const lines = [1];
  for (const { code } of turns) lines.push((lines.at(-1) ?? 1) + code.split('\n').length);
  return lines.slice(0, -1);
}

/** Without the commands of node's prompt. An error that comes late is printed after a prompt, and nobody typed it. */
export function asTypedInNode(statements: readonly Turn[]): Turn[] {
  const turns: Turn[] = [];
  for (const { code, output } of statements) {
    const last = turns.at(-1);
    if (last && /^Uncaught\b/.test(code)) last.output += `${code}\n${output}`;
    else if (!NODE_COMMAND.test(code) || output.includes('Error')) turns.push({ code, output });
  }
  return turns;
}

/** Lua's prompt prints the value of an expression, which in a file is a syntax error. */
export function withPrint({ code, output }: Turn): Turn {
  const isStatement = /^(?:local|function|for|while|repeat|if|do|print|io\.write|--)|\w ?= ?[^=]|\n|--/.test(code);
  return { code: isStatement || output === '' ? code : `print(${code.replace(/^(?:=|return )/, '')})`, output };
}

/** IPython shows a class by its name, and a long list, tuple or dict with a line for each item. */
export function asShownByPython({ code, output }: Turn): Turn {
  if (/^type\(.*\)$/.test(code) && /^[\w.]+\n$/.test(output) && !code.includes(').'))
    return { code, output: `<class '${output.trim()}'>\n` };
  const joined = output.replace(/,\n +/g, ', ');
  const isOneValue = /^[[({].*\n$/.test(joined) && !/print|\n/.test(code) && !/\w\(\[/.test(joined);
  return { code, output: isOneValue ? joined : output };
}

/** Reporters ask for a version to say what they ran, and ours is another. Where they show no more, it may be the bug. */
export function withoutVersions(turns: Turn[]): Turn[] {
  const others = turns.filter(
    ({ code, output }) => !(ONE_NAME.test(code) && asksForVersion(code) && VERSION.test(output)),
  );
  const isAside = others.some(({ output }) => output !== '') && !others.some(({ code }) => /version/i.test(code));
  return isAside ? others : turns;
}
