import { type Repairer, rewritten } from './snippet';

/** Reporters paste two tries of one example into a block. As a `var`, a name may be declared twice. */
export const allowRedeclaring: Repairer = (resolved, { run, errors }) => {
  const steps = errors
    .filter(({ kind, step }) => kind === 'syntax' && run.steps[step]?.error?.message.endsWith('already been declared'))
    .map(({ step }) => resolved.request.steps[step]);
  return rewritten(resolved, 'redeclared', (code, step) =>
    steps.includes(step) ? code.replace(/^(?:const|let) /gm, 'var ') : code,
  );
};
