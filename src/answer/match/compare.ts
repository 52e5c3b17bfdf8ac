import { errorIn } from '../../languages/errors';
import type { Claim } from '../../receipt/schema/reading';
import type { Request } from '../../receipt/schema/request';
import type { Run } from '../../receipt/schema/run';
import { originOf, type Part } from '../parts';
import { isOtherVersion, versionsAskedFor } from '../version-lines';
import { crashIn } from './crash';
import { compareError, errorLine } from './error';
import { comparableLines, isAmong } from './lines';
import { compareOutput } from './output';
import { compareValue, findValue } from './shown-value';
import { timingOf } from './time';
import { agrees, type Comparison, type Observed } from './types';

/** Each comparison reads a whole output, and no report that a person wrote has more. */
const MAX_CLAIMS = 100;
const COMPILERS_WARNING = /^(?:\S+:\d+(?::\d+)?: )?warning(?:\[\w+\])?: /m;
const TEST_ERROR = /^E {3,80}[\w.]{1,200}(?:Error|Exception|Warning)\b/m;
const COMPILED = ['c', 'cpp', 'rust', 'java'];
const ASSERTION = /Assertion|ComparisonFailure|^(?:assertion|Failed)\b|^panic: assertion/;

/** Each claim of a report against the parts of a run. */
export function compareClaims(
  claims: Claim[],
  parts: Part[],
  request: Request,
  project?: Run['project'],
): Comparison[] {
  const versions = versionsAskedFor(project, request);
  const timing = timingOf(request, project?.names ?? []);
  const usable = claims.slice(0, MAX_CLAIMS).filter(({ cut, text }) => !cut || text !== '');
  return joinedWhereUnparted(usable, parts).flatMap((claim) => {
    const ofStep = parts.filter(({ step }) => step === (claim.step ?? step));
    const own = ofStep.filter(({ line }) => line !== undefined && line === claim.line);
    const observed = { ...observe(own.length > 0 ? own : ofStep, request), versions, timing };
    const comparison = compare(claim, usable, observed, own.length > 0);
    const { claimed, found } = comparison;
    const isAboutVersion = usable.length > 1 && !found.includes('\n') && isOtherVersion(claimed, found, versions);
    if (isAboutVersion || isAboutWarnings(comparison, observed)) return [];
    const obstacle = agrees(comparison) ? undefined : obstacleTo(claim, parts, own[0], usable);
    return [obstacle ? { ...comparison, match: 'unreached' as const, part: obstacle } : comparison];
  });
}

/** Some prompts do not record what each statement printed. There the whole transcript is one claim. */
function joinedWhereUnparted(claims: Claim[], parts: Part[]): Claim[] {
  return claims.flatMap((claim) => {
    if (claim.kind !== 'transcript' || parts.some(({ step, line }) => step === claim.step && line)) return [claim];
    const all = claims.filter(
      ({ kind, step, stance }) => kind === claim.kind && step === claim.step && stance === claim.stance,
    );
    return claim === all[0] ? [{ ...claim, text: all.map(({ text }) => text).join('') }] : [];
  });
}

function compare(claim: Claim, all: Claim[], observed: Observed, isStatement: boolean): Comparison {
  const { parts } = observed;
  const part = parts.findLast(({ stdout }) => stdout !== '') ?? parts.at(-1);
  const failed = parts.find(({ status }) => status !== 'ok');
  if (claim.kind === 'test') return compareTest(claim, failed, observed);
  if (claim.kind === 'error') {
    const found = compareError(claim, observed);
    return { claim, about: 'error', ...found, part: found.part ?? part };
  }
  if (claim.kind === 'value' && isStatement && part) {
    const sides = compareValue(claim, part, observed.timing);
    return { claim, about: 'output', ...sides, ...(failed && { match: 'different' }), part: failed ?? part };
  }
  if (claim.kind === 'value') {
    const isRival = (other: Claim): boolean =>
      other.kind === 'value' && other.stance !== claim.stance && other.line === claim.line;
    const found = findValue(claim, all.filter(isRival), observed);
    return { claim, about: 'output', ...found, ...(failed && !agrees(found) && { match: 'different', part: failed }) };
  }
  const output: Comparison = { claim, about: 'output', ...compareOutput(claim, observed), part: failed ?? part };
  const isAboutError = !agrees(output) && (isTestLog(claim) || (failed && endsInError(claim, observed)));
  return isAboutError ? { claim, about: 'error', part: failed ?? part, ...compareError(claim, observed) } : output;
}

