// All that a report says its code gives, or should give.
import { asksForVersion } from '../../languages/versions';
import type { Claim, Condition } from '../../receipt/schema/reading';
import type { Step } from '../../receipt/schema/request';
import type { Classified } from '../classify/types';
import { sentencesOf } from '../markdown/sentences';
import type { Plan } from '../plan/steps';
import type { Report } from '../report';
import { claimsToPass, holdsTests, refusalWanted, typeErrorAmong } from './checks';
import { conditionsOf } from './conditions';
import { outputClaims } from './outputs';
import { CRASH } from './phrases';
import { failureInTitle, proseClaims, type Subject, titleClaims } from './prose';
import { claimsOfRepeat } from './repeats';
import { statementsOf } from './shown';
import { mayBeOne, withStances } from './stances';

interface Claimed {
  /** With `tests` and `types` where the claims need them. */
  steps: Step[];
  claims: Claim[];
  conditions: Condition[];
  /** Output that belongs to code which does not run. */
  unclaimed: Classified[];
}

/** Each of these is compared with every other claim. */
const MAX_PROSE_CLAIMS = 30;

export function claimsOf(all: Classified[], plan: Plan, report: Report): Claimed {
  const { planned } = plan;
  // A file that several steps start has its comments read for the first.
  const subjects = planned.map(({ source, step }, index): Subject => {
    const isFirst = planned.findIndex((other) => other.source === source) === index;
    const from = { ...source.from, language: step.language };
    return { block: from.block, statements: isFirst ? statementsOf(from, source.text, !!step.statements) : [] };
  });
  const { claims: outputs, unclaimed } = outputClaims(all, plan);
  const blocks = all.map(({ block }) => block);
  const sentences = report.quoted ? [] : sentencesOf(report.text, blocks);
  const { title = '' } = report;
  const [inProse, inTitle] = [
    proseClaims(sentences, subjects).slice(0, MAX_PROSE_CLAIMS),
    titleClaims(title, subjects),
  ];
  const inBlocks = withoutControls([...statementClaims(subjects, plan), ...outputs], all, plan);
  const sure = inBlocks.filter(({ unsure }) => unsure !== 'value');
  const shown = withStances(sure, all, { title, sentences, said: [...inProse, ...inTitle] });
  const texts = [title, ...sentences.map(({ text }) => text)];
  const words = texts.join('\n');
  const isNative = planned.every(({ step }) => step.language === 'c' || step.language === 'cpp');
  // In C and C++ a crash is a signal. Elsewhere people also say it of an exception.
  const stated = statedClaims(shown, inProse, inTitle).map((claim) =>
    isNative && claim.text === '' && /\bcrashes\b/i.test(words) ? { ...claim, text: CRASH } : claim,
  );
  const isTyped = ({ language, statements }: Step): boolean => language === 'typescript' && !statements;
  const typeError = planned.some(({ step }) => isTyped(step))
    ? typeErrorAmong([...shown, ...stated], words)
    : undefined;
  const found = [
    ...shown.toSorted((a, b) => (a.block ?? 0) - (b.block ?? 0)),
    ...stated,
    ...(typeError ? [typeError] : []),
  ];
  const claims = distinct(found.flatMap((claim) => withLine(claim, found, subjects)));
  const steps = planned.map(({ step, source }, index): Step => {
    const tests = !step.statements && holdsTests(source.text, step.language);
    if (!step.statements && claimsToPass(source.text, step.language, tests, words)) {
      claims.push({ stance: 'expected', kind: 'test', text: '', step: index });
    }
    return { ...step, ...(tests && { tests }), ...(typeError && isTyped(step) && { types: true }) };
  });
  // Only a report that claims nothing else is read this freely. Code that was written to be run is no report.
  if (claims.length === 0 && !report.deliberate) {
    const refusal = refusalWanted(title);
    const possible = [...inBlocks.filter(({ unsure }) => unsure === 'value'), ...failureInTitle(title)];
    claims.push(...(refusal ? [refusal] : distinct(possible.flatMap((claim) => withLine(claim, [], subjects)))));
  }
  return { steps, claims, conditions: claims.length > 0 ? conditionsOf(texts, plan, report.project) : [], unclaimed };
}

function statementClaims(subjects: Subject[], { leftOut }: Plan): Claim[] {
  const claimsWhere = (isKept: (key: string) => boolean): Claim[] =>
    subjects.flatMap(({ statements }, step) =>
      statements.flatMap(({ line, key, claims }) =>
        isKept(key) ? claims.map((claim) => ({ ...claim, step, line })) : [],
      ),
    );
  // Reporters print a version to say what they ran. Where they show no more, it may be the bug.
  const others = claimsWhere((key) => !asksForVersion(key));
  const isAboutVersions = subjects.some(({ statements }) =>
    statements.some(({ key }) => /version/i.test(key) && !asksForVersion(key)),
  );
  const own = others.length > 0 && !isAboutVersions ? others : claimsWhere(() => true);
  const again = [...leftOut].filter(([, reason]) => reason === 'wish' || reason === 'repeat');
  return [...own, ...again.flatMap(([one]) => claimsOfRepeat(one, subjects))];
}

