import { withPrintCalls } from '../../languages/python/print';
import { type Repairer, rewritten } from './snippet';

/** Python 2's `print x`. Where Python 2 itself is asked for, the code must stay as it is. */
export const callPrint: Repairer = (resolved, { errors }) => {
  const asksForPython2 = resolved.request.variants.some(({ toolchain }) => toolchain?.version.startsWith('2'));
  if (asksForPython2 || !errors.some(({ kind }) => kind === 'syntax')) return undefined;
  return rewritten(resolved, 'print', (code, { language }) => (language === 'python' ? withPrintCalls(code) : code));
};
