import type { Driver, Guest, StepInput, Plan } from '../languages/types';
import type { SourceFile, Step } from '../receipt/schema/request';
import { buildInPlace, type Built, type Unbuilt } from './compile';
import type { RunOptions } from './context';
import type { WrittenFiles } from './written-files';
import type { Place } from './output/output-splitter';
import { markersFor } from './output/markers';
import { stepInputOf, environmentInputOf, type RunContext, toolsOf } from './run-context';
import type { TurnInput } from './turns';

export interface PlanOptions extends Pick<RunOptions, 'filesBefore'> {
  /** The turn's one program, where that was built apart. */
  built?: Built;
}

/** One process, and the steps that it runs. */
export interface Launch extends Pick<Plan, 'run' | 'assets'> {
  steps: Step[];
  /** Each step or statement, in order. */
  places: Place[];
}

/** Decides which steps of a turn share a process, and builds what they need. */
export class Planner {
  private readonly builds = new Map<string, Built>();

  constructor(
    private readonly runContext: RunContext,
    private readonly written: WrittenFiles,
    private readonly turn: TurnInput,
    private readonly options: PlanOptions,
  ) {}

  /** The process that starts with this step. */
  async launch(index: number, first: Step, followers = this.sharingWith(index, first)): Promise<Launch | Unbuilt> {
    const { runContext, turn, options } = this;
    const { driver } = toolsOf(runContext, first).row;
    if (!driver || (!first.statements && followers.length === 0)) {
      const built = await this.build(first);
      if (!('run' in built)) return built;
      return {
        run: [...built.run, ...first.args],
        assets: built.assets,
        steps: [first],
        places: [{ step: index }],
      };
    }

    const inputs: [StepInput, ...StepInput[]] = [stepInputOf(runContext, turn, first)];
    const guests: Guest[] = [];
    const assets: SourceFile[] = [];
    const [steps, places] = [[first], placesOf(first, index)];
    for (const step of followers) {
      const at = index + steps.length;
      const guest = step.language === first.language ? undefined : await this.launch(at, step, []);
      if (guest && !('run' in guest)) {
        // It may need a file that a step above it makes, so it is built again in its turn.
        this.builds.delete(buildKey(step));
        break;
      }
      if (guest) guests.push({ at: steps.length, command: guest.run, stdin: step.stdin });
      else inputs.push(stepInputOf(runContext, turn, step));
      steps.push(step);
      assets.push(...(guest?.assets ?? []));
      places.push(...(guest?.places ?? placesOf(step, at)));
    }
    const marker = markersFor(environmentInputOf(runContext, turn.limits).sources).end;
    const filesBefore = steps.map((_, at) => (at > 0 ? (options.filesBefore?.[index + at] ?? []) : []));
    this.written.note(filesBefore.flat());
    const plan = await driver.plan(inputs, { marker, guests, filesBefore });
    return { run: plan.run, assets: [...(plan.assets ?? []), ...assets], steps, places };
  }

  /**
   * The steps after this one that its interpreter runs: those of its language, and its guests between them.
   * A file that comes again is another case of one program, and starts afresh.
   */
  private sharingWith(index: number, first: Step): Step[] {
    const { driver } = toolsOf(this.runContext, first).row;
    if (!driver || !takes(driver, first)) return [];
    const files = new Set([first.file]);
    const followers: Step[] = [];
    for (const step of this.turn.steps.slice(index + 1)) {
      const isOwn = step.language === first.language && takes(driver, step);
      const isGuest = driver.takesPrograms && this.canBeGuest(step);
      const awaitsFiles = !driver.takesPrograms && this.options.filesBefore?.[index + 1 + followers.length];
      if (files.has(step.file) || awaitsFiles || !(isOwn || isGuest)) break;
      files.add(step.file);
      followers.push(step);
    }
    return followers.slice(0, followers.findLastIndex(({ language }) => language === first.language) + 1);
  }

  /** A guest is built before the steps above it have run, and two REPLs of one language would share their assets. */
  private canBeGuest(step: Step): boolean {
    const { row } = toolsOf(this.runContext, step);
    return row.isShell ?? (!step.statements && !this.options.filesBefore);
  }

  /** Whether the step asked for its types to be checked, and was built without. */
  leftUnchecked(step: Step): boolean {
    const built = this.builds.get(buildKey(step));
    return !!step.types && (!built || ('run' in built && !built.areTypesChecked));
  }

  /** Once for all the cases of a program. */
  private async build(step: Step): Promise<Built> {
    const key = buildKey(step);
    const built =
      this.options.built ??
      this.builds.get(key) ??
      (await buildInPlace(this.runContext, this.written, this.turn, step));
    this.builds.set(key, built);
    return built;
  }
}

function buildKey({ language, file, echo, values, tests, types }: Step): string {
  return JSON.stringify([language, file, echo, values, tests, types]);
}

function takes(driver: Driver, step: Step): boolean {
  return driver.takesPrograms ?? step.statements !== undefined;
}

function placesOf({ statements }: Step, step: number): Place[] {
  return statements?.length ? statements.map((_, statement) => ({ step, statement })) : [{ step }];
}
