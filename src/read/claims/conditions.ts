// What a report ties its fault to, besides its code. A run that lacks it cannot show that the fault is gone.
import type { Condition } from '../../receipt/schema/reading';
import { COMPILER, INTERPRETER } from '../content/launches';
import { isOfProject } from '../content/project';
import { isWork, toCommand } from '../content/shell';
import type { Plan } from '../plan/steps';

const TEST_RUNNER = /^(?:py\.?test|jest|vitest|mocha)$/;
const OPTION = /(?<!\S)--?[A-Za-z][\w-]*/g;
/** These only name files and libraries, or change how much is said. */
const HARMLESS = /^-(?:[vqsgocm]+|[ILlW].*|-verbose|-version|std)$/;
const OPTION_IN_WORDS = /\b(?:with|using|under|passing|running) (?:the )?`?(--[a-z][\w-]+|-[A-Za-z]\w+(?=`))/gi;
const PLATFORM =
  '(Safari|iOS|iPhone|IE ?\\d+|Internet Explorer|Firefox|Android|Hermes|React Native|(?<=\\b(?:on|in|under) |[[(])Windows|macOS|MSVC)';
const IN_TITLE = new RegExp(`\\b${PLATFORM}\\b`, 'i');
const ONLY_THERE = new RegExp(`\\bonly (?:\\w+ ){0,2}(?:in|on|with|under) ${PLATFORM}\\b`, 'i');
const LOCAL_TIME = /\bDST\b|\bdaylight.savings?(?: time)?|\b(?:summer|winter) ?time\b|\bmy (?:local )?time ?zone\b/i;
const ZONE_FIELD = /^\W*time ?zone\W{0,4}:/i;
const NAMES_A_ZONE = /["'`][A-Z][a-z]+\/[A-Z]\w+/;
const [MAX_COMMANDS, COMMAND_CHARS] = [20, 200];

/** `sentences` starts with the title. */
export function conditionsOf(sentences: string[], { files, planned, leftOut }: Plan, project: string[]): Condition[] {
  const code = [...files.map(({ text }) => text), ...planned.flatMap(({ step }) => step.args)].join('\n');
  const prose = sentences.filter((text) => !ZONE_FIELD.test(text)).join('\n');
  const commands = [
    ...[...prose.matchAll(/`(?:\$ )?([^`\n]+)`/g)].map(([, span = '']) => span),
    ...[...leftOut].flatMap(([{ commands: all = [] }, reason]) =>
      reason === 'beside' ? all.map((one) => one.code) : [],
    ),
  ].filter((command) => command.length <= COMMAND_CHARS && startsCode(command, project));
  const options = [...prose.matchAll(OPTION_IN_WORDS)].map(([, option = '']) => option.slice(0, COMMAND_CHARS));
  const isUnused = (option: string): boolean => !HARMLESS.test(option) && !code.includes(option);
  const found = {
    command: [...commands, ...options].slice(0, MAX_COMMANDS).find((command) => command.match(OPTION)?.some(isUnused)),
    platform: (IN_TITLE.exec(sentences[0] ?? '') ?? ONLY_THERE.exec(prose))?.[1],
    'time-zone': NAMES_A_ZONE.test(code) ? undefined : LOCAL_TIME.exec(prose)?.[0],
  };
  return (['command', 'platform', 'time-zone'] as const).flatMap((kind) =>
    found[kind] ? { kind, text: found[kind] } : [],
  );
}

/** Options by themselves count too. */
function startsCode(command: string, project: string[]): boolean {
  if (/^(?:--[a-z]|-[a-z] [a-z\d]+$)/.test(command)) return true;
  const [tool = ''] = command.replace(/^npx /, '').split(' ', 1);
  const isKnown = [INTERPRETER, COMPILER, TEST_RUNNER].some((names) => names.test(tool)) || isOfProject(tool, project);
  return isKnown && /^[\w.+-]+$/.test(tool) && isWork(toCommand(command).role);
}
