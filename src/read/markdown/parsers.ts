// Whether text is code, by a real grammar. This loads only for a report with no block that runs.
import { parser as python } from '@lezer/python';
import { parse } from 'acorn';
import { orNothing } from '../../receipt/error';

const OPTIONS = { ecmaVersion: 'latest', sourceType: 'module', allowImportExportEverywhere: true } as const;

const isJavaScript = (code: string): boolean => orNothing(() => parse(code, OPTIONS)) !== undefined;

export const PARSES: Record<string, (code: string) => boolean> = {
  python: (code) => orNothing(() => python.configure({ strict: true }).parse(`${code}\n`)) !== undefined,
  javascript: isJavaScript,
  typescript: isJavaScript,
};