/**
 * Without what only shows that other code, or another version, works. It would show just the same after a fix.
 * Where one statement is shown both to fail and to give a value, the failure is the report and the value may be expected.
 */
function withoutControls(claims: Claim[], all: Classified[], { planned }: Plan): Claim[] {
  if (claims.length === 1 && planned.length === 1 && claims[0]?.kind === 'output') return claims;
  const works = ({ block = 0, step = -1 }: Claim): boolean =>
    all[block - 1]?.label.works === true ||
    (!all[block - 1]?.language && planned[step]?.source.from.label.works === true);
  const failures = claims.filter(({ stance, kind, line }) => stance === 'actual' && kind === 'error' && line);
  const failing = new Set(failures.map(placeOf));
  return claims.flatMap((claim): Claim[] => {
    if (claim.stance === 'expected' || claim.kind === 'error') return [claim];
    if (failing.has(placeOf(claim))) return [{ ...claim, stance: 'expected', unsure: 'stance' }];
    return works(claim) ? [] : [claim];
  });
}

/** What sentences add to the blocks. The title counts only where nothing else says what happened. */
function statedClaims(shown: Claim[], inProse: Claim[], inTitle: Claim[]): Claim[] {
  const sure = shown.filter(({ unsure }) => !unsure);
  const said = inProse.filter((claim) => addsTo(claim.kind === 'error' ? sure : shown, claim));
  const saysWhatHappened = [...sure, ...said].some(({ stance, text }) => stance === 'actual' && text !== '');
  const claims = saysWhatHappened ? said : [...said, ...inTitle];
  // One error is often spoken of in several ways. The way that says most is kept.
  const errors = claims.filter(({ stance, kind }) => stance === 'actual' && kind === 'error');
  const best = errors.findLast(({ text }) => text.includes(': ')) ?? errors.find(({ text }) => text) ?? errors[0];
  return claims.filter((claim) => !best || claim === best || !errors.includes(claim) || !mayBeOne(claim, best));
}

/** A sentence mostly repeats what a block shows, and the block is more exact. A comment's value hides no error. */
function addsTo(shown: Claim[], claim: Claim): boolean {
  const same = shown.filter((other) => other.stance === claim.stance && mayBeOne(claim, other));
  const isNamedError = claim.kind === 'error' && claim.text !== '';
  return same.every(({ from, kind, text }) => isNamedError && from === 'comment' && (kind !== 'error' || text === ''));
}

/**
 * An expectation with no line is about the one statement that is shown as wrong, and a value about the one that shows
 * anything. Where several statements have claims it could be about any, and is dropped.
 */
function withLine(claim: Claim, claims: Claim[], subjects: Subject[]): Claim[] {
  const { stance, kind, text } = claim;
  if (claim.line !== undefined || (stance === 'actual' && kind !== 'value')) return [claim];
  const seen = claims.filter(
    (other) => other.stance === 'actual' && other.line !== undefined && mayBeOne(claim, other),
  );
  const showing = subjects.flatMap(({ statements }, step) =>
    (claim.step ?? step) === step ? statements.filter(({ shows }) => shows).map(({ line }) => ({ step, line })) : [],
  );
  const errors = seen.filter((other) => other.kind === 'error');
  const wrong = stance === 'expected' && seen.length > 0 ? (errors.length === 1 ? errors : seen) : showing;
  // A block of output is that of all the statements, so it is one statement's only where no other shows anything.
  const [only, ...others] = kind === 'output' ? (seen.length > 0 ? showing : []) : wrong;
  if (!only || others.length > 0) return seen.length > 1 && kind !== 'output' ? [] : [claim];
  return [
    { ...claim, ...(kind === 'output' && { kind: 'value', text: text.trimEnd() }), step: only.step, line: only.line },
  ];
}

/** Each claim once. A statement that already gives what is expected of it is only there for comparison. */
function distinct(claims: Claim[]): Claim[] {
  const keyOf = (claim: Claim, stance = claim.stance): string => `${stance} ${placeOf(claim)} ${claim.text.trim()}`;
  const byKey = new Map<string, Claim>();
  for (const claim of claims) if (!byKey.has(keyOf(claim))) byKey.set(keyOf(claim), claim);
  const isMet = (claim: Claim): boolean => claim.line !== undefined && byKey.has(keyOf(claim, 'actual'));
  return [...byKey.values()].filter((claim) => claim.stance === 'actual' || !isMet(claim));
}

function placeOf({ step, line }: Claim): string {
  return `${step} ${line}`;
}
