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
import type { Example } from '../types';
import type { Observed } from './observe';
import { requestFor } from './request';

/** An example that started, and the errors that were its own. */
interface Ran {
  example: Example;
  observed: Observed;
  errors: OwnError[];
}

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

/** The example with what it lacks, or undefined when there is nothing more to give. */
export async function supplied(
  { example, observed, errors }: Ran,
  run: Run,
  context: Context,
): Promise<Example | undefined> {
  const { claims, imports, repairs, language, isInferred } = example;
  if (observed.status === 'ok') return undefined;
  // Watching a statement may be what does not parse, as in the body of a class.
  if (claims.length > 0 && errors.some(({ kind }) => kind === 'syntax')) {
    const outer = claims.filter(({ statement }) => !statement.nested);
    if (outer.length < claims.length) return { ...example, claims: outer };
    return isInferred ? undefined : { ...example, claims: [] };
  }
  // A page may show several ways to import one name, and the nearest need not be the one that is meant.
  const above = example.above();
  const hasOtherWay = above.firstImports.some((text) => !imports.includes(text));
  if (isInferred && observed.status === 'failed' && hasOtherWay) return { ...example, imports: above.firstImports };

  const missing = [...new Set(errors.flatMap(({ kind, name }) => (kind === 'name' && name ? name : [])))];
  if (missing.length === 0) return undefined;
  if (imports.length < above.imports.length) return { ...example, imports: above.imports };

  // A name that a block above makes is the page's own, whatever else has that name.
  const wanted = missing.filter((name) => !above.names.has(name) && !repairs.some((each) => each.name === name));
  if (!run.project && !isInferred) return undefined;
  const found = await Promise.all(wanted.map((name) => importsFor(name, example, run, context)));
  // An example that a reader is to copy must import the standard library itself.
  const isProjects = ({ text = '' }: Repair): boolean =>
    run.project?.names.some((name) => text.includes(name)) ?? false;
  const added = found.flat().filter((repair) => isInferred ?? isProjects(repair));
  return added.length > 0
    ? { ...example, repairs: [...repairs, ...added.map((each) => ({ ...each, language }))] }
    : undefined;
}

function importsFor(name: string, example: Example, run: Run, context: Context): Promise<Repair[]> {
  const { language } = example;
  const known = learned.get(context) ?? new Map<string, Promise<Repair[]>>();
  learned.set(context, known);
  const ask = async (): Promise<Repair[]> => {
    const { request } = requestFor([{ ...example, claims: [], isInferred: undefined }], context.settings);
    const lessons = await learn(request, { language, run, missing: [name] }, context);
    return lessons.flatMap((one) => (one.name === name && !one.package ? { kind: 'import', language, ...one } : []));
  };
  const key = `${language} ${name}`;
  const imports = known.get(key) ?? ask();
  known.set(key, imports);
  return imports;
}
