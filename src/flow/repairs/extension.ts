import { learn } from './learn';
import { codeOf, type Repairer, rewritten } from './snippet';

const SUBPATH = /(?<=\b(?:from|import)\s{0,9}\(?['"])(?:@[\w.-]+\/)?\w[\w.-]*\/[\w./-]+(?=['"])/g;
const NEEDS_ENDING = /\bERR_(?:MODULE_NOT_FOUND|UNSUPPORTED_DIR_IMPORT)\b/;

/** A bundler finds `pkg/plugin/utc`, where Node's `import` wants `pkg/plugin/utc.js`. */
export const completePaths: Repairer = async (resolved, { run, first, errors, context, reuse }) => {
  const { request } = resolved;
  const language = errors.find(({ kind }) => kind === 'export' || kind === 'package')?.language;
  const paths = request.steps.flatMap((step) => codeOf(request, step).match(SUBPATH) ?? []);
  if (!language || paths.length === 0 || !NEEDS_ENDING.test(run.stderr.text ?? '')) return undefined;
  const learned = await learn(request, { language, run: first, reuse, paths }, context);
  const endings = new Map(learned.map(({ name, text }) => [name, /(\/index)?\.m?js(?='$)/.exec(text)?.[0]]));
  return rewritten(resolved, 'extension', (code) => code.replace(SUBPATH, (path) => path + (endings.get(path) ?? '')));
};
