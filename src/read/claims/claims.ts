// All that a report says its code gives, or should give.
import type { Claim } from '../../receipt/schema/reading';
import type { Step } from '../../receipt/schema/request';
import type { Classified } from '../classify/types';
import { sentencesOf } from '../markdown/sentences';
import type { Plan } from '../plan/steps';
import type { Report } from '../report';
import { claimsToPass, holdsTests, typeErrorAmong } from './checks';
import { outputClaims } from './outputs';
import { CRASH } from './phrases';
import { proseClaims, type Subject, titleClaims } from './prose';
import { type Said, statementsOf } from './shown';

export interface Claimed {
  /** With `tests` and `types` where the claims need them. */
  steps: Step[];
  claims: Claim[];
  /** Output that belongs to code which does not run. */
  unclaimed: Classified[];
}

export function claimsOf(all: Classified[], plan: Plan, report: Report): Claimed {
  const subjects = subjectsOf(plan);
  const { claims: outputs, unclaimed } = outputClaims(all, plan);
  const own = subjects.flatMap(({ statements }, step) =>
    statements.flatMap(({ line, claims }) => claims.map((claim) => ({ ...claim, step, line }))),
  );
  const repeated = [...plan.leftOut].flatMap(([one, reason]) =>
    reason === 'wish' || reason === 'repeat' ? claimsOfRepeat(one, subjects, plan) : [],
  );
  const shown = withoutControls([...own, ...repeated, ...outputs], all, plan).sort(
    (a, b) => (a.block ?? 0) - (b.block ?? 0),
  );

  const sentences = report.quoted
    ? []
    : sentencesOf(
        report.text,
        all.map(({ block }) => block),
      );
  const said = proseClaims(sentences, subjects).filter((claim) => addsTo(shown, claim));
  const titled = [...shown, ...said].some(isSpecific) ? [] : titleClaims(report.title ?? '', subjects);
  const stated = withOneError([...said, ...titled]).map((claim) => asCrash(claim, plan, report));

  const isTyped = plan.planned.some(({ step }) => step.language === 'typescript' && !step.statements);
  const words = [report.title, ...sentences.map(({ text }) => text)].join('\n');
  const typeError = isTyped ? typeErrorAmong([...shown, ...stated], words) : undefined;
  const steps = plan.planned.map(({ step, source }): Step => ({
    ...step,
    ...(!step.statements && holdsTests(source.text, step.language) && { tests: true }),
    ...(typeError && step.language === 'typescript' && !step.statements && { types: true }),
  }));
  const tests = steps.flatMap((step, index): Claim[] =>
    claimsToPass(step, plan.planned[index]?.source.text ?? '', words)
      ? [{ stance: 'expected', kind: 'test', text: '', step: index }]
      : [],
  );
  const claims = [...shown, ...stated, ...(typeError ? [typeError] : [])];
  return {
    steps,
    claims: [...distinct(claims.flatMap((claim) => placed(claim, claims, subjects, plan))), ...tests],
    unclaimed,
  };
}

/** A file that several steps start has its comments read for the first. */
function subjectsOf({ planned }: Plan): Subject[] {
  return planned.map(({ source, step }, index) => {
    const isFirst = planned.findIndex((other) => other.source === source) === index;
    const statements = isFirst ? statementsOf(source.from, source.text, step.language, !!step.statements) : [];
    return { block: source.from.block, statements };
  });
}

/** A block that shows running code again, as expected or on another version, speaks of the statements that run. */
function claimsOfRepeat(one: Classified, subjects: Subject[], { planned }: Plan): Claim[] {
  const statements = statementsOf(one, one.text, one.language ?? '', !!one.turns);
  const above = Math.max(
    planned.findLastIndex(({ after }) => after < one.number),
    0,
  );
  const keys = new Set(statements.map(({ key }) => key));
  const shared = subjects.map((subject) => subject.statements.filter(({ key }) => keys.has(key)).length);
  const most = Math.max(...shared);
  const step = shared[above] === most ? above : shared.indexOf(most);
  const twins = new Map<string, Said[]>();
  for (const twin of subjects[step]?.statements.toReversed() ?? [])
    if (!twins.get(twin.key)?.push(twin)) twins.set(twin.key, [twin]);
  const isSole = statements.filter(({ claims }) => claims.length > 0).length === 1;
  const line = statements.length === 1 ? twins.get(statements[0]?.key ?? '')?.[0]?.line : undefined;
  const beneath = one.shown ? [{ ...one.shown, block: one.number, step, ...(line && { line }) }] : [];
  const moved = statements.flatMap(({ key, claims }) => {
    const twin = twins.get(key)?.pop();
    if (twin) return claims.map((claim) => ({ ...claim, step, line: twin.line }));
    // Another statement may be shown only for its value, as in "It should be the same as".
    return isSole && one.label.wish
      ? claims.map((claim): Claim => ({ ...claim, kind: claim.kind === 'transcript' ? 'output' : claim.kind, step }))
      : [];
  });
  return [...moved, ...beneath];
}

