import { WORK } from '../../../sandbox/paths';
import type { SourceFile } from '../../../receipt/schema/request';
import type { Statement } from '../../types';

/** An example as it runs. */
export interface Source {
  /** Where that is not the example's own. */
  language?: string;
  /** A program, or the statements of a transcript. */
  code: string | string[];
  /** The first statement is ours, and prepares for the others. */
  isPrepared?: boolean;
  files?: SourceFile[];
}

/** One of our files in the workspace, and its path there as a string in any language. */
export function helper(extension: string, text: string): { file: SourceFile; literal: string } {
  const path = `.examples.${extension}`;
  return { file: { path, text }, literal: JSON.stringify(`${WORK}/${path}`) };
}

/** A statement that is skipped keeps its place, so that each piece of the run belongs to the statement of its index. */
export function codesOf(statements: Statement[]): string[] {
  return statements.map(({ code, flags }) => (flags.includes('SKIP') ? 'pass' : code));
}

/** Puts lines above a program, but beneath what has to come first. */
export function withHeader(code: string, lines: string[], separator = '\n'): string {
  const first = [
    ...code.slice(0, 2000).matchAll(/^(?:#!|from __future__ |["']use strict|# (?:frozen|.*coding)).*\n/gm),
  ].at(-1);
  const at = first ? first.index + first[0].length : 0;
  return code.slice(0, at) + lines.map((line) => line + separator).join('') + code.slice(at);
}
