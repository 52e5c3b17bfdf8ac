import { claimedNames } from './claimed';
import { type Repairer, rewritten } from './snippet';

const NOT_CALLABLE = /^([\w$]+)(?:\.([\w$]+))? is not a (?:function|constructor)/;
const NAMESPACE_IMPORT = /^import \* as ([\w$]+) from (['"])((?:@[\w.-]+\/)?\w[\w.-]*)/gm;

/** TypeScript and bundlers let code call what `import * as x` gives for CommonJS, where Node wants `import x`. */
export const importDefaults: Repairer = (resolved, { first }) => {
  const message = first.steps.find(({ error }) => error)?.error?.message ?? '';
  const [, name = '', member = name] = NOT_CALLABLE.exec(message) ?? [];
  if (claimedNames(resolved.reading).includes(member)) return undefined;
  return rewritten(resolved, 'namespace', (code) => {
    const from = [...code.matchAll(NAMESPACE_IMPORT)].find(([, local]) => local === name)?.[3];
    return code.replace(NAMESPACE_IMPORT, (whole, ...[, , source]) =>
      source === from ? whole.replace('* as ', '') : whole,
    );
  });
};
