import type { Bridge } from '../bridge/bridge';
import type { StepInput, Language, EnvironmentInput } from '../languages/types';
import type { Layer } from '../project/types';
import type { Limits, Request, Step } from '../receipt/schema/request';
import type { Context, RunOptions } from './context';
import { markersFor } from './output/markers';
import type { Reuse } from './reuse';
import type { Tools } from './tools/tools';
import { type TurnInput, turnsOf } from './turns';

/** What all the steps of one run share. */
export interface RunContext {
  request: Request;
  context: Context;
  tools: Map<string, Tools>;
  layers: Layer[];
  reuse: Reuse;
  /** Absent: UTC. */
  timeZone?: string;
  experiment?: RunOptions['experiment'];
  /** The way out to the network. Only the program gets it, and never a compiler. */
  bridge?: Bridge;
}

export function toolsOf({ tools }: RunContext, { language }: Step): Tools {
  const found = tools.get(language);
  if (!found) throw new Error(`no tools were looked up for ${language}`);
  return found;
}

export function stepInputOf(runContext: RunContext, turn: TurnInput, step: Step, binary = ''): StepInput {
  const { row, own, prelude } = toolsOf(runContext, step);
  const fromLayer = runContext.layers.find(({ executables }) => executables?.[row.name])?.executables?.[row.name];
  const turns = turnsOf(runContext.request);
  const soFar = turns.slice(0, turns.indexOf(turn) + 1);
  const files = [...new Map(soFar.flatMap((one) => one.files.map((file) => [file.path, file]))).values()];
  const steps = soFar.flatMap((one) => one.steps);
  const entries = new Set(steps.map(({ file }) => file));
  const imports = importsFor(runContext.request, row);
  return {
    step,
    code: files.find(({ path }) => path === step.file)?.text ?? '',
    program: fromLayer ?? own?.executable ?? '',
    files,
    companions: files.filter(({ path }) => !entries.has(path)),
    binary,
    limits: turn.limits,
    prelude: row.takesImports ? prelude : [prelude, ...imports].filter(Boolean).join('\n') || undefined,
    imports: row.takesImports ? imports : [],
    lineMarker: step.values ? markersFor(environmentInputOf(runContext, turn.limits).sources).line : '',
    seeded: isSeeded(runContext),
    isFirst: steps.find(({ language }) => language === step.language) === step,
  };
}

function importsFor({ repairs = [] }: Request, { name, basedOn }: Language): string[] {
  return repairs
    .filter(({ kind, language }) => kind === 'import' && (language === name || language === basedOn))
    .flatMap(({ text }) => text?.trim() || []);
}

export function environmentInputOf(runContext: RunContext, limits: Limits): EnvironmentInput {
  const { request, timeZone } = runContext;
  const files = turnsOf(request).flatMap((turn) => turn.files);
  const preludes = Object.values(request.languages ?? {}).map(({ prelude = '' }) => prelude);
  const sources = [...preludes, ...[...(request.repairs ?? []), ...files].map(({ text }) => text)].join('\n');
  return { limits, sources, timeZone, seeded: isSeeded(runContext) };
}

function isSeeded({ experiment }: RunContext): boolean {
  return experiment?.pins?.randomness ?? false;
}
