import type { Repair } from '../../receipt/schema/repair';
import { claimedNames } from './claimed';
import { learn } from './learn';
import { type Repairer, withRepairs } from './snippet';

/** Imports the names that the snippet lacks. One look at the project serves them all, seen yet or not. */
export const supplyImports: Repairer = async (resolved, { run, errors, context, reuse }) => {
  const { request, reading } = resolved;
  const isNew = (key: 'name' | 'text', value?: string): boolean => !request.repairs?.some((one) => one[key] === value);
  const unmet = errors.filter(({ kind, name }) => kind === 'name' && isNew('name', name));
  const added: Repair[] = [];
  for (const language of new Set(unmet.flatMap((error) => error.language ?? []))) {
    const missing = unmet.flatMap((error) => (error.language === language ? (error.name ?? []) : []));
    const lesson = { language, run, reuse, missing, claimed: claimedNames(reading) };
    const learned = (await learn(request, lesson, context)).filter(({ text }) => isNew('text', text));
    added.push(...learned.map((one): Repair => ({ kind: 'import', language, ...one })));
  }
  return added.length > 0 ? withRepairs(resolved, added) : undefined;
};
