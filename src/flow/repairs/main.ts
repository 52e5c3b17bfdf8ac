import { withMain } from '../../languages/main-function';
import type { Resolved } from '../../resolve/types';
import { rewritten } from './snippet';

/** A test framework's header or macro may bring one. */
const HAS_MAIN = /\bmain\s*\(|_MAIN\b|^[A-Z_]*TEST[A-Z_]*\s*\(/m;
const COMPILER_ERROR = /\d: (?:fatal )?error: |\berror C\d{4}\b|\.go:\d+:\d+: /;

/** Statements of C, C++ or Go with no `main` cannot be built, so no run is spent on finding that out. */
export function addMain(resolved: Resolved): Resolved {
  const { request, reading } = resolved;
  const isAboutCompiling = reading.claims.some(({ text }) => COMPILER_ERROR.test(text));
  const isRun = (path: string): boolean => request.steps.some(({ file }) => file === path);
  const repaired = rewritten(resolved, 'main', (code, { language, tests }) => {
    const { prelude = '', compile, run } = request.languages?.[language] ?? {};
    const others = request.files.filter(({ path }) => !isRun(path)).map(({ text }) => text);
    const hasMain = [code, prelude, ...others].some((text) => HAS_MAIN.test(text));
    return hasMain || (tests ?? compile ?? run) ? code : withMain(code, language, isAboutCompiling);
  });
  return repaired ?? resolved;
}
