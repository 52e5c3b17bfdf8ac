import { asset, LIB } from '../asset';
import { operand } from '../plans';
import { statementsOf } from '../statements';
import type { Driver, Environment, StepInput, Plan, EnvironmentInput } from '../types';
import driverSource from './driver.py';
import plotsSource from './plots.py';
import valuesSource from './values.py';

const KEYWORD = /^(import|from|def|class|if|elif|else|for|while|try|except|finally|with|async|raise|assert|del|pass)\b/;
const ASSIGNMENT = /^[\w.,[\] ]+(:[^=]+)?[-+*/|&]?=(?!=)/;

export const pythonDriver: Driver = {
  takesPrograms: true,
  async plan(inputs, { marker, guests = [], filesBefore = [] }) {
    const [{ program, prelude, imports }] = inputs;
    const steps: object[] = inputs.map((input) => ({
      ...input.step,
      code: input.code,
      lineMarker: input.lineMarker,
      statements: input.step.statements && statementsOf(input),
    }));
    for (const guest of guests) steps.splice(guest.at, 0, guest);
    const driver = asset('driver/main.py', driverSource);
    const modules = [
      ...(inputs.some(({ step }) => step.values) ? [asset('driver/echo_sandbox_values.py', valuesSource)] : []),
      ...(inputs.some(({ step }) => step.tests) ? (await import('./tests/tests')).testAssets() : []),
    ];
    const session = asset(
      'driver/session.json',
      JSON.stringify({
        marker,
        prelude,
        imports,
        steps: steps.map((step, at) => ({ ...step, files: filesBefore[at] })),
      }),
    );
    return { run: [program, driver.path, session.path], assets: [driver, session, ...modules] };
  },
};

export function planPython(input: StepInput): Plan | Promise<Plan> {
  const needsDriver =
    input.prelude ?? input.step.echo ?? input.step.values ?? input.step.tests ?? input.imports.length > 0;
  return needsDriver ? pythonDriver.plan([input], { marker: '' }) : { run: [input.program, operand(input.step.file)] };
}

export function pythonEnvironment({ sources }: EnvironmentInput): Environment {
  // What is still in a buffer is lost at a timeout, and bytecode would be listed as a produced file.
  const env = { PYTHONUNBUFFERED: '1', PYTHONDONTWRITEBYTECODE: '1' };
  if (!/plot|\bshow\(/.test(sources)) return { env };
  return {
    env: { ...env, MPLBACKEND: 'module://echo_sandbox_plots', PYTHONPATH: `${LIB}/python` },
    assets: [asset('python/echo_sandbox_plots.py', plotsSource)],
  };
}

/** Errs towards yes: the price of that is one more run. */
export function mayHoldExpression(code: string): boolean {
  const isBare = (part: string): boolean => /^[^\s#@)\]}]/.test(part) && !KEYWORD.test(part) && !ASSIGNMENT.test(part);
  return code.split(/\n|; */).some((part) => isBare(part.slice(0, 200)));
}
