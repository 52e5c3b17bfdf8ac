import type { Answer } from '../receipt/schema/answer';
import type { Condition } from '../receipt/schema/reading';
import type { Request } from '../receipt/schema/request';
import type { Run } from '../receipt/schema/run';
import type { Difference } from './differences';
import { agrees } from './match/types';
import type { RunAnswer } from './one-run';
import { ownErrorsOf } from './own-error';
import { originOf, partsOf } from './parts';
import type { Reason } from './reasons';

/** A run, and what it says about the report. */
export interface Side extends RunAnswer {
  run: Run;
  /** How a second run at the same commit was unlike it. */
  varying: Difference[];
  /** What the report ties its fault to, and the run lacks. */
  lacks?: Condition;
}

export interface Change {
  result: Answer['result'];
  reason?: Reason;
  /** The side that the reason is about. */
  about?: Side;
}

/** Errors that no fix raises on purpose. */
const ACCIDENT =
  /^(?:(?:Name|UnboundLocal|Attribute|Import|ModuleNotFound|Syntax|Indentation|Recursion|Reference|NoMethod|Load)Error|command not found)$/;
/** After these, nothing that a run shows can be put down to its commit. */
const UNSOUND: (Reason | undefined)[] = ['varies', 'not-replayed', 'incomplete-tree'];
/** With these, the code may not be doing what it did for the reporter, so a fix need not show in it. */
const MAY_MISS_THE_FAULT: (Reason | undefined)[] = [
  'not-reached',
  'types-unchecked',
  'other-result',
  'partly-same',
  'display-differs',
  'unclear-claim',
  'other-conditions',
];
const IMPORTS = /\b(?:import|require|include|use|extern)\b|\/sandbox\/project/;
const IMPORTS_THE_PROJECT = ['python', 'javascript', 'typescript'];

/** How the last run compares with the first. `found` is how their results differ. */
export function changeBetween(first: Side, last: Side, found: Difference[], request: Request): Change {
  const unsound = [first, last].find(({ reason }) => UNSOUND.includes(reason));
  if (unsound) return cannotTell(unsound);
  if (first.reason === 'setup-failed') return cannotTell(first);
  if (isWrecked(first, last, request) || isMended(last, first)) return { result: 'broken' };
  if (isMended(first, last)) return { result: 'fixed' };

  const varying = [first, last].find((side) => side.varying.includes('stdout'));
  const ignored = [...first.varying, ...last.varying, 'unseen'];
  const differ = first.word !== last.word || found.some((one) => !ignored.includes(one));
  if (!differ && found.includes('unseen')) return { result: 'cannot-tell', reason: 'too-long', about: last };
  // Output that varies by itself would seem changed by any commit.
  if (varying && (!differ || varying.word === 'cannot-tell'))
    return { result: 'cannot-tell', reason: 'varies', about: varying };
  if (!differ) return whenAlike(first, request);
  // An error of the snippet's own that goes away shows only that the first run never got to the fault.
  const isStopped = first.own && first.own.kind !== 'export' && first.own.name !== last.own?.name;
  return isStopped || first.reason === 'types-unchecked' ? cannotTell(first) : { result: 'changed' };
}

function cannotTell(about: Side): Change {
  return { result: 'cannot-tell', reason: about.reason, about };
}

/** With no expectation to meet, only an error can be known to be gone: another value may be as wrong as the first. */
function isMended(before: Side, after: Side): boolean {
  if (before.word !== 'reproduces' || after.word !== 'does-not-reproduce') return false;
  return after.expected ? agrees(after.expected) : before.fault?.about === 'error' && after.run.status === 'ok';
}

/** Whether the last run newly hangs, crashes, meets a limit, cannot be built or has an accident. */
function isWrecked(first: Side, last: Side, request: Request): boolean {
  const wanted = last.expected && agrees(last.expected) ? last.expected.part : undefined;
  // A snippet that gets past its fault may go on to a missing name of its own.
  const mayGetFurther = first.run.status !== 'ok';
  const signsOf = ({ run }: Side): string[] => {
    const isOwn =
      mayGetFurther && ownErrorsOf(request, run).some(({ kind }) => kind !== 'export' && kind !== 'package');
    const parts = partsOf(run, request).filter(({ step, line }) => step !== wanted?.step || line !== wanted.line);
    return parts.flatMap(({ status, signal, error }) => [
      ...(status === 'ok' || status === 'failed' ? [] : [status]),
      ...(signal ? [signal] : []),
      ...(error && ACCIDENT.test(error.kind) && !isOwn ? [error.kind] : []),
    ]);
  };
  const before = signsOf(first);
  const isNew = signsOf(last).some((sign) => !before.includes(sign));
  return last.reason === 'setup-failed' || (isNew && !first.own);
}

/** The same result on both sides means something only if the code got to the project. */
function whenAlike(side: Side, request: Request): Change {
  if (side.word !== 'cannot-tell') return { result: 'unchanged' };
  if (side.failed ?? MAY_MISS_THE_FAULT.includes(side.reason)) return cannotTell(side);
  return showsProject(side.run, request)
    ? { result: 'unchanged' }
    : { result: 'cannot-tell', reason: 'not-reached', about: side };
}

function showsProject(run: Run, request: Request): boolean {
  if (!request.project) return true;
  const parts = partsOf(run, request);
  const failed = parts.find(({ status }) => status !== 'ok');
  const isAssertion = failed?.error?.kind === 'AssertionError';
  if (failed?.error && !isAssertion && originOf(failed, request).isInSnippet) return false;
  // A repair may have imported only the library that the report compares this one with.
  const isOfProject = (text = ''): boolean => run.project?.names.some((name) => text.includes(name)) ?? true;
  const supplied = [
    ...Object.values(request.languages ?? {}).map(({ prelude }) => prelude),
    ...(request.repairs ?? []).map(({ text }) => text).filter(isOfProject),
  ];
  // A test runner prints a line for each test, whatever the test does.
  const isPrinting = run.stdout.bytes > 0 && !request.steps.every(({ tests }) => tests);
  const importsNothing =
    request.steps.every(({ language }) => IMPORTS_THE_PROJECT.includes(language)) &&
    ![...request.files.map(({ text }) => text), ...supplied].some((text) => IMPORTS.test(text ?? ''));
  return !importsNothing && (failed !== undefined || isPrinting || run.files.length > 0);
}
