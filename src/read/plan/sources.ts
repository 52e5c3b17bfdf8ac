import type { LanguageName } from '../../languages/types';
import { LABEL_CHARS } from '../content/labels';
import { fileWordsIn } from '../content/launches';
import { bareCode, clip } from '../content/lines';
import { baseName, isFileName, type Named, stemOf, toWorkspacePath } from '../content/names';
import { CREATES, type ShellCommand } from '../content/shell';
import { SIGNS } from '../content/signs';
import { isShell, kindOf } from '../content/tags';
import { type Finding, freeKindOf, pathsIn, type Reason, runsCode } from '../judge/finding';
import type { Start } from './entry';
import type { StandIns } from './tools';

const COMMAND_CHARS = 1000;
const STARTS =
  /(?:^|[ |])(?:(?:python[\d.]*|node|ruby|perl|php|lua|bash|sh|source|sqlite3|gcc|g\+\+|go|rustc|javac?) |\.\/)/;
const COMPILES = /\b(?:rustc|gcc|g\+\+|cc|clang\S*|go build)\b/;
const MAKES_ITS_ARGUMENTS = /^(?:touch|mkdir|ln|rm|echo|printf)$/;
const BEFORE_OUTPUT = /(?:>|^-o|^tee|^--out\w*)$/;
const MAY_MAKE_ANYTHING = /^(?:cp|mv|tar|git|python|node|ruby|perl)/;
const MAY_BE_INPUT: (Reason | undefined)[] = ['data', 'fragment', 'noMain', 'excerpt', 'unknown'];
const IS_INPUT = /\b(?:(?:the|this|that|test) (?:file|input|code|source)|contents?)\b/i;
/** No block stands for such a file, so it counts only for a command that surely reads it. */
const LOG_OR_ARCHIVE = /\w\.(?:log|t?gz|xz|zip|tar)$/;
/** Nor for one of these, which any tool that is given it reads. */
const BINARY = /\w\.(?:ipynb|wasm|pem|pdf|png|jpe?g|parquet|docx|xlsx|mp[34]|wav)$/;
const READS = /^(?:grep|cat|head|tail|unzip|tar -?x\w*) /;
const ON_REPORTERS_MACHINE = /^~\/|^\/(?:home|Users|opt|mnt|usr\/local)\//;

/** One command of a pipeline or a list, without its variables. */
interface Part {
  line: string;
  role: ShellCommand['role'];
}

/** The programs and files that a report gives its shell commands to work with. Files go by their last name. */
export class Sources {
  readonly hasCode: boolean;
  readonly hasFiles: boolean;
  private readonly programs: Start[];
  private readonly shown: Set<string>;
  private readonly freeKinds: Map<Finding, string | undefined>;
  private readonly made = new Set<string>();
  private readonly byName = new Map<string, Start>();

  constructor(
    private readonly findings: Finding[],
    starts: Start[],
    private readonly languages: readonly LanguageName[],
  ) {
    const isProgram = ({ finding, path }: Start): boolean => !finding.commands || path !== undefined;
    this.programs = starts.filter((start) => isProgram(start) || start.text.startsWith('#!'));
    this.hasCode = starts.some(isProgram) || findings.some(runsCode);
    this.freeKinds = new Map(findings.map((finding) => [finding, freeKindOf(finding, languages)]));
    this.shown = new Set(pathsIn(findings).map(baseName));
    this.hasFiles = this.shown.size > 0;
    for (const start of starts.toReversed()) if (start.path) this.byName.set(baseName(start.path), start);
  }

  /** The program that a command means by this name: the file itself, or else the nearest block that could be it. */
  startFor(file: string | undefined, by: Finding): Start | undefined {
    const name = baseName(file ?? '');
    const known = this.byName.get(name) ?? this.byName.get(`${name}.java`);
    if (known ?? this.made.has(name)) return known;
    const extension = /\.\w+$/.exec(name)?.[0];
    const fits = ({ language, path, finding }: Start): boolean => {
      if (finding === by && path === undefined) return false;
      if (!extension) return SIGNS[language]?.main !== undefined && finding.acts === true;
      const family = isShell(language) ? 'bash' : language;
      return (
        path === undefined && this.languages.some((row) => row.name === family && row.extensions.includes(extension))
      );
    };
    const start =
      this.programs.findLast((other) => other.finding.number <= by.number && fits(other)) ?? this.programs.find(fits);
    // A program that quotes the name is the one that writes the file.
    return extension && (start?.text.includes(`'${name}'`) || start?.text.includes(`"${name}"`)) ? undefined : start;
  }

