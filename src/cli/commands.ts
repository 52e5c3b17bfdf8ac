import type { Flag, ParsedWords } from '../settings/flags';
import { BRIDGE_FLAGS, LIMIT_FLAGS } from '../settings/options';
import { CONFIG, DRY_RUN, HELP, JSON_RECEIPT, OUT, RUN_FLAGS, YES } from './flags';

export interface CliCommand {
  name: string;
  operands: string;
  does: string;
  exitStatus: string;
  flags: readonly Flag[];
  /** How words that are not our options are treated. */
  parsing?: { unknown?: 'pass'; stopAtFirstWord?: true };
  /** Each command loads only its own part of the bundle. It resolves to the exit status. */
  load: () => Promise<{ main: (parsed: ParsedWords) => Promise<number> }>;
}

export const COMMANDS: readonly CliCommand[] = [
  {
    name: 'run',
    operands: 'FILE [arguments]',
    does: 'run a report or a source file (`-` for stdin), answer it, and check that the result repeats',
    exitStatus: "the program's",
    flags: RUN_FLAGS,
    parsing: { unknown: 'pass' },
    load: () => import('./run'),
  },
  {
    name: 'exec',
    operands: 'COMMAND…',
    does: 'run any command in the sandbox; options go before COMMAND',
    exitStatus: "the program's",
    flags: [
      ...LIMIT_FLAGS,
      { name: 'in', value: 'PATH', meaning: 'copy a file or folder into the workspace' },
      { name: 'mount', value: 'PATH[:rw]', meaning: 'show a path of this machine inside, read-only unless `:rw`' },
      { name: 'out', value: 'DIR', meaning: 'copy the produced files out' },
      { name: 'keep', value: 'NAME', meaning: 'use a workspace and home folder that last from run to run' },
      { name: 'env', value: 'A,B', meaning: 'pass these environment variables in' },
      ...BRIDGE_FLAGS,
      { name: 'dry-run', meaning: 'print the exact bubblewrap command' },
      CONFIG,
      YES,
      HELP,
    ],
    parsing: { stopAtFirstWord: true },
    load: () => import('./exec/exec'),
  },
  {
    name: 'verify',
    operands: 'RECEIPT',
    does: "replay a receipt file, a saved reply or a comment's URL",
    exitStatus: '0 confirmed, 1 differs, 2 inconclusive',
    flags: [...BRIDGE_FLAGS.slice(0, 1), JSON_RECEIPT, OUT, DRY_RUN, CONFIG, YES, HELP],
    load: () => import('./verify'),
  },
  {
    name: 'test',
    operands: '[PATH…]',
    does: 'check the examples in your docs',
    exitStatus: '0 passed, 1 failed',
    flags: [
      { name: 'update', meaning: 'correct the outputs that the pages show' },
      { name: 'jobs', value: 'N', meaning: 'examples at one time; the default is the number of cores' },
      { name: 'shard', value: '2/4', meaning: 'check one part of the examples' },
      { name: 'json', meaning: 'print the results as JSON' },
      { name: 'junit', value: 'FILE', meaning: 'write the results as JUnit XML' },
      ...LIMIT_FLAGS,
      { name: 'dry-run', meaning: 'list the examples and run none' },
      CONFIG,
      YES,
      HELP,
    ],
    load: () => import('./test/test'),
  },
  {
    name: 'triage',
    operands: '[FILE…]',
    does: "answer the repository's open issues, or the reports in these files, and post nothing",
    exitStatus: '0 whatever the answers',
    flags: [
      { name: 'json', meaning: 'print the answers as JSON' },
      { name: 'out', value: 'DIR', meaning: "write each issue's receipt" },
      { name: 'no-bisect', meaning: 'run each report on `HEAD` only' },
      { name: 'jobs', value: 'N', meaning: 'issues at one time; the default is the number of cores' },
      { name: 'shard', value: '2/4', meaning: 'take one part of the issues' },
      ...LIMIT_FLAGS,
      CONFIG,
      YES,
      HELP,
    ],
    load: () => import('./triage/triage'),
  },
  {
    name: 'init',
    operands: '[WORKFLOW…]',
    does: "write workflows and a settings file, and try the project's setup",
    exitStatus: '0 written',
    flags: [
      { name: 'action', value: 'OWNER/REPO@REF', meaning: 'the action that the workflows use' },
      { name: 'force', meaning: 'replace workflows that exist, but never the settings' },
      { name: 'dry-run', meaning: 'show what would be written' },
      YES,
      HELP,
    ],
    load: () => import('./init/init'),
  },
  {
    name: '--check',
    operands: '',
    does: 'test each protection and language on this machine, and say how to fix what is missing',
    exitStatus: '0 usable',
    flags: [{ name: 'json', meaning: 'print the findings as JSON' }, CONFIG, YES, HELP],
    load: () => import('./check/check'),
  },
];
