import type { Request } from '../../receipt/schema/request';
import type { Run } from '../../receipt/schema/run';
import { type Block, code, fold, listing, paragraph, prose, say, strong } from '../format/document';
import { shortened } from '../format/text';

const LINE_CHARS = 300;

interface Cause {
  /** Matches the line that matters. */
  line: RegExp;
  fix: string;
}

const WRITE_SETUP = 'write the commands in `project.setup`';
const OTHER_VERSION = 'Put a version that fits first on `PATH`, or in a workflow add a `setup-*` step for it.';

/** The first that matches wins, so a cause comes before what follows from it. */
// prettier-ignore
const CAUSES: Cause[] = [
  { line: /^Setup hit its /, fix: '' },
  { line: /^This commit has no (folder|package) /, fix: 'Run it against a commit that has it.' },
  { line: /answered 40[13]\. Check the token|^Setup has no network/, fix: '' },
  { line: /git(\+\w+)?[: ].{0,200}ls-remote|unable to access 'http|tunnel(ing socket)? (failed|could not)|unsuccessful tunnel/i, fix: 'A dependency comes from a host that is no registry. Add that host to `project.network`.' },
  { line: /requires go >=|requires rustc |requires a different Python|does not satisfy Python|requires at least Node|ERR_PNPM_UNSUPPORTED_ENGINE|CMake [\d.]+ or higher is required|(release|Source option|Target option|target release:)( version)? [\d.]+( not| is no longer|$)|digital envelope routines::unsupported|No module named '(imp|distutils)'|module 'node:\w+' does not provide/, fix: `This commit needs another version of its toolchain. ${OTHER_VERSION}` },
  { line: /\bERESOLVE\b|No solution found when resolving|ResolutionImpossible/, fix: `Its dependencies do not resolve. Commit a lock file, or set \`project.setup: auto\`, or ${WRITE_SETUP}.` },
  { line: /No matching (version|distribution) found|is not in this registry|no matching package named|Could not (find artifact|resolve dependencies)/, fix: "The registry lacks that package. Check the registry that this machine's package manager is set to." },
  { line: /Could NOT find \w|fatal error: \S+: No such file|Could not find a package configuration file/, fix: 'It needs a library of the system. Install that in a step before echo-sandbox.' },
  { line: /: (command )?not found$/, fix: `Install that command in a step before echo-sandbox, or ${WRITE_SETUP}.` },
  { line: /Cannot find (module|package) |ModuleNotFoundError/, fix: 'The package needs a build or a dependency that its setup did not give it. See `project.setup`.' },
];

const ERROR = /\berror\b|\wError\b|\bERR[!_]|\bfatal\b|\bfailed\b/i;
/** These say only that something before them failed, or are no failure at all. */
const NOISE =
  /\bwarn(ing)?\b|deprecated|^\s*at |^\s*>|^npm (error|ERR!)( (code|errno|path|syscall|command|A complete log|Lifecycle|workspace|location)\b|\s*$)|ELIFECYCLE|^g?make(\[\d+\])?: \*\*\*|^Setup ended|^The prelude failed:|^Blocked, since|COMPILATION ERROR|^\[ERROR\]\s*$|^\s*(throw|raise|const) /i;

/** A failed setup's leading line, its likely fix, and the log in a fold. */
export function setupFailure({ setupLog = '' }: Pick<Run, 'setupLog'>): Block[] {
  const { line, fix } = causeOf(setupLog);
  return [
    say`The report's code never ran.${line ? ' Setup stopped at:' : ''}`,
    ...(line ? [listing(line)] : []),
    ...(fix ? [paragraph(prose(fix))] : []),
    ...(setupLog.trim() === line ? [] : fold('The end of the log', [listing(setupLog)])),
  ];
}

/** The line of a setup's log that matters, and what to do about it where the line does not say. */
export function causeOf(log: string): { line: string; fix: string } {
  const lines = log
    .split('\n')
    .map((one) => shortened(one.trimEnd(), LINE_CHARS))
    .filter(Boolean);
  const telling = lines.filter((one) => !NOISE.test(one));
  for (const { line: pattern, fix } of CAUSES) {
    const line = telling.find((one) => pattern.test(one));
    if (line) return { line: line.trim(), fix };
  }
  const line = telling.find((one) => ERROR.test(one)) ?? telling.at(-1) ?? lines.at(-1) ?? '';
  if (log.startsWith('The prelude failed:'))
    return { line: line.trim(), fix: 'The `prelude` in the settings fails by itself at this commit.' };
  const blocked = lines.find((one) => one.startsWith('Blocked, since'));
  return {
    line: line.trim(),
    fix: blocked ?? 'Check `project.setup` in the settings, or the packages after `--with`.',
  };
}

/** Says that a build failed and was used all the same. */
export function failedBuilds(runs: Run[]): Block[] {
  const failed = runs.filter(({ failedBuild }) => failedBuild);
  const log = failed[0]?.failedBuild;
  if (!log) return [];
  const commits = [...new Set(failed.flatMap(({ commit }) => commit?.slice(0, 7) ?? []))];
  const where = failed.length < runs.length && commits.length > 0 ? ` at ${commits.join(', ')}` : '';
  const title = strong(`The build failed${where}`, 'warning');
  return [
    say`${title}, but it left a package that loads, so the code ran against that. It said: ${code(causeOf(log).line)}`,
  ];
}

/** The project's setup, and the commands that an automatic one chose. */
export function setupCommands({ project, variants }: Request): Block[] {
  const chosen = variants.flatMap(({ setup }) => (setup ? [`${setup.install}\n${setup.build}`.trim()] : []));
  const scripts = project?.setup === 'auto' && chosen.length > 0 ? chosen : [project?.setup ?? ''];
  return [...new Set(scripts)].filter(Boolean).flatMap((text) => [say`The project's setup:`, listing(text, 'bash')]);
}