/** A test runner's log is never the same twice, so what counts is the error that it reports. */
function isTestLog({ stance, text }: Claim): boolean {
  return stance === 'actual' && TEST_ERROR.test(text);
}

/** The reader knows only the commonest forms of errors, so what it took for output may end in one. */
function endsInError({ text, stance, kind, line }: Claim, { stdout, language }: Observed): boolean {
  const lines = comparableLines(text);
  const isOneResult = kind === 'output' || line !== undefined;
  const ending = crashIn(lines.slice(-2)) ?? (isOneResult ? errorIn(text, language) : undefined);
  return stance === 'actual' && ending !== undefined && isAmong(stdout, lines);
}

function compareTest(claim: Claim, failed: Part | undefined, observed: Observed): Comparison {
  // `console.assert` only says so, and goes on.
  const logged = observed.parts.find(({ stderr }) => /^Assertion failed\b/m.test(stderr));
  if (logged && !failed) return { claim, about: 'test', match: 'different', claimed: '', found: '', part: logged };
  const found = failed?.error ? errorLine(failed.error) : '';
  // An assertion inside the project is an error like any other.
  const isInProject =
    failed && /^\/sandbox\/project\/repo\/(?!.*node_modules)/.test(originOf(failed, observed).frames[0]?.file ?? '');
  const match = failed ? (ASSERTION.test(found) && !isInProject ? 'different' : 'unreached') : 'same';
  return { claim, about: 'test', match, claimed: '', found, part: failed };
}

/** The failure that kept a claim's statement from running, or from running as it did for the reporter. */
function obstacleTo(claim: Claim, parts: Part[], own: Part | undefined, all: Claim[]): Part | undefined {
  const isClaimed = ({ step, line }: Part): boolean =>
    line !== undefined && all.some((other) => other.kind === 'error' && other.step === step && other.line === line);
  if (own) return parts.slice(0, parts.indexOf(own)).find((part) => part.status !== 'ok' && !isClaimed(part));
  const ofStep = parts.filter(({ step }) => step === (claim.step ?? step));
  const last = ofStep.at(-1);
  if (!last) return parts.at(-1);
  const stoppedAbove = last.status !== 'ok' && last.line !== undefined && last.line < (claim.line ?? 0);
  return stoppedAbove ? last : undefined;
}

function observe(parts: Part[], { files, steps, project }: Request): Omit<Observed, 'versions' | 'timing'> {
  const joined = (stream: 'stdout' | 'stderr'): string[] => comparableLines(parts.map((part) => part[stream]).join(''));
  const [stdout, stderr] = [joined('stdout'), joined('stderr')];
  return {
    files,
    hasProject: project !== undefined,
    parts,
    language: parts[0]?.language,
    stdout,
    stderr,
    whole: parts.every(({ whole }) => whole),
    showsValues: parts.some(({ step }) => steps[step]?.values && !steps[step].statements),
    signal: parts.find(({ signal }) => signal)?.signal ?? crashIn(stderr.slice(-2))?.signal,
  };
}

/** The warnings of a build that works are not kept, so they can be neither found nor missed. */
function isAboutWarnings(comparison: Comparison, { language = '', parts }: Observed): boolean {
  const { kind, text } = comparison.claim;
  const isSilent = parts.every(({ status, stdout }) => status === 'ok' && stdout === '');
  return (
    kind === 'output' && COMPILED.includes(language) && COMPILERS_WARNING.test(text) && isSilent && !agrees(comparison)
  );
}
