import { version } from '../../package.json';
import { type CliCommand, COMMANDS } from './commands';
import { print } from './print';

const EXIT_NOTE = '124 for a timeout, 137 for any other limit, 125 if echo-sandbox refuses or fails';

export function printVersion(): number {
  print(version);
  return 0;
}

export function printHelp(command?: CliCommand): number {
  print((command ? commandHelp(command) : overview()).join('\n'));
  return 0;
}

function overview(): string[] {
  return [
    'echo-sandbox runs the code of a bug report in a sandbox, and says whether it reproduces.',
    '',
    'Usage: echo-sandbox COMMAND [options]',
    '',
    ...columns(COMMANDS.map(({ name, operands, does }) => [`${name} ${operands}`, does])),
    '',
    "See 'echo-sandbox COMMAND --help' for a command's options.",
  ];
}

function commandHelp({ name, operands, does, flags, exitStatus }: CliCommand): string[] {
  return [
    `Usage: echo-sandbox ${name} [options] ${operands}`.trimEnd(),
    '',
    `${does.charAt(0).toUpperCase()}${does.slice(1)}.`,
    '',
    ...columns(flags.map((flag) => [`--${flag.name} ${flag.value ?? ''}`, flag.meaning])),
    '',
    `Exit status: ${exitStatus}; ${EXIT_NOTE}.`,
  ];
}

function columns(rows: [string, string][]): string[] {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`);
}
