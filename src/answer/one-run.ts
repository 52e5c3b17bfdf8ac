import type { Word } from '../receipt/schema/answer';
import type { Claim } from '../receipt/schema/reading';
import type { Receipt } from '../receipt/schema/receipt';
import type { Request } from '../receipt/schema/request';
import type { Run } from '../receipt/schema/run';
import { believed, decidingOne, faultsAmong, withoutAsides } from './faults';
import { compareClaims } from './match/compare';
import { timingOf } from './match/time';
import { agrees, type Comparison, isInDoubt } from './match/types';
import { type OwnError, ownErrorOf } from './own-error';
import { type Part, partsOf } from './parts';
import type { Reason } from './reasons';

export type Report = Pick<Receipt, 'request' | 'reading'>;

/** What one run says about a report, and the evidence for it. */
export interface RunAnswer {
  word: Word;
  reason?: Reason;
  /** The claim of a fault that decided the word. */
  fault?: Comparison;
  /** The first expectation that was not met, or else the last that was. */
  expected?: Comparison;
  /** The part whose failure left the question open. */
  failed?: Part;
  /** The error of the snippet's own in that part. */
  own?: OwnError;
}

type Decision = Pick<RunAnswer, 'word' | 'reason' | 'failed'>;

const OWN_REASONS: Record<OwnError['kind'], Reason> = {
  name: 'missing-name',
  package: 'missing-package',
  export: 'missing-export',
  syntax: 'syntax-error',
  file: 'missing-input',
  input: 'missing-input',
  network: 'missing-input',
  tests: 'tests-not-run',
};
/** A line that only defines or imports. */
const DEFINITION =
  /^(?:\s|$|[#@)}\]]|\/[/*]|(?:import|from|class|export|(?:async )?(?:def|function))\b|const .*\brequire\()/;
/** A value that no time of day would give. */
const NO_TIME = /NaN|Invalid|undefined|null|None/;
const ONLY_RUN_WHEN_CALLED = ['python', 'javascript', 'typescript'];

export function answerOfRun(run: Run, { request, reading }: Report): RunAnswer {
  if (run.status === 'setup-failed') return cannotTell('setup-failed');
  if (run.absent?.some(({ couldMatter }) => couldMatter)) return cannotTell('incomplete-tree');
  const parts = partsOf(run, request);
  const ownIn = (part?: Part): OwnError | undefined => part && ownErrorOf(part, request, run);
  const all = compareClaims(believed(reading?.claims ?? []), parts, request, run.project).map((comparison) => {
    // "It throws" is not borne out by the snippet's own missing name, though a whole message may be.
    const isOwn = comparison.match !== 'same' && ownIn(comparison.part) !== undefined;
    return isOwn ? { ...comparison, match: 'unreached' as const } : comparison;
  });
  const compared = withoutAsides(
    all,
    request,
    parts.flatMap((part) => ownIn(part) ?? []),
  );
  const { readsClock } = timingOf(request, run.project?.names ?? []);
  const wanted = compared.filter(({ claim }) => claim.stance === 'expected');
  const expected =
    wanted.find(({ match }) => match === 'different') ?? wanted.find((one) => !agrees(one)) ?? wanted.at(-1);
  const faults = faultsAmong(
    compared.filter(({ claim }) => claim.stance === 'actual'),
    wanted,
  );
  const fault = decidingOne(faults, readsClock);
  const { word, reason, failed } = decide({ fault, faults, expected, parts, run, request, readsClock });
  const own = ownIn(failed);
  return { word, reason: own ? OWN_REASONS[own.kind] : reason, fault, expected, failed, own };
}

interface Evidence extends Pick<RunAnswer, 'fault' | 'expected'> {
  faults: Comparison[];
  parts: Part[];
  run: Run;
  request: Request;
  readsClock: boolean;
}

function decide(evidence: Evidence): Decision {
  const { fault, faults, expected, parts, run, request } = evidence;
  if (fault?.claim.unsure && !isFailure(fault) && faults.every(({ claim }) => claim.unsure === 'stance')) {
    return cannotTell('unclear-claim');
  }
  if (fault && agrees(fault)) return { word: 'reproduces' };
  if (run.steps.some(({ typesUnchecked }) => typesUnchecked)) return cannotTell('types-unchecked');
  if (expected?.about === 'test' && expected.match === 'different' && !contradictsTest(fault, request)) {
    return { word: 'reproduces' };
  }
  const isMet = expected !== undefined && agrees(expected);
  const isWanted = (part?: Part): boolean => isMet && expected.about === 'error' && expected.part === part;
  const open = [fault, expected].find((one) => one && !agrees(one) && isFailure(one) && !isWanted(one.part));
  if (open) return failure(open.part);
  if (!fault && !expected) {
    const failed = parts.find(({ status }) => status !== 'ok');
    const isStopped = failed && (ownErrorOf(failed, request, run) ?? isLimit(failed));
    return isStopped ? failure(failed) : cannotTell('no-claim');
  }
  if (isMet) return { word: 'does-not-reproduce' };
  if (!doesAnything(request, parts)) return cannotTell('not-reached');
  // The reported result with another time in it, which is nothing like the expected one.
  if (fault?.match === 'circumstance' && expected?.match === 'different') return { word: 'reproduces' };
  const doubt = doubtIn(expected ?? fault, evidence.readsClock);
  if (doubt) return cannotTell(doubt);
  if (expected) return fault ? cannotTell('other-result') : withOnlyExpectation(expected);
  return fault && isInPart(fault, faults) ? cannotTell('partly-same') : withNoExpectation(fault);
}

function cannotTell(reason: Reason): Decision {
  return { word: 'cannot-tell', reason };
}

function failure(failed: Part | undefined): Decision {
  return { ...cannotTell(failed && isLimit(failed) ? 'limit' : 'other-error'), failed };
}

function isLimit({ status }: Part): boolean {
  return status !== 'ok' && status !== 'failed' && status !== 'compile-error';
}

/** An exit code that a program chose is a result like any other. */
function isFailure({ match, part, about }: Comparison): boolean {
  if (match === 'unreached') return true;
  if (!part || part.status === 'ok') return false;
  return about === 'error' || part.status !== 'failed' || part.error !== undefined || part.signal !== undefined;
}

/** Whether the report shows another failure than that of the assertion. A test runner words its own messages. */
function contradictsTest(fault: Comparison | undefined, { steps }: Request): boolean {
  if (!fault) return false;
  const isTestFile = steps.some(({ tests }) => tests);
  if (fault.about !== 'error') return !isTestFile;
  return (
    fault.match === 'elsewhere' ||
    (fault.match === 'same-kind' ? !isTestFile : /^\w+(?<!Assertion)Error\b/.test(fault.claimed))
  );
}

/** Any value may come from the clock, but an error or a failed assertion is hardly a matter of the day. */
function doubtIn(comparison: Comparison | undefined, readsClock: boolean): Reason | undefined {
  if (comparison?.match === 'too-long') return 'too-long';
  const mayBeTime =
    readsClock && comparison?.about === 'output' && !NO_TIME.test(comparison.claimed + comparison.found);
  return comparison && (isInDoubt(comparison) || mayBeTime) ? 'display-differs' : undefined;
}

/** Silence is no other value, unless the statement that should give the value is known to have run. */
function withOnlyExpectation({ about, found, part, claim }: Comparison): Decision {
  const isSilent = about === 'output' && found === '' && (claim.line === undefined || part?.line !== claim.line);
  return isSilent && claim.kind === 'value' ? cannotTell('not-reached') : { word: 'reproduces' };
}

function withNoExpectation(fault: Comparison | undefined): Decision {
  const isSilent = fault?.about === 'output' && fault.found === '' && fault.part?.line !== fault.claim.line;
  return isSilent ? cannotTell('not-reached') : { word: 'does-not-reproduce' };
}

/** The report's last result may still be there, or it shows several for the same code and this is one of them. */
function isInPart({ claim }: Comparison, faults: Comparison[]): boolean {
  const isRival = (other: Claim): boolean => other.step === claim.step && other.line === claim.line;
  return faults.at(-1)?.match !== 'different' || faults.some((one) => agrees(one) && isRival(one.claim));
}

/** Code that only defines things has not tried what the report is about. */
function doesAnything({ files, steps }: Request, parts: Part[]): boolean {
  if (parts.some(({ stdout, status }) => stdout !== '' || status !== 'ok')) return true;
  return steps.some(({ file, language, tests, types }) => {
    const lines = files.find(({ path }) => path === file)?.text.split('\n') ?? [];
    const onlyImports = lines.every((line) => !/^(?:class|(?:async )?(?:def|function))\b/.test(line));
    return (
      tests ??
      types ??
      (!ONLY_RUN_WHEN_CALLED.includes(language) || onlyImports || !lines.every((line) => DEFINITION.test(line)))
    );
  });
}
