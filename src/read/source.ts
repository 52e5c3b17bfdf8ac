import { NoticeError, quoted } from '../receipt/error';
import { isWorkspacePath } from '../receipt/path';
import { languageOfFile, requireLanguage } from './language';
import type { Program, ReadOptions } from './types';

/** A source file as a program. Its text is left as it is, but for a BOM and CRLF, which a shell would trip over. */
export function readSource(fileName: string, source: string, options: ReadOptions): Program {
  const text = source.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');
  const name = fileName.slice(fileName.lastIndexOf('/') + 1);
  const called = name ? quoted(name) : 'The input';
  const own = languageOfFile(name, text, options.languages);
  const language = options.language ? requireLanguage(options.language, options.languages) : own;
  if (!language) {
    throw new NoticeError(
      'unknown-language',
      `${called} is in no language that we know. Say it, as in \`--lang python\`.`,
    );
  }
  if (options.blocks)
    throw new NoticeError('bad-option', `${called} is source code, and \`--block\` is for Markdown. Leave it out.`);
  if (!text.trim()) throw new NoticeError('no-code', `${called} is empty, so there is nothing to run.`);
  const keepsName =
    isWorkspacePath(name) && !name.startsWith('-') && language.extensions.some((end) => name.endsWith(end));
  const path = keepsName ? name : language.fileFor(text);
  const step = { language: language.name, file: path, args: [], stdin: '', line: 1 };
  return { files: [{ path, text }], steps: [step], blocks: [], claims: [], installs: [], unusedCode: [] };
}
