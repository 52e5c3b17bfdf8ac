import { shellContinuation } from '../transcripts/continuation';
import { launchesIn, wordsOf } from './launches';
import { clip } from './lines';
import { remembering } from './remember';
import { anyOf } from './patterns';

/** One command of a script or a shell transcript, with what the report shows after it. */
export interface ShellCommand {
  code: string;
  output: string;
  /**
   * `setup` prepares the reporter's machine, `aside` does nothing that matters here, `launch` only compiles or starts
   * a program, `common` is found on any machine, `syntax` assigns or defines, `tool` may be the project's own,
   * and `unknown` may be no command at all.
   */
  role: 'install' | 'setup' | 'aside' | 'launch' | 'common' | 'syntax' | 'tool' | 'unknown';
}

const INSTALL = anyOf(
  /^(?:(?:python[\d.]* -m |uv )?pip[\d.x]* install|(?:npm|pnpm|bun) (?:install|i|add))(?: |$)/,
  /^(?:(?:yarn|uv|poetry|cargo|bundle) add|(?:conda|mamba|gem|cargo|luarocks|go) install|go get)(?: |$)/,
  /^(?:composer require|cpanm?)(?: |$)/,
);
const ROLES: [ShellCommand['role'], RegExp][] = [
  ['install', INSTALL],
  [
    'setup',
    anyOf(
      /^(?:sudo|docker(?:-compose)?|podman|kubectl|helm|ssh|scp|wget|apt(?:-get)?|brew|yum|dnf|apk|pacman|emerge)\b/,
      /^(?:aws|gcloud|az|buildah|skopeo|xcrun|minikube|kind create|ctest|(?:pip[\d.]*|gem|npm) uninstall)(?: |$)/,
      /^(?:choco|winget|snap|systemctl|adb|gdb|lldb|valgrind|man|ldd|otool|objdump|qemu\S*)\b/,
      /^git (?:pull|fetch|submodule|bisect)\b/,
      // From one folder of the workspace to another, a clone needs no network.
      /^git clone\b(?!(?: --?\w+)*(?: (?:\.{1,2}\/)?\w[\w/-]*){2}$)/,
      /^(?:c?make|gmake|ninja|bazel|meson|mvn|gradle|msbuild|xcodebuild|tox)(?: |$)/,
      /^(?:nice )?(?:configure|\.\/(?:configure|autogen\.sh|gradlew|mvnw|x\.py))(?: |$)/,
      /^(?:npm|pnpm|yarn) (?:run|start|t|test|build|dev|create)\b|^(?:cargo|go) (?:test|bench)\b|^npx create-/,
      /^python[\d.]* setup\.py/,
    ),
  ],
  [
    'aside',
    anyOf(
      /^\S+(?: \S+)? (?:--?version|-V|-vV|-Vv)(?: --verbose| -v)?$|^\S+ (?:-v|version)$/,
      /^(?:pip[\d.]* (?:list|freeze|show)|npm (?:ls|list|ci|init)|conda (?:list|info|create|activate))\b/,
      /^(?:go (?:env|mod)|git (?:rev-parse|describe)|uname|lsb_release|sw_vers|npx envinfo)\b|^cat \/etc\/\S*(?:release|issue)/,
      /^(?:yarn|(?:yarn|bundle|composer|poetry) install|virtualenv .*|python[\d.]* -m venv .*)$/,
      /^(?:(?:source|\.) \S*activate|(?:nvm|rustup|pyenv|rbenv) .*|cargo (?:new|init) .*|clear)$/,
    ),
  ],
];
const COMMON = anyOf(
  /^(?:echo|printf|cat|cd|ls|mkdir|touch|rm|cp|mv|ln|chmod|unset|read|test|exit|true|false|sleep|pwd)(?:$|[ ;])/,
  /^(?:env|date|seq|yes|grep|sed|awk|sort|uniq|head|tail|tr|cut|wc|tee|xargs|find|diff|cmp|od|xxd)(?:$|[ ;])/,
  /^(?:tar|stat|du|dd|expr|bc|jq|curl|git|id|whoami|base64|sha\d+sum|md5sum|declare|local|trap|shopt)(?:$|[ ;])/,
  /^(?:eval|exec|source|time|timeout|basename|dirname|realpath|readlink|mktemp|factor|numfmt|shuf|tac)(?:$|[ ;])/,
  /^(?:python[\d.]*|node|ruby|perl|php|lua|sqlite3|bash|sh|gcc|g\+\+|go|rustc|javac?) [^=]/,
  /^export [A-Za-z_]\w*(?:=|$)|^set [-+]/,
  /^for (?:\w+ in [^:]*$|\(\()|^(?:while|until|if) (?:\[|.*; ?(?:do|then)\b)|^case \S+ in|^(?:\[\[?|\{) .*\$/,
  /^\(\(.*\)\)$|^\[\[ .* \]\](?:$| [&|])|^\((?:cd|echo) /,
);
const PRINTS_VERSION =
  /^python[\d.]* -c .import [\w., ]+; ?print\((?:['"][\w :]*['"], )?(?:[\w.]+(?:version(?:__|_info)?|VERSION)|platform\.\w+\(\))\).$|^node -pe? .?process\.versions?\b[\w.]*.?$/;
const VARIABLES = /^(?:time |[A-Z_]+=(?:"[^"`]*"|[^\s"'(`;]*) +)+(?=[a-z.])/;
const OTHER_ASSIGNMENT = /^[\w.]+ [-+*/:]?= |^(?!echo )\w+ \w+ = /;
const SYNTAX = /^[A-Za-z_]\w*=|^(?:function )?[\w-]+ ?\(\) ?\{/;
/** A name, then somewhere an option, a file or a pipe. */
const TOOL = anyOf(
  /^(?:\.{0,2}\/)?[a-z][\w./+-]*(?: [^\s(=]\S*(?<!,)){0,12}? (?:--?[A-Za-z]|[\w./-]+\.[a-z]{1,4}(?: |$)|\.$|\| |<<)/,
  /^\.\/[\w./-]+(?: |$)|^[a-z][\w.-]* '.*' <<</,
);
/** An interpreter that only starts some tool. */
const HOSTED_TOOL =
  /^python[\d.]* -m (?!timeit|json|unittest|pytest|doctest|dis\b|ast\b)|^java .*-(?:cp|classpath|jar) /;
const SHAPES: [ShellCommand['role'], RegExp][] = [
  ['tool', HOSTED_TOOL],
  ['common', COMMON],
  ['syntax', SYNTAX],
  ['tool', TOOL],
];

/** How many commands of a block, and how much of each, are looked at. */
export const [SAMPLE_COMMANDS, COMMAND_CHARS] = [100, 400];

const roleOf = remembering(findRole);

export function toCommand(code: string, output = ''): ShellCommand {
  const role = roleOf(code);
  // To ask for the version is no aside when that is what fails.
  return { code, output, role: role === 'aside' && output.startsWith('Traceback') ? 'tool' : role };
}

/** What prepares a machine in other reports is the very thing to run in those on that tool. */
export function withOwnTool(command: ShellCommand, project: string[]): ShellCommand {
  const isOwn = command.role === 'setup' && command.code.split(' ', 1)[0] === project[0];
  return isOwn ? { ...command, role: 'tool' } : command;
}

/** Neither the shell's own nor one of the tools that every machine has. */
export function isForeign(role: ShellCommand['role']): boolean {
  return role !== 'common' && role !== 'syntax';
}

/** Install lines and asides never run in a report's session. */
export function isWork(role: ShellCommand['role']): boolean {
  return role !== 'install' && role !== 'aside';
}

/** One of the first commands writes a file, and a later one names it. */
export function usesWhatItWrote(commands: ShellCommand[]): boolean {
  return commands.slice(0, SAMPLE_COMMANDS).some(({ code }, index, sample) => {
    const file = /^(?:echo|printf|cat)\b.*> ?([\w./-]+)/.exec(code.slice(0, COMMAND_CHARS))?.[1];
    return file && sample.slice(index + 1).some((later) => later.code.includes(file));
  });
}

function findRole(code: string): ShellCommand['role'] {
  const line = clip(code.trimStart().split('\n', 1)[0] ?? '').replace(VARIABLES, '');
  if (line === '' || line.startsWith('#') || PRINTS_VERSION.test(line)) return 'aside';
  if (OTHER_ASSIGNMENT.test(line)) return 'unknown';
  const roles = line
    .split(/ ?(?:&&|;) /)
    .map((part) => ROLES.find(([, pattern]) => pattern.test(part.replace(VARIABLES, '')))?.[0]);
  if (roles.includes('setup')) return 'setup';
  if (!roles.includes(undefined)) return roles.includes('install') ? 'install' : 'aside';
  return launchesIn(code) ? 'launch' : (SHAPES.find(([, pattern]) => pattern.test(line))?.[0] ?? 'unknown');
}

/** A script's commands, each with the lines that continue it. */
export function commandsIn(script: string): ShellCommand[] {
  const groups: string[][] = [];
  let syntax = shellContinuation();
  for (const line of script.replace(/\n$/, '').split('\n')) {
    // A run of blank lines is one command, however long.
    if (!syntax.open() && (line !== '' || groups.at(-1)?.[0] !== '')) {
      syntax = shellContinuation();
      groups.push([]);
    }
    groups.at(-1)?.push(line);
    syntax.feed(line);
  }
  return groups.map((lines) => toCommand(lines.join('\n')));
}

/** The packages that a command installs. */
export function installsIn(code: string): string[] {
  if (!/install|add|get|require|cpan| i /.test(code)) return [];
  return code.split(/&&|;/).flatMap((part) => {
    const command = part.trim().replace(/^(?:sudo |[!%])/, '');
    const words = INSTALL.test(command) ? (wordsOf(command.replace(INSTALL, '')) ?? []) : [];
    const isValue = (index: number): boolean =>
      /^(?:-[rceif]|--[\w-]*(?:url|target|prefix|registry|features|channel))$/.test(words[index - 1] ?? '');
    return words.filter((word, index) => /^@?\w[\w./@=<>!~^*,[\]-]*$/.test(word) && !isValue(index));
  });
}
