// Each block's part, as the reply lists it.
import type { BlockReading } from '../../receipt/schema/reading';
import { type Classified, isRunnable, type Reason, REASONS } from '../classify/types';
import type { Plan } from './steps';

const PREVIEW_CHARS = 60;

/** `unclaimed` is output that belongs to nothing which runs. */
export function blockReadings(all: Classified[], plan: Plan, unclaimed: Classified[] = []): BlockReading[] {
  const started = new Map<number, { language: string; file: string }>();
  for (const { source, step } of plan.planned) {
    const above = step.language === 'java' ? [] : (plan.definitions.get(source.from) ?? []);
    for (const { number } of [...above, source.from]) started.set(number, { language: step.language, file: step.file });
  }
  return all.map((one) => {
    const { number, block, language } = one;
    const start = block.text.trimStart().slice(0, PREVIEW_CHARS).split('\n', 1)[0] ?? '';
    const [place, preview] = [{ number, line: block.line }, start.trimEnd().toWellFormed()];
    const step = started.get(number);
    if (step) return { ...place, part: one.turns ? 'transcript' : 'program', ...step, preview };
    const file = one.path ?? plan.named.get(one) ?? one.extras[0]?.path;
    if (file) return { ...place, part: 'file', ...(language && !one.commands && { language }), file, preview };
    const reason = unclaimed.includes(one) ? 'othersOutput' : reasonFor(one, plan);
    return reason
      ? { ...place, part: 'none', reason: REASONS[reason], preview }
      : { ...place, part: one.part, preview };
  });
}

/** For a block that no step starts. */
export function reasonFor(one: Classified, plan: Plan): Reason | undefined {
  return isRunnable(one) ? (plan.leftOut.get(one) ?? 'fragment') : one.part === 'none' ? one.reason : undefined;
}
