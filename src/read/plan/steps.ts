import { NoticeError } from '../../receipt/error';
import type { SourceFile, Step } from '../../receipt/schema/request';
import { type Finding, reinstate, runs, type Setting, standDown } from '../judge/finding';
import { entriesAfter, entriesAmong, type Start, startsOf } from './entry';
import { FileSet } from './files';
import { type Launched, readLaunches } from './launch';

/** A step, and where it stands among the blocks. */
export interface Placed {
  step: Step;
  /** The number of the block after which its output would be shown. */
  after: number;
  /** The block that starts it, and what that block shows of it. */
  by: Finding;
  shown?: Finding['shown'];
  again?: Launched['again'];
}

const MAX_STEPS = 500;

/** The files and steps of the chosen blocks. It settles each block's part for good. */
export function planSteps(findings: Finding[], setting: Setting): { files: SourceFile[]; placed: Placed[] } {
  const launches = launchAll(findings, setting);
  if (launches.length > MAX_STEPS) {
    throw new NoticeError(
      'too-large',
      `The text starts programs ${launches.length} times, and the most is ${MAX_STEPS}. Choose some with \`--block\`.`,
    );
  }
  settleParts(findings, launches);
  const files = new FileSet(findings, setting.languages);
  const inputs = findings.filter(({ part }) => part === 'stdin');
  // Each stdin block is a case of the program above it, or of the first when none is above.
  const owners = inputs.map(({ number }) => launches.findLast((launch) => placeOf(launch) < number) ?? launches[0]);
  const placed = launches.flatMap((launch): Placed[] => {
    const { start, args, input, by, shown, again } = launch;
    const { block, statements } = start.finding;
    const step: Step = {
      language: start.language,
      file: files.pathOf(start),
      args,
      stdin: files.textOf(input),
      line: block.line,
    };
    if (statements && start.path === undefined) step.statements = statements;
    const cases = inputs.filter((_, index) => owners[index] === launch);
    if (cases.length <= 1)
      return [{ step: { ...step, stdin: cases[0]?.text ?? step.stdin }, after: placeOf(launch), by, shown, again }];
    return cases.map(({ text, number }) => ({ step: { ...step, stdin: text }, after: number, by }));
  });
  return { files: files.list(), placed };
}

/** Every start of a program, in the report's order: those that launch lines ask for, and the rest as they stand. */
function launchAll(findings: Finding[], setting: Setting): Launched[] {
  const starts = findings.flatMap((finding) => startsOf(finding, setting.languages));
  const chosen = findings.filter(runs);
  const { launched, driven } = readLaunches(findings, starts, setting);
  const started = [...launched.map(({ start }) => start), ...driven];
  const entries = started.some(({ path }) => path !== undefined)
    ? entriesAfter(started, starts, chosen, findings)
    : entriesAmong(starts, chosen, setting.launched);
  const taken = new Set(started.map(({ finding, path }) => (path === undefined ? finding : undefined)));
  const unnamed = findings
    .filter((finding) => runs(finding) && finding.path === undefined && !taken.has(finding))
    .map((finding): Start => ({ finding, language: finding.language ?? '', text: finding.text }));
  const plain = [...entries, ...unnamed].map((start) => ({ start, args: [], by: start.finding }));
  return [...plain, ...distinct(launched)].map(withOwnOutput).sort((a, b) => placeOf(a) - placeOf(b));
}

/** What a program's own block shows beneath the code is about that program. */
function withOwnOutput(launch: Launched): Launched {
  const { finding, path } = launch.start;
  return launch.shown || path !== finding.path ? launch : { ...launch, shown: finding.shown };
}

/** An unnamed block runs where it stands, since later ones may build on it. A file runs where it is launched. */
function placeOf({ start, by }: Launched): number {
  return start.path === undefined ? start.finding.number : by.number;
}

/** The same launch is often shown twice: on two versions, or as seen and as expected. */
function distinct(launched: Launched[]): Launched[] {
  const byKey = new Map<string, [Launched, ...Launched[]]>();
  for (const launch of launched) {
    const key = JSON.stringify([launch.start.finding.number, launch.start.path, launch.args, launch.input]);
    const same = byKey.get(key);
    if (same) same.push(launch);
    else byKey.set(key, [launch]);
  }
  return [...byKey.values()].map((same) => {
    const seen = same.find(({ shown }) => shown?.stance === 'actual') ?? same[0];
    return { ...seen, again: same.filter((launch) => launch !== seen) };
  });
}

function settleParts(findings: Finding[], launches: Launched[]): void {
  const started = new Map(launches.map(({ start }) => [start.finding, start]));
  for (const finding of findings) {
    const start = started.get(finding);
    if (start) reinstate(Object.assign(finding, { language: start.language, file: start.path }));
    else if (runs(finding)) standDown(finding, 'fragment');
  }
}
