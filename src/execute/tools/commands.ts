import { findLanguage } from '../../languages/lookup';
import { LANGUAGES } from '../../languages/table';
import type { SourceFile } from '../../receipt/schema/request';
import type { TurnInput } from '../turns';

/** A word that may be a command, with the version that a name such as `python3.12` asks for. */
interface Mention {
  command: string;
  version?: string;
}

const SCRIPT_NAME = /(\.(ba)?sh|\.mk|[Mm]akefile|package\.json)$/;
const NOT_RUN = /^[ \t]*#(?!!).*|\b(echo|printf) [^|;&$`>\n]{0,200}$/gm;

/** The texts in which a shell may find a command: its steps, other scripts, and the first line of any file. */
export function scriptsOf({ files, steps }: TurnInput): string[] {
  const run = new Set(steps.filter((step) => findLanguage(step.language, LANGUAGES)?.isShell).map(({ file }) => file));
  const isScript = ({ path, text }: SourceFile): boolean =>
    run.has(path) || SCRIPT_NAME.test(path) || /^#!.*sh\b/.test(text);
  return files.map((file) => (isScript(file) ? file.text : (/^#!.*/.exec(file.text)?.[0] ?? '')));
}

/** Errs towards too many: a word that is no command costs only a mount. */
export function mentionsIn(script: string): Mention[] {
  const words = new Set(script.replace(NOT_RUN, ' ').match(/(?<![\w.-])[a-z][\w+.-]{0,20}/g));
  return [...words].map((word) => {
    const [, command = word, version] = /^([a-z+]+)-?(\d+\.\d+|(?<=-)\d+)$/.exec(word) ?? [];
    return { command, version };
  });
}
