import type { Reading } from '../../receipt/schema/reading';
import type { Receipt } from '../../receipt/schema/receipt';
import type { Request } from '../../receipt/schema/request';
import type { Run } from '../../receipt/schema/run';
import { counted, dollars } from '../format/amounts';
import { type Block, code, type Line, line, paragraph, prose, say, series, strong } from '../format/document';
import type { View } from '../view';
import { repairNotes } from './repairs';
import { failedBuilds } from './setup';

/** What a reader must know to understand the result, each in a sentence. */
export function notes({ request, runs, reading, machine, source, watch }: Receipt, view: View): Block[] {
  const echoed = request.steps.some((step) => step.echo);
  const hasCgroup = machine.protections.includes('cgroup');
  return [
    ...(echoed ? [say`The code printed nothing by itself, so the values of its bare expressions are shown.`] : []),
    ...failedBuilds(runs),
    ...repairNotes(request),
    ...leftOut(reading),
    ...passedOptions(reading),
    ...continuation(request),
    ...changedTurns(request, runs),
    ...blockedHosts(runs),
    ...spending(request, runs),
    ...workTree(request, source),
    ...absentFiles(runs, view),
    ...(view.onPullRequest && !request.project ? [paragraph(prose(NO_PROJECT))] : []),
    ...(!view.onPullRequest && !request.project && guessesImports(request)
      ? [paragraph(prose(NO_PROJECT_IMPORTS))]
      : []),
    ...(hasCgroup ? [] : [paragraph(prose(NO_CGROUP))]),
    ...(watch && view.surface === 'github'
      ? [say`This run is watched: a comment follows if its behaviour changes on the default branch.`]
      : []),
  ];
}

const NO_PROJECT = "This pull request's code was not part of the run. For that, add `project` to the settings.";
const NO_PROJECT_IMPORTS =
  'This did not run against a project, so no import could come from one. `echo-sandbox init` sets that up.';
const NO_CGROUP =
  'This ran without a cgroup, so its limits on memory, CPU and processes were weaker. `--check` names the fix.';

const HOW_TO_GET = {
  untracked: {
    what: 'Files that git does not track never enter a sandbox that has a network',
    terminal: 'Use `git add` for those that belong to the project.',
    github: 'Commit those that belong to the project.',
  },
  submodule: {
    what: 'Those submodules could not be had',
    terminal: 'Run `git submodule update --init --recursive`.',
    github: "Each address must be in the default branch's `.gitmodules`, and readable.",
  },
  lfs: {
    what: 'Those Git LFS files could not be had',
    terminal: 'Run `git lfs fetch --all`.',
    github: 'The action does not fetch them.',
  },
};

function guessesImports({ repairs = [] }: Request): boolean {
  return repairs.some(({ kind }) => kind === 'import');
}

function workTree({ variants }: Request, source: Receipt['source']): Block[] {
  if (variants.some((variant) => variant.workTree)) {
    const what = 'This ran against the work tree, with its uncommitted changes, so only this checkout can replay it.';
    return [paragraph(prose(`${what} Add \`--ref HEAD\` to run the last commit.`))];
  }
  const isPassedOver = source?.clean === false && variants.some(({ label }) => label);
  return isPassedOver ? [say`Uncommitted changes were not part of the run.`] : [];
}

function absentFiles(runs: Run[], { surface }: View): Block[] {
  const absent = runs.flatMap((run) => run.absent ?? []);
  return Object.entries(HOW_TO_GET).flatMap(([kind, words]) => {
    const paths = [...new Set(absent.flatMap((one) => (one.kind === kind ? one.path : [])))];
    if (paths.length === 0) return [];
    return [say`${strong('Left out:', 'warning')} ${series(paths.map(code))}. ${words.what}. ${prose(words[surface])}`];
  });
}

function leftOut(reading: Reading | undefined): Block[] {
  const blocks = reading?.blocks ?? [];
  const ran = blocks.filter(({ part }) => part === 'program' || part === 'transcript');
  const unused = blocks.filter(
    ({ part, number }) => part === 'none' && !reading?.claims.some(({ block }) => block === number),
  );
  if (unused.length === 0) return [];
  const numbered = (items: string[]): Line => line`${items.length === 1 ? 'block' : 'blocks'} ${series(items)}`;
  const names = numbered(unused.map(({ number, reason }) => (reason ? `${number} (${reason})` : `${number}`)));
  if (ran.length === 0) return [say`Left out ${names}.`];
  return [say`Ran ${numbered(ran.map(({ number }) => `${number}`))}. Left out ${names}.`];
}

export function passedOptions(reading: Reading | undefined): Block[] {
  const passed = reading?.passed ?? [];
  if (passed.length === 0) return [];
  const guesses = passed.flatMap(({ nearMiss }) => (nearMiss ? [code(nearMiss)] : []));
  const question = guesses.length > 0 ? line` Did you mean ${series(guesses)}?` : '';
  return [say`Passed to the program: ${series(passed.map(({ option }) => code(option)))}.${question}`];
}

function continuation({ earlier = [] }: Request): Block[] {
  if (earlier.length === 0) return [];
  return [
    say`It continues this thread's workspace, which was rebuilt from ${counted(earlier.length, 'earlier turn')}.`,
  ];
}

function changedTurns({ earlier = [] }: Request, runs: Run[]): Block[] {
  const changed = earlier.flatMap((turn, index) => {
    const hashes = runs.flatMap((run) => run.earlier?.[index]?.stdoutSha256 ?? []);
    return hashes.some((hash) => hash !== turn.stdoutSha256) ? [`${index + 1}`] : [];
  });
  if (changed.length === 0) return [];
  const title =
    changed.length === 1 ? 'An earlier turn no longer gives its hash' : 'Earlier turns no longer give their hashes';
  const which = line`${changed.length === 1 ? 'turn' : 'turns'} ${series(changed)} of ${earlier.length}`;
  return [say`${strong(title, 'warning')} (${which}), so the workspace may not be as it was left.`];
}

function blockedHosts(runs: Run[]): Block[] {
  const hosts = [...new Set(runs.flatMap((run) => run.network?.blocked ?? []))];
  if (hosts.length === 0) return [];
  const advice = line`To open a host, list it under ${code('network')} in the settings.`;
  return [say`${strong('Blocked:', 'warning')} ${series(hosts.map(code))}. ${advice}`];
}

function spending({ credentials = [] }: Request, runs: Run[]): Block[] {
  return credentials.flatMap(({ name, maxRequests, maxUsd }) => {
    const uses = runs.flatMap((run) => run.spending ?? []).filter((use) => use.credential === name);
    if (uses.length === 0) return [];
    const total = (key: 'requests' | 'refused' | 'usd'): number => uses.reduce((sum, use) => sum + (use[key] ?? 0), 0);
    const cost = uses.some((use) => use.usd !== undefined) ? `${dollars(total('usd'))} on ` : '';
    const caps = [maxUsd && dollars(maxUsd), maxRequests && counted(maxRequests, 'request')].filter(Boolean);
    const allowed = caps.length > 0 ? ` (a run may spend ${caps.join(' and ')})` : '';
    const refused = total('refused') > 0 ? ` The bridge refused ${total('refused')} more.` : '';
    return [say`Spent ${cost}${counted(total('requests'), 'request')} with ${code(name)}${allowed}.${refused}`];
  });
}