  /**
   * The stand-ins that the commands need, or undefined when they lack a file all the same. With `mayName`, an unnamed
   * block can become that file.
   */
  supply(commands: ShellCommand[], by: Finding, mayName: boolean, standIns?: StandIns): Named[] | undefined {
    const parts = partsOf(commands);
    const programs = new Set(programsOf(parts));
    const scripts: Named[] = [];
    const missing = [...new Set(this.missingFor(parts))].filter((word) => {
      const script = programs.has(word) ? standIns?.at(word) : undefined;
      if (script) scripts.push(script);
      return !script;
    });
    return this.nameMissing(missing, by, mayName) ? scripts : undefined;
  }

  private nameMissing(missing: string[], by: Finding, mayName: boolean): boolean {
    const [first = ''] = missing;
    const path = mayName && isFileName(first) ? toWorkspacePath(first) : undefined;
    if (path === undefined) return missing.length === 0;
    const start = this.startFor(first, by);
    const finding = start?.finding ?? this.inputFor(path, by);
    if (!finding) return false;
    finding.path = path;
    this.shown.add(baseName(path));
    if (start) this.byName.set(baseName(path), Object.assign(start, { path }));
    else Object.assign(finding, { part: 'file', reason: undefined });
    return missing.length === 1;
  }

  usedBy(commands: ShellCommand[]): boolean {
    return commands.some(({ code }) => fileWordsIn(code).some((word) => this.shown.has(word)));
  }

  /** A program that a tool only reads, as a linter does, is not started. */
  startedBy(commands: ShellCommand[]): Start[] {
    const starting = commands.filter(({ role, code }) => role === 'launch' || STARTS.test(clip(code)));
    return starting.flatMap(({ code }) => fileWordsIn(code).flatMap((word) => this.byName.get(word) ?? []));
  }

  /**
   * What a linter or a converter is given need not be a program. It is the nearest block above that fits the name, or
   * the next one if the words before that call it the input.
   */
  private inputFor(path: string, by: Finding): Finding | undefined {
    const kind = kindOf(path.slice(path.lastIndexOf('.') + 1), this.languages);
    const fits = (other: Finding): boolean => {
      const own = this.freeKinds.get(other);
      const isBeside = other.number === by.number - 1 && by.block.prose !== '';
      return (own === '' ? isBeside : own === kind) && other.path === undefined && mayBeInput(other);
    };
    const next = this.findings[by.number];
    const isOffered = next && IS_INPUT.test(next.block.label.slice(-LABEL_CHARS)) && fits(next);
    return this.findings.slice(0, by.number - 1).findLast(fits) ?? (isOffered ? next : undefined);
  }

  /** Once a tool has run it may have made any file, so after that only programs and the reporter's own paths count. */
  private missingFor(parts: Part[]): string[] {
    const missing: string[] = [];
    let certain = true;
    for (const { line, role } of parts) {
      const words = line.replace(/>+/g, '> ').split(/[\s=]+/);
      words.forEach((word, index) => {
        const name = baseName(word);
        const isProgram = index === 0 && word.includes('/') && !/^\/(?:usr\/)?bin\//.test(word);
        const isInput =
          (isFileName(word) && words[index - 1] !== '-m') ||
          BINARY.test(word) ||
          word.startsWith('/tmp/') ||
          (READS.test(line) && LOG_OR_ARCHIVE.test(word));
        const isNeeded = isProgram || ON_REPORTERS_MACHINE.test(word) || (certain && isInput);
        const isMade =
          MAKES_ITS_ARGUMENTS.test(words[0] ?? '') ||
          BEFORE_OUTPUT.test(words[index - 1] ?? '') ||
          (CREATES.test(line) && word.startsWith('/tmp/'));
        if (isMade) this.made.add(name);
        else if (isNeeded && !this.shown.has(name) && !this.made.has(name)) missing.push(word);
      });
      if (COMPILES.test(line)) for (const word of words) this.made.add(stemOf(word)).add('a.out');
      certain &&= role === 'common' && !MAY_MAKE_ANYTHING.test(line);
    }
    return missing;
  }
}

/** A block of nothing but comments looks like a placeholder, and may be just what a linter trips on. */
function mayBeInput({ part, reason, tagged, text }: Finding): boolean {
  const isComments = reason === 'placeholder' && tagged !== undefined && /^(?:#|\/\/)/.test(text);
  return part === 'stdin' || MAY_BE_INPUT.includes(reason) || isComments;
}

/** The first word of each command, as long as they run in the workspace itself. */
function programsOf(parts: Part[]): string[] {
  const words = parts.map(({ line }) => line.split(/\s/, 1)[0] ?? '');
  return words.some((word) => word === 'cd' || word === 'pushd') ? [] : words;
}

function partsOf(commands: ShellCommand[]): Part[] {
  return commands.flatMap(({ code, role }) =>
    bareCode(code.slice(0, COMMAND_CHARS).replaceAll('\\\n', ' ').split('\n', 1)[0] ?? '')
      .split(/[|&;]+/)
      .map((part) => ({ line: part.trim().replace(/^(?:[A-Z_]+=\S* )+/, ''), role })),
  );
}
