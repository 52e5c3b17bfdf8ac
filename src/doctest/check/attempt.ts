import type { OwnError } from '../../answer/own-error';
import type { Context } from '../../execute/context';
import { toolsFor } from '../../execute/tools/tools';
import { NoticeError } from '../../receipt/error';
import type { Run } from '../../receipt/schema/run';
import { asserts } from '../find/claims';
import type { Chain, Example } from '../types';
import { checkClaims } from './claims';
import { type Failure, failuresOf } from './mismatches';
import { observe, type Observed } from './observe';
import { requestFor } from './request';
import { lackOf, ownErrorsIn, supplied } from './supply';

/** How one example did in one run. */
interface Tried {
  failures: Failure[];
  /** Why it proves nothing, although it did not fail. */
  unchecked?: string;
  /** It stopped on something that it lacks. */
  lacks?: true;
  wallMs: number;
}

/** One run of a chain, held against its page. */
export interface Attempt {
  /** With the imports and the blocks that it was given. */
  chain: Chain;
  /** Absent when the chain was refused. */
  run?: Pick<Run, 'status' | 'setupLog' | 'absent'>;
  /** By the index in the chain. An example that never started has no entry. */
  examples: (Tried | undefined)[];
  /** Why some never started. */
  stopped?: string;
}

/** Each further run can only uncover the next missing name. */
const SUPPLY_ROUNDS = 5;

/** Inferred examples start with the page's imports. Others get them only after a missing name, so no global is hidden. */
export function firstAttempt(chain: Chain, context: Context): Promise<Attempt> {
  const withImports = chain.map((each) =>
    each.isInferred ? { ...each, imports: each.above().imports[0] ?? [] } : each,
  );
  return attempt(withImports, context, SUPPLY_ROUNDS);
}

/** `rounds` is how many times the chain may get what it lacks, and run again. */
export async function attempt(chain: Chain, context: Context, rounds = 0): Promise<Attempt> {
  try {
    const plan = requestFor(chain, context.settings);
    const { run, steps } = await observe(plan, context);
    const ran = chain.flatMap((example, index) => {
      const observed = steps[index];
      return observed ? { example, observed, errors: ownErrorsIn(example, observed, plan.request, run) } : [];
    });
    const better = await Promise.all((rounds > 0 ? ran : []).map((each) => supplied(each, chain, run, context)));
    if (better.some(Boolean)) {
      // Two examples may borrow one block, which then runs once.
      const all = chain.flatMap((each, index) => better[index] ?? each);
      const isFirst = (each: Example): boolean => !each.replayed || all.find(({ line }) => line === each.line) === each;
      return await attempt(all.filter(isFirst), context, rounds - 1);
    }

    // If a borrowed block stopped on something missing, that is why the example after it fails.
    const inherited = ran.find(({ example, errors }) => example.replayed && errors.length > 0)?.errors[0];
    const examples = ran.map(({ example, observed, errors }) =>
      tried(example, observed, observed.status === 'ok' ? undefined : (inherited ?? errors[0]), context),
    );
    const last = chain[steps.length - 1];
    const stopped = last && `It shares a sandbox with the example at line ${last.line}, which hit a limit.`;
    return { chain, run: { status: run.status, setupLog: run.setupLog, absent: run.absent }, examples, stopped };
  } catch (error) {
    if (!isFaultOfExample(error)) throw error;
    return refused(chain, error, context);
  }
}

function tried(example: Example, observed: Observed, lack: OwnError | undefined, { settings }: Context): Tried {
  const { wallMs, status, unprepared, given } = observed;
  const { failures, compared } = checkClaims(example, observed);
  const isFragment = example.isInferred ?? (unprepared !== undefined && example.docstring !== undefined);
  if (lack && isFragment) return { failures, wallMs, unchecked: lackOf(lack), lacks: true };
  // A block that starts a server never ends. It passes if all its claims were reached.
  const isDone = example.isInferred && status === 'timeout' && given.size === example.claims.length && compared > 0;
  const provesNothing = example.isInferred && compared === 0 && !asserts(example.code, example.language);
  return {
    failures: [...failures, ...(isDone ? [] : failuresOf(example, observed, settings.limits))],
    unchecked: provesNothing ? 'No comment in it gives a value that could be compared.' : undefined,
    wallMs,
  };
}

/** Any other refusal, such as missing consent, applies to every example, so it ends the check. */
function isFaultOfExample(error: unknown): error is NoticeError {
  return (
    error instanceof NoticeError &&
    ['missing-toolchain', 'unknown-language', 'too-large', 'bad-input'].includes(error.code)
  );
}

/** A chain is refused whole. The fault goes to the example that has it, and those before that one still run. */
async function refused(chain: Chain, { message }: NoticeError, context: Context): Promise<Attempt> {
  const index = await firstRefused(chain, context);
  const line = chain[index]?.line ?? 0;
  const before = index > 0 ? await attempt(chain.slice(0, index), context) : { examples: [] };
  const examples: Attempt['examples'] = [...before.examples];
  const failures = chain[index]?.isInferred ? [] : [{ mismatch: { line, message } }];
  examples[index] = { failures, unchecked: message, wallMs: 0 };
  return {
    ...before,
    chain,
    examples,
    stopped: `It shares a sandbox with the example at line ${line}, which cannot run.`,
  };
}

async function firstRefused(chain: Chain, context: Context): Promise<number> {
  for (const [index, example] of chain.entries()) {
    try {
      await toolsFor(requestFor([example], context.settings).request, {}, context);
    } catch {
      return index;
    }
  }
  return 0;
}
