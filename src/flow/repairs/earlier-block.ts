import type { OwnError } from '../../answer/own-error';
import type { Step } from '../../receipt/schema/request';
import type { Resolved } from '../../resolve/types';
import { codeOf, type Repairer, withRepairs } from './snippet';
import { type Statement, topLevelStatements } from './statements';

const FAMILIES = [['python'], ['javascript', 'typescript']];
/** Quoted from inside a class, or cut short. */
const FRAGMENT = /\b(?:self|this)\.|\.\.\.\s*(?:[,)\]}]|$)/;
const MAX_STATEMENTS = 500;

interface Block {
  number: number;
  statements: Statement[];
}

/** What the reporter set a variable to is a better guess than any import, which might give another `x`. */
export const takeEarlierValues: Repairer = (resolved, { errors }) => withDefinitions(resolved, errors, true);

/** A function or a class may be quoted from the project, and would hide its fix. So this is the last resort. */
export const takeEarlierDefinitions: Repairer = (resolved, { errors }) => withDefinitions(resolved, errors, false);

function withDefinitions(given: Resolved, errors: OwnError[], valuesOnly: boolean): Resolved | undefined {
  let resolved = given;
  for (const { kind, name, step: index } of errors) {
    const step = resolved.request.steps[index];
    if (kind !== 'name' || !name || !step) continue;
    const own = topLevelStatements(codeOf(resolved.request, step));
    const user = own.find(({ words }) => words.has(name));
    const known = own.filter(({ line }) => line < (user?.line ?? 0)).flatMap(({ defines }) => defines);
    const defines = (one: Statement): boolean => one.defines.includes(name) && !(valuesOnly && one.isCallable);
    const block = blocksAbove(resolved, step).findLast(({ statements }) => statements.some(defines));
    if (!user || !block || known.includes(name)) continue;
    const needed = neededFor(name, block.statements, known);
    if (needed.some(({ text, isCallable }) => !isCallable && FRAGMENT.test(text))) continue;
    resolved = inserted(resolved, step.file, user.line, needed);
    resolved = withRepairs(resolved, [{ kind: 'earlier-block', language: step.language, name, block: block.number }]);
  }
  return resolved === given ? undefined : resolved;
}

/** Those that were left out, and those that ran in a process of their own. Python's blocks share one. */
function blocksAbove({ request, reading, unusedCode }: Resolved, step: Step): Block[] {
  const family = FAMILIES.find((languages) => languages.includes(step.language)) ?? [];
  const ran = reading.blocks.flatMap(({ number, line, language = '', file }) => {
    const text = request.files.find(({ path }) => path === file)?.text;
    return text && file !== step.file && language !== 'python' ? [{ number, line, language, text }] : [];
  });
  return [...unusedCode, ...ran]
    .filter(({ line, language }) => line < step.line && family.includes(language))
    .sort((a, b) => a.line - b.line)
    .map(({ number, text }) => ({ number, statements: topLevelStatements(text).slice(0, MAX_STATEMENTS) }));
}

/** The statements that define or change a name, and in turn the names that those use. */
function neededFor(name: string, statements: Statement[], known: string[]): Statement[] {
  const definable = new Set(statements.flatMap(({ defines }) => defines).filter((word) => !known.includes(word)));
  const names = new Set([name]);
  const taken = new Set<Statement>();
  for (const wanted of names) {
    for (const statement of statements.filter(
      ({ defines, changes }) => defines.includes(wanted) || changes === wanted,
    )) {
      taken.add(statement);
      for (const word of statement.words) if (definable.has(word)) names.add(word);
    }
  }
  return statements.filter((statement) => taken.has(statement));
}

/** Puts statements above a line of a file, and moves down whatever points at the lines from there on. */
function inserted(resolved: Resolved, file: string, at: number, statements: Statement[]): Resolved {
  const { request, reading } = resolved;
  const added = statements.flatMap(({ text }) => text.split('\n'));
  const moved = (line: number): number => (line < at ? line : line + added.length);
  const files = request.files.map((one) =>
    one.path === file
      ? {
          ...one,
          text: one.text
            .split('\n')
            .toSpliced(at - 1, 0, ...added)
            .join('\n'),
        }
      : one,
  );
  const steps = request.steps.map((step) => {
    if (step.file !== file) return step;
    const starts = step.statements?.flatMap((line) => (line === at ? [at, moved(at)] : [moved(line)]));
    return { ...step, statements: starts, values: step.values?.map(moved) };
  });
  const claims = reading.claims.map((claim) =>
    claim.line && request.steps[claim.step ?? 0]?.file === file ? { ...claim, line: moved(claim.line) } : claim,
  );
  return { ...resolved, request: { ...request, files, steps }, reading: { ...reading, claims } };
}
