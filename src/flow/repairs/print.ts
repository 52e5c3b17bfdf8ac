import { withPrintCalls } from '../../languages/python/print';
import { type Repairer, rewritten } from './snippet';

/** Python 2's `print x`. With a version of Python named, what it makes of that is the very question. */
export const callPrint: Repairer = (resolved, { errors }) => {
  const comparesVersions = resolved.request.variants.some(({ toolchain }) => toolchain?.version.startsWith('2'));
  if (comparesVersions || !errors.some(({ kind }) => kind === 'syntax')) return undefined;
  return rewritten(resolved, 'print', (code, { language }) => (language === 'python' ? withPrintCalls(code) : code));
};
