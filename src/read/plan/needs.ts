// The files that shell commands need. Files go by their last name.
import { INTERPRETER } from '../content/launches';
import { bareCode } from '../content/lines';
import { baseName, isFileName, type Named, stemOf, toWorkspacePath } from '../content/names';
import { isOfProject } from '../content/project';
import type { ShellCommand } from '../content/shell';

export interface Needs {
  /** As typed. */
  missing: string[];
  made: string[];
  /** Scripts for the places where the reporter's own build put a tool, each of which starts that tool on PATH. */
  standIns: Named[];
}

const COMMAND_CHARS = 1000;
const MAX_STAND_INS = 16;
const COMPILES = /\b(?:rustc|gcc|g\+\+|cc|clang\S*|go build)\b/;
const MAKES_ITS_ARGUMENTS = /^(?:touch|mkdir|ln|rm|echo|printf)(?: |$)|^\S+ (?:init|new|create)\b/;
const BEFORE_OUTPUT = /(?:>|^-o|^tee|^--out\w*)$/;
const MAY_MAKE_ANYTHING = /^(?:cp|mv|tar|git|python|node|ruby|perl)/;
/** No block stands for such a file, so it counts only for a command that surely reads it. */
const LOG_OR_ARCHIVE = /\w\.(?:log|t?gz|xz|zip|tar)$/;
const READS = /^(?:grep|cat|head|tail|unzip|tar -?x\w*) /;
/** Any tool that is given one of these reads it. */
const INPUT = /\w\.(?:ipynb|wasm|pem|pdf|png|jpe?g|parquet|docx|xlsx|mp[34]|wav)$|^\/tmp\//;
const ON_REPORTERS_MACHINE = /^~\/|^\/(?:home|Users|opt|mnt|usr\/local)\//;
const TOOL_FOLDER = /(?:^|\/)(?:node_modules\/\.bin|vendor\/bin|\.?venv\/bin|target\/(?:debug|release))\/[^/]+$/;

/** Once a tool has run it may have made any file, so after that only programs and the reporter's own paths count. */
export function needsOf(
  commands: ShellCommand[],
  exists: (name: string) => boolean,
  project: string[] | undefined,
): Needs {
  const [missing, made, standIns] = [new Set<string>(), new Set<string>(), new Map<string, Named>()];
  const parts = partsOf(commands);
  const staysHere = !parts.some(({ line }) => /^(?:cd|pushd)\b/.test(line));
  let certain = true;
  for (const { line, role } of parts) {
    const words = line.replace(/>+/g, '> ').split(/[\s=]+/);
    for (const [index, word] of words.entries()) {
      const [name, before] = [baseName(word), words[index - 1] ?? ''];
      const isProgram = index === 0 && word.includes('/') && !/^\/(?:usr\/)?bin\//.test(word);
      const isInput =
        (isFileName(word) && before !== '-m') || INPUT.test(word) || (READS.test(line) && LOG_OR_ARCHIVE.test(word));
      if ((index > 0 && MAKES_ITS_ARGUMENTS.test(line)) || BEFORE_OUTPUT.test(before)) made.add(name);
      if (exists(name) || made.has(name) || !(isProgram || ON_REPORTERS_MACHINE.test(word) || (certain && isInput)))
        continue;
      const script =
        isProgram && staysHere && project && standIns.size < MAX_STAND_INS ? standIn(word, project) : undefined;
      if (script) standIns.set(script.path, script);
      else missing.add(word);
    }
    if (COMPILES.test(line)) for (const word of words) made.add(stemOf(word)).add('a.out');
    certain &&= role === 'common' && !MAY_MAKE_ANYTHING.test(line);
  }
  return { missing: [...missing], made: [...made], standIns: [...standIns.values()] };
}

function standIn(word: string, project: string[]): Named | undefined {
  const [path, name] = [toWorkspacePath(word), baseName(word)];
  const isTool =
    /^\w[\w-]*$/.test(name) && (TOOL_FOLDER.test(word) || INTERPRETER.test(name) || isOfProject(name, project));
  if (path === undefined || !isTool) return undefined;
  return { path, text: `#!/bin/sh\n# Stands in for the reporter's own build.\nexec ${name} "$@"\n` };
}

/** Each command of a pipeline or a list, without its variables. */
function partsOf(commands: ShellCommand[]): { line: string; role: ShellCommand['role'] }[] {
  return commands.flatMap(({ code, role }) =>
    bareCode(code.slice(0, COMMAND_CHARS).replaceAll('\\\n', ' ').split('\n', 1)[0] ?? '')
      .split(/[|&;]+/)
      .map((part) => ({ line: part.trim().replace(/^(?:[A-Z_]+=\S* )+/, ''), role })),
  );
}
