import { originOf, type Part, partsOf } from '../../answer/parts';
import { findLanguage } from '../../languages/lookup';
import { LANGUAGES } from '../../languages/table';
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
function missingByLanguage(resolved: Resolved, { first, errors }: Failure): Map<string, string[]> {
  const { request } = resolved;
  const imports = request.repairs?.filter(({ kind }) => kind === 'import') ?? [];
  const unmet = errors.filter(({ kind, name }) => kind === 'name' && !imports.some((one) => one.name === name));
  // A compiler's log names more than its first error does, so the learner reads that itself.
  const isUnbuilt = ({ status, language = '' }: Part): boolean =>
    status === 'compile-error' && !!findLanguage(language, LANGUAGES)?.isCompiled;
  // Plugins are looked through along with any import, so once is enough.
  const mayNeedPlugin = (part: Part): boolean => !!first.project && imports.length === 0 && lacksMethod(part, resolved);
  const parts = partsOf(first, request).filter((part) => isUnbuilt(part) || mayNeedPlugin(part));
  const languages = [...unmet, ...parts].flatMap(({ language }) => language ?? []);
  const namesIn = (language: string): string[] =>
    unmet.flatMap((error) => (error.language === language ? (error.name ?? []) : []));
  return new Map(languages.map((language) => [language, namesIn(language)]));
}

function lacksMethod(part: Part, { request, reading }: Resolved): boolean {
  const name = NO_METHOD.exec(part.error?.message ?? '')?.[1];
  return name !== undefined && originOf(part, request).isInSnippet && !claimedNames(reading).includes(name);
}
