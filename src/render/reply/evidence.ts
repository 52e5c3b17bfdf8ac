// The words for what a run did, as in "line 3 gives `false`".
import type { Comparison } from '../../answer/match/types';
import { originOf, type Part, partsOf } from '../../answer/parts';
import type { Side } from '../../answer/two-runs';
import type { Request } from '../../receipt/schema/request';
import { code, type Line, line } from '../format/document';
import { shortened } from '../format/text';
import { statusTitle } from './status';

const VALUE_CHARS = 80;

export type Tense = 'now' | 'then';

/** What a run did at the place that the answer is about. */
export interface Deed {
  part?: Part;
  /** The value that was compared, where the part printed more. */
  value?: string;
  /** The code is a test, and its assertions hold. */
  passes?: boolean;
}

export function deedOf({ fault, expected, failed, run }: Side, request: Request): Deed {
  const comparison = expected && (!fault || fault.found === '') ? expected : fault;
  if (failed) return { part: failed };
  if (expected?.about === 'test' && expected.match === 'same' && fault?.about !== 'output') return { passes: true };
  if (comparison) return { part: comparison.part, value: comparison.about === 'output' ? comparison.found : undefined };
  const parts = partsOf(run, request);
  return {
    part: parts.find(({ status }) => status !== 'ok') ?? parts.at(-1),
    value: run.stdout.text ?? run.stdout.head,
  };
}

/** What two runs did at one statement where they differ: the one that the answer is about, or else the last. */
export function deedsOf(first: Side, last: Side, request: Request): [Deed, Deed] {
  const [before, after] = [deedOf(first, request), deedOf(last, request)];
  const later = partsOf(last.run, request);
  const pairs = partsOf(first.run, request).flatMap((part): [Deed, Deed][] => {
    const other = later.find(({ step, line: at }) => step === part.step && at === part.line);
    const differs = other && (other.stdout !== part.stdout || other.error?.message !== part.error?.message);
    return differs && part.line !== undefined ? [[{ part }, { part: other }]] : [];
  });
  const at = (deed: Deed): [Deed, Deed] | undefined =>
    pairs.find(([{ part }]) => part?.step === deed.part?.step && part?.line === deed.part?.line);
  const endsOtherwise = after.passes ?? (after.part?.status !== 'ok' && at(before) === undefined);
  const pair = endsOtherwise ? undefined : (at(before) ?? at(after) ?? pairs.at(-1));
  return atFirstDifference(...(pair ?? [before, after]));
}

/** Of two outputs of several lines, the first line that differs. */
function atFirstDifference(before: Deed, after: Deed): [Deed, Deed] {
  const [one = [], other = []] = [before, after].map(({ part, value = part?.stdout }) => value?.trim().split('\n'));
  const at = one.findIndex((text, index) => text.replaceAll(' ', '') !== other[index]?.replaceAll(' ', ''));
  if (one.length !== other.length || at < 0) return [before, after];
  return [
    { ...before, value: one[at] },
    { ...after, value: other[at] },
  ];
}

/** "line 3", a transcript's statement, or "the code". */
export function subjectOf(part: Part | undefined, request: Request): Line {
  const step = part && request.steps[part.step];
  const number =
    part?.line ?? (part?.error && originOf(part, request).own.findLast(({ file }) => file === step?.file)?.line);
  if (!step || !number) return ['the code'];
  if (request.steps.length === 1 && !step.statements) return [`line ${number}`];
  const text = request.files.find(({ path }) => path === step.file)?.text.split('\n')[number - 1];
  return text?.trim() ? [brief(text.replace(/[([{,]\s*$/, '$&…'))] : ['the code'];
}

/** "raises `TypeError`" or "gave `7`". With `inFull`, an error has its message. */
export function doing({ part, value = part?.stdout ?? '', passes }: Deed, tense: Tense, inFull = false): Line {
  const verb = (now: string, then: string): string => (tense === 'now' ? now : then);
  if (passes) return [verb('passes', 'passed')];
  if (!part) return [verb('does not run', 'did not run')];
  const { status, error, signal } = part;
  if (status === 'timeout') return [verb('hangs', 'hung')];
  if (status === 'compile-error') {
    return line`${verb('does', 'did')} not compile${inFull && error ? line` (${brief(error.message)})` : ''}`;
  }
  if (signal) return line`${verb('is', 'was')} killed by ${signal}`;
  if (error) {
    const hasMessage = error.message !== '' && (inFull || !/^[A-Z]/.test(error.kind));
    return line`${verb('raises', 'raised')} ${brief(hasMessage ? `${error.kind}: ${error.message}` : error.kind)}`;
  }
  if (status === 'failed') return [verb('fails', 'failed')];
  if (status !== 'ok')
    return line`${verb('ends', 'ended')} with "${statusTitle({ status, exitCode: null, signal: null })}"`;
  const [logged] = part.stderr.trim().split('\n', 1);
  if (value.trim() === '' && logged) return line`${verb('logs', 'logged')} ${brief(logged)}`;
  if (value.trim() === '') return [verb('ends well and prints nothing', 'ended well and printed nothing')];
  return line`${verb('gives', 'gave')} ${valueOf(value)}`;
}

/** What a claim says, in a few words. */
export function claimedIn({ claimed, about }: Comparison): Line {
  if (about === 'test') return ['that its assertions hold'];
  return claimed === '' ? [about === 'error' ? 'an error' : 'nothing'] : valueOf(claimed);
}

export function isBrief(text: string): boolean {
  return text.trim().length <= VALUE_CHARS && !text.trim().includes('\n');
}

function valueOf(text: string): Line {
  const lines = text.trim().split('\n').length;
  return lines > 1 ? [`${lines} lines`] : [brief(text)];
}

function brief(text: string): Line[number] {
  return code(shortened(text.trim(), VALUE_CHARS));
}
