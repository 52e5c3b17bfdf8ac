import type { Repair } from '../../receipt/schema/repair';
import type { Resolved } from '../../resolve/types';
import { claimedNames } from './claimed';
import { learn } from './learn';
import { type Failure, type Repairer, withRepairs } from './snippet';

const NO_METHOD = /\.([\w$]+) is not a function/;

/** Imports the names that the snippet lacks. One look at the project serves them all, seen yet or not. */
export const supplyImports: Repairer = async (resolved, failure) => {
  const { request, reading, text: report } = resolved;
  const { first, context, reuse } = failure;
  const added: Repair[] = [];
  for (const [language, missing] of missingByLanguage(resolved, failure)) {
    const lesson = { language, run: first, reuse, missing, report, claimed: claimedNames(reading) };
    for (const learned of await learn(request, lesson, context)) {
      const isKnown = [...(request.repairs ?? []), ...added].some(({ text }) => text === learned.text);
      if (!isKnown) added.push({ kind: 'import', language, ...learned });
    }
  }
  return added.length > 0 ? withRepairs(resolved, added) : undefined;
};

/** The languages that are worth a look, each with the names that it was seen to lack. */
function missingByLanguage({ request, reading }: Resolved, { first, errors }: Failure): Map<string, string[]> {
  const imports = request.repairs?.filter(({ kind }) => kind === 'import') ?? [];
  const missing = new Map<string, string[]>();
  for (const [index, { language }] of request.steps.entries()) {
    const { status, error, statements = [] } = first.steps[index] ?? {};
    const names = errors.flatMap(({ kind, step, name }) => (kind === 'name' && step === index ? (name ?? []) : []));
    const unmet = names.filter((name) => !imports.some((repair) => repair.name === name));
    // A plugin may add the method. If there are imports already, the plugins have been looked through.
    const methods = [error, ...statements.map((one) => one.error)].flatMap(
      (one) => NO_METHOD.exec(one?.message ?? '')?.[1] ?? [],
    );
    const mayNeedPlugin =
      !!first.project && imports.length === 0 && methods.some((name) => !claimedNames(reading).includes(name));
    // A compiler's log names more than its first error does, so the learner reads that itself.
    if (unmet.length > 0 || mayNeedPlugin || status === 'compile-error') {
      missing.set(language, [...(missing.get(language) ?? []), ...unmet]);
    }
  }
  return missing;
}