/**
 * Without what only shows that other code, or another version, works. It would show just the same after a fix.
 * Where one statement is shown both to fail and to give a value, the failure is the report.
 */
function withoutControls(claims: Claim[], all: Classified[], { planned }: Plan): Claim[] {
  const works = ({ block = 0, step = 0, kind }: Claim): boolean =>
    all[block - 1]?.label.works === true ||
    (kind === 'output' && planned.length > 1 && planned[step]?.source.from.label.works === true);
  const failing = new Set(
    claims.filter(({ stance, kind, line }) => stance === 'actual' && kind === 'error' && line).map(placeOf),
  );
  const isAllThereIs = claims.length === 1 && planned.length === 1 && claims[0]?.kind === 'output';
  return claims.filter(
    (claim) =>
      claim.stance === 'expected' ||
      claim.kind === 'error' ||
      isAllThereIs ||
      !(failing.has(placeOf(claim)) || works(claim)),
  );
}

function placeOf({ step, line }: Claim): string {
  return `${step} ${line}`;
}

function isSpecific({ stance, kind, text }: Claim): boolean {
  return stance === 'actual' && (kind !== 'error' || text !== '');
}

/** A sentence mostly repeats what a block shows, and the block is more exact. */
function addsTo(shown: Claim[], claim: Claim): boolean {
  const overlaps = (key: 'step' | 'line', other: Claim): boolean =>
    claim[key] === undefined || other[key] === undefined || claim[key] === other[key];
  const same = shown.filter(
    (other) => other.stance === claim.stance && overlaps('step', other) && overlaps('line', other),
  );
  return claim.kind === 'error' && claim.text !== ''
    ? same.every(({ from, kind }) => from && kind !== 'error')
    : same.length === 0;
}

/** Sentences about the whole run speak of one error in several ways. The one that says most is kept. */
function withOneError(claims: Claim[]): Claim[] {
  const errors = claims.filter(({ stance, kind }) => stance === 'actual' && kind === 'error');
  const best =
    errors.findLast(({ text }) => text.includes(': ')) ?? errors.find(({ text }) => text !== '') ?? errors[0];
  return claims.filter(
    (claim) =>
      !errors.includes(claim) ||
      claim === best ||
      (claim.step !== undefined && (claim.step !== best?.step || claim.line !== best.line)),
  );
}

/** In C and C++ a crash is a signal. Elsewhere people also say it of an exception. */
function asCrash(claim: Claim, { planned }: Plan, { text, title }: Report): Claim {
  const isNative = ['c', 'cpp'].includes(planned[claim.step ?? 0]?.step.language ?? '');
  const isCrash = claim.kind === 'error' && claim.text === '' && isNative && /\bcrashes\b/i.test(`${title} ${text}`);
  return isCrash ? { ...claim, text: CRASH } : claim;
}

/** A value with no line is about the one statement that shows something. Where several are claimed, it could be any. */
function placed(claim: Claim, claims: Claim[], subjects: Subject[], { planned }: Plan): Claim[] {
  const isOutput = claim.kind === 'output';
  if (claim.line !== undefined || !(claim.kind === 'value' || (claim.stance === 'expected' && claim.kind !== 'test')))
    return [claim];
  const steps = claim.step === undefined ? [...subjects.keys()] : [claim.step];
  const seen = claims.filter(
    ({ stance, line, step = 0 }) => stance === 'actual' && line !== undefined && steps.includes(step),
  );
  if (isOutput && (seen.length === 0 || !planned[steps[0] ?? 0]?.step.statements) && seen.length !== 1) return [claim];
  const errors = seen.filter(({ kind }) => kind === 'error');
  const showing = steps.flatMap((step) =>
    (subjects[step]?.statements ?? []).filter(({ shows }) => shows).map(({ line }) => ({ step, line })),
  );
  const [only, ...others] =
    claim.stance === 'expected' && seen.length > 0 && !isOutput ? (errors.length === 1 ? errors : seen) : showing;
  if (!only || others.length > 0) return seen.length > 1 && !isOutput ? [] : [claim];
  return [
    { ...claim, ...(isOutput && { kind: 'value', text: claim.text.trimEnd() }), step: only.step, line: only.line },
  ];
}

/** Each claim once. A statement that already gives what is expected of it is only there for comparison. */
function distinct(claims: Claim[]): Claim[] {
  const keyOf = (claim: Claim, stance = claim.stance): string => `${stance} ${placeOf(claim)} ${claim.text.trim()}`;
  const byKey = new Map<string, Claim>();
  for (const claim of claims) if (!byKey.has(keyOf(claim))) byKey.set(keyOf(claim), claim);
  return [...byKey.values()].filter(
    (claim) => claim.stance === 'actual' || !claim.line || !byKey.has(keyOf(claim, 'actual')),
  );
}
