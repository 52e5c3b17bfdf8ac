import type { SourceFile } from '../receipt/schema/request';

/** Where our own files are inside the sandbox. */
export const LIB = '/sandbox/lib';

export function asset(name: string, text: string): SourceFile {
  return { path: `${LIB}/${name}`, text };
}
