import type { StepInput, Plan } from '../languages/types';
import { Excerpt } from '../receipt/excerpt';
import type { Limits, SourceFile, Step } from '../receipt/schema/request';
import type { Exit, Workspace } from '../sandbox/types';
import { LIMITS } from '../settings/limits';
import { cachesFor } from './tools/caches';
import { WrittenFiles } from './written-files';
import type { Reuse } from './reuse';
import { stepInputOf, environmentInputOf, type RunContext, toolsOf } from './run-context';
import { type TurnInput, turnsOf } from './turns';
import { combined, processEnvOf } from './tools/process-env';

const APART = '/sandbox/build';
const IN_PLACE = '/tmp/.build';
/** See `Plan.check`. */
const NO_CHECKER = 127;

/** Why a step cannot start. */
export interface Unbuilt {
  status: 'compile-error' | 'setup-failed';
  log: string;
  exitCode: number | null;
}

export type Built = (Pick<Plan, 'run' | 'assets'> & { areTypesChecked?: boolean }) | Unbuilt;

interface Prebuilt {
  built: Built;
  workspace: Workspace;
}

/**
 * A request that is one compiled program is built in a workspace of its own. The compiler's files then count against
 * no limit of the run, and further runs can use the result. Anything else may need what earlier steps made.
 */
export async function buildApart(runContext: RunContext, reuse: Reuse): Promise<Prebuilt | undefined> {
  const { request, context, layers } = runContext;
  const [step] = request.steps;
  const isOneProgram = request.steps.every(({ file, language }) => file === step?.file && language === step.language);
  if (!step || !isOneProgram || request.earlier?.length) return undefined;
  const { row, own } = toolsOf(runContext, step);
  if (!row.isCompiled) return undefined;
  return reuse.once(
    ['build', request.files, request.repairs, step.tests, own, request.limits.memoryBytes],
    async () => {
      const uses = layers.map((layer) => layer.workspace);
      const { diskBytes } = context.settings.ceilings;
      const written = new WrittenFiles(reuse.hold(await context.host.open({ diskBytes, share: APART, uses })));
      await written.write(request.files);
      return { workspace: written.workspace, built: await build(runContext, written, request, step, `${APART}/main`) };
    },
  );
}

export function buildInPlace(
  runContext: RunContext,
  written: WrittenFiles,
  turn: TurnInput,
  step: Step,
): Promise<Built> {
  const turnNumber = turnsOf(runContext.request).indexOf(turn);
  return build(runContext, written, turn, step, `${IN_PLACE}-${turnNumber}-${turn.steps.indexOf(step)}`);
}

async function build(
  runContext: RunContext,
  written: WrittenFiles,
  turn: TurnInput,
  step: Step,
  binary: string,
): Promise<Built> {
  const { ceilings } = runContext.context.settings;
  const limits = { ...ceilings, timeoutMs: Math.round(ceilings.timeoutMs - written.buildMs) };
  if (limits.timeoutMs <= 0) return { status: 'compile-error', log: limitNote('timeout'), exitCode: null };
  const started = performance.now();
  const built = await buildWithin(limits, runContext, written, stepInputOf(runContext, turn, step, binary));
  written.buildMs += performance.now() - started;
  return built;
}

async function buildWithin(
  limits: Limits,
  runContext: RunContext,
  written: WrittenFiles,
  input: StepInput,
): Promise<Built> {
  const { step, binary } = input;
  const tools = toolsOf(runContext, step);
  const plan = await tools.row.plan(input);
  const project = runContext.layers.find(({ builds }) => builds?.[tools.row.name])?.builds?.[tools.row.name];

  async function failureOf(command: string[], assets?: SourceFile[]): Promise<Unbuilt | undefined> {
    const log = new Excerpt();
    const exit = await written.workspace.run({
      ...combined([
        await cachesFor(runContext, written.workspace, tools),
        processEnvOf([tools], runContext.layers, { ...environmentInputOf(runContext, limits), seeded: false }),
        { assets },
      ]),
      command,
      limits,
      onStdout: (chunk) => log.write(chunk),
      onStderr: (chunk) => log.write(chunk),
    });
    if (exit.status === 'ok') return undefined;
    const text = log.start().toString();
    const status = project?.blamesProject?.(text) ? 'setup-failed' : 'compile-error';
    return { status, log: text + limitNote(exit.status), exitCode: exit.exitCode };
  }

  await written.write(plan.check?.files);
  const mistyped = plan.check && (await failureOf(plan.check.command, plan.check.assets));
  if (mistyped && mistyped.exitCode !== NO_CHECKER) return mistyped;
  if (plan.fault !== undefined) return { status: 'compile-error', log: `${plan.fault}\n`, exitCode: 1 };
  await written.write([...(project?.files ?? []), ...(plan.files ?? [])]);
  if (!plan.compile) return { ...plan, areTypesChecked: plan.check && !mistyped };

  const command = project?.compile?.(step.file, binary, step.edition) ?? [...plan.compile, ...(project?.flags ?? [])];
  const failure = await failureOf(command, plan.assets);
  // A compiler may rewrite the project's files, which would make them look produced.
  await written.write(project?.files);
  return failure ?? { ...plan, areTypesChecked: true };
}

function limitNote(status: Exit['status']): string {
  const limit = LIMITS.find((row) => row.status === status);
  return limit ? `\nThe compiler was stopped at \`ceilings.${limit.name}\`, which the settings can raise.\n` : '';
}
