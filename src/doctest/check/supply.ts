// An example that stops on something that it lacks may get it, and run again.
import { type OwnError, ownErrorOf } from '../../answer/own-error';
import type { Context } from '../../execute/context';
import { learn } from '../../flow/repairs/learn';
import { errorIn } from '../../languages/errors';
import { quoted } from '../../receipt/error';
import type { Repair } from '../../receipt/schema/repair';
import type { Request } from '../../receipt/schema/request';
import type { Run } from '../../receipt/schema/run';
import { expectsFailure } from '../compare/readings';
import type { Above, Chain, Example } from '../types';
import type { Observed } from './observe';
import { requestFor } from './request';

/** An example that started, and the errors that were its own. */
interface Ran {
  example: Example;
  observed: Observed;
  errors: OwnError[];
}

const OUTSIDE_ASYNC = /^SyntaxError: (?:'await'|'async \w+'|asynchronous comprehension) outside/m;

/** The imports that were learned for a name, which serve every example of one check. */
const learned = new WeakMap<Context, Map<string, Promise<Repair[]>>>();

/** The errors that the page does not show and that are the example's own. One that the project raises is none. */
export function ownErrorsIn(example: Example, observed: Observed, request: Request, run: Run): OwnError[] {
  const { language, shown } = example;
  const { unprepared, pieces, status } = observed;
  return (unprepared ? [unprepared] : pieces).flatMap(({ step, statement, stdout, stderr, exitCode }) => {
    if (exitCode === 0 || (!unprepared && expectsFailure(example, shown[statement ?? 0]))) return [];
    const error = errorIn(stderr, language);
    const own = ownErrorOf({ step, language, stdout, stderr, error, status, whole: true }, request, run);
    if (!own) return status === 'compile-error' && !/^error\[/.test(error?.kind ?? '') ? { kind: 'syntax', step } : [];
    const isProjects = run.project?.names.some((name) => name.replaceAll('-', '_') === own.name?.replaceAll('-', '_'));
    const isMissingFromProject = own.kind === 'export' || (own.kind === 'package' && isProjects);
    return isMissingFromProject || / in (?:crate|module) `/.test(error?.message ?? '') ? [] : own;
  });
}

export function lackOf({ kind, name = '' }: OwnError): string {
  const sentences: Partial<Record<OwnError['kind'], string>> = {
    name: `It uses ${quoted(name)}, which it does not define. Mark it \`continue\` if the example above does.`,
    package: `It needs the package ${quoted(name)}. Install it through \`project\` in the settings.`,
    file: `It needs the file ${quoted(name)}. Give it in a block with \`file=\`.`,
    input: 'It reads input. Give it a `stdin` block.',
    network: 'It needs the network, which no example gets.',
  };
  return sentences[kind] ?? 'It is not a whole program.';
}

/** What is to run in the example's place, or undefined when there is nothing more to give it. */
export async function supplied(ran: Ran, chain: Chain, run: Run, context: Context): Promise<Chain | undefined> {
  const { example, observed, errors } = ran;
  const { claims, imports, repairs, isInferred } = example;
  if (observed.status === 'ok') return undefined;
  const isAwait = observed.pieces.some(({ stderr }) => OUTSIDE_ASYNC.test(stderr));
  if (isAwait && errors.length > 0 && !example.awaits) return [{ ...example, awaits: true }];
  // Our rewriting of a claim may have caused the syntax error, as in the body of a class.
  if (claims.length > 0 && errors.some(({ kind }) => kind === 'syntax')) {
    const outer = claims.filter(({ statement }) => !statement.nested);
    if (outer.length < claims.length) return [{ ...example, claims: outer }];
    return isInferred ? undefined : [{ ...example, claims: [] }];
  }

  const above = example.above();
  const missing = [...new Set(errors.flatMap(({ kind, name }) => (kind === 'name' && name ? name : [])))];
  // A page may show several ways to import one name, and the nearest need not be the one that is meant.
  const otherWay = above.imports[above.imports.findIndex((way) => way.join() === imports.join()) + 1];
  if (isInferred && missing.length === 0 && observed.status === 'failed' && otherWay) {
    return [{ ...example, imports: otherWay }];
  }
  if (missing.length === 0) return undefined;
  const fromAbove = example.docstring === undefined ? withNamesAbove(example, above, missing, chain) : undefined;
  if (fromAbove) return fromAbove;
  // A name that a block above defines is the page's own, whatever else has that name.
  const wanted = missing.filter((name) => !above.names.has(name) && !repairs.some((each) => each.name === name));
  const added = (await Promise.all(wanted.map((name) => importsFor(name, example, run, context)))).flat();
  return added.length > 0 ? [{ ...example, repairs: [...repairs, ...added] }] : undefined;
}

/** First the page's imports, and then the blocks that define what is still missing. */
function withNamesAbove(example: Example, above: Above, missing: string[], chain: Chain): Chain | undefined {
  const [nearest = []] = above.imports;
  if (example.imports.length < nearest.length) return [{ ...example, imports: nearest }];
  // A marked program borrows no block, since it can say `continue`.
  if (!(example.isInferred ?? example.statements) || !missing.some((name) => above.names.has(name))) return undefined;
  const program = { ...example, statements: undefined, file: undefined, shown: [] };
  const borrowed = above
    .definitions()
    .filter((block) => chain.every(({ line }) => line !== block.line))
    .map((block): Example => {
      return { ...program, ...block, imports: block.above().imports[0] ?? [], isInferred: true, replayed: true };
    });
  return borrowed.length > 0 ? [...borrowed, example] : undefined;
}

async function importsFor(name: string, example: Example, run: Run, context: Context): Promise<Repair[]> {
  const { language, isInferred, page } = example;
  const ownPackage = page.module?.name.split('.')[0];
  if (name === ownPackage) return [{ kind: 'import', language, name, text: `import ${name}` }];
  if (!run.project && !isInferred) return [];

  const { request } = requestFor([{ ...example, claims: [], imports: [], isInferred: undefined }], context.settings);
  const ask = async (): Promise<Repair[]> =>
    (await learn(request, { language, run, missing: [name] }, context)).flatMap((one) =>
      one.name === name && !one.package ? { kind: 'import', language, ...one } : [],
    );
  const known = learned.get(context) ?? new Map<string, Promise<Repair[]>>();
  const key = `${language} ${name}`;
  const imports = known.get(key) ?? ask();
  learned.set(context, known.set(key, imports));
  // An example that a reader is to copy must import the standard library itself.
  const isProjects = ({ text = '' }: Repair): boolean => run.project?.names.some((own) => text.includes(own)) ?? false;
  // A bare `url` or `path` stands for the reader's own value, and `format(` for any function of that name.
  const marks = /^[A-Z]/.test(name) ? ['.', '::', '('] : ['.', '::'];
  const isUsed = isInferred === true && marks.some((mark) => example.code.includes(name + mark));
  return (await imports).filter((repair) => isUsed || isProjects(repair));
}
