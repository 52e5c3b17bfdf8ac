import { NoticeError, quoted } from '../../receipt/error';
import { isWorkspacePath } from '../../receipt/path';
import { classifyLines, count } from '../content/lines';
import { filesInComments, nameInLabel, stemOf } from '../content/names';
import { languageOfFile } from '../language';
import { asCode } from './code';
import type { Evidence, Classified } from './types';

const FAMILIES: Record<string, string> = { sh: 'bash', typescript: 'javascript', cpp: 'c' };

/** A file that the info string names is written out exactly as it stands. */
export function asNamedByInfo(base: Classified, typed: string, evidence: Evidence): Classified {
  const path = typed.replace(/^\.\//, '');
  if (!isWorkspacePath(path) || path.startsWith('-')) {
    const advice = 'Give a relative path with no `..` in it and no `-` at its start.';
    throw new NoticeError('bad-input', `Block ${base.number} cannot be saved as ${quoted(typed)}. ${advice}`);
  }
  const file: Classified = { ...base, path, part: 'file' };
  const language = evidence.tag.language ?? languageOfFile(path, base.text, evidence.languages)?.name;
  const program = language === undefined ? undefined : asCodeIn(language, file, { ...evidence, forced: true });
  return program ? { ...program, text: base.text, shown: undefined } : file;
}

/** A block that its first line or its label names as a file. Undefined when nothing does. */
export function asNamed(base: Classified, evidence: Evidence): Classified | undefined {
  const { tag, lines, languages } = evidence;
  if (!base.text.trim() || tag.kind === 'diff' || tag.kind === 'output' || count(lines, 'diff') > 0) return undefined;
  const [first, ...extras] = filesInComments(base.text);
  const path = first?.path ?? nameInLabel(base.block.label);
  if (path === undefined) return undefined;
  const file: Classified = { ...base, ...first, path, extras, part: 'file' };
  const language = languageOfFile(path, file.text, languages)?.name;
  if (!first && !agreesWithLabel(base, path, language, evidence)) return undefined;
  if (language === undefined) return file;
  const own = tag.named && isFamily(tag.named, language) && language === 'bash' ? tag.named : language;
  const program = asCodeIn(own, file, { ...evidence, lines: classifyLines(file.text) });
  // Too little to be a program, such as a lone constant, may still be what another file imports.
  return program ?? (tag.named && count(lines, 'log') === 0 && !evidence.label.stance ? file : undefined);
}

function asCodeIn(language: string, file: Classified, evidence: Evidence): Classified | undefined {
  return asCode(file, { ...evidence, tag: { kind: 'language', language, named: language } });
}

/** A label also names the file that a block reads, or that printed it, so the content must fit the name. */
function agreesWithLabel(base: Classified, path: string, language: string | undefined, evidence: Evidence): boolean {
  const { tag, label, lines } = evidence;
  // Under the name of a module that it imports, a program would import itself.
  const stem = stemOf(path).replace(/\W/g, '_');
  if (label.excerpt || (language === 'python' && new RegExp(`^(?:import|from) ${stem}\\b`, 'm').test(base.text)))
    return false;
  if (tag.kind === 'data' || !path.includes('.')) return language === undefined;
  const found = tag.named ?? asCode({ ...base }, { ...evidence, usual: language ? [language] : [] })?.language;
  if (language !== undefined) return found !== undefined && isFamily(found, language);
  return found === undefined && !label.outputTitle && !label.output && count(lines, 'log') === 0;
}

function isFamily(a: string, b: string): boolean {
  return (FAMILIES[a] ?? a) === (FAMILIES[b] ?? b);
}
