import type { LanguageName } from '../../languages/types';
import { NoticeError, quoted } from '../../receipt/error';
import type { SourceFile } from '../../receipt/schema/request';
import type { Start } from './entry';
import type { Finding } from '../judge/finding';
import { baseName, stemOf } from '../content/names';

/** The workspace's files: those that the report names, and one for each block that runs without a name. */
export class FileSet {
  private readonly texts = new Map<string, string>();
  private readonly paths = new Map<Start, string>();

  constructor(
    findings: Finding[],
    private readonly languages: readonly LanguageName[],
  ) {
    for (const { part, path, text, extras } of findings) {
      const own = path !== undefined && part !== 'none' ? [{ path, text }] : [];
      for (const file of [...own, ...extras]) if (!this.texts.has(file.path)) this.texts.set(file.path, file.text);
    }
  }

  /** A second program of one name, such as the "after" of a before and after, gets a name of its own. */
  pathOf(start: Start): string {
    const { path, text, language, finding } = start;
    if (path !== undefined && this.texts.get(path) === text) return path;
    const wanted = path ?? this.languages.find(({ name }) => name === language)?.fileFor(text) ?? 'main';
    const free = this.paths.get(start) ?? this.freePath(wanted, finding.number);
    this.paths.set(start, free);
    this.texts.set(free, text);
    finding.file = free;
    return free;
  }

  textOf(path = ''): string {
    return this.texts.get(path) ?? this.texts.get(baseName(path)) ?? '';
  }

  list(): SourceFile[] {
    for (const path of this.texts.keys()) {
      for (let end = path.indexOf('/'); end >= 0; end = path.indexOf('/', end + 1)) {
        const folder = path.slice(0, end);
        if (this.texts.has(folder))
          throw new NoticeError('bad-input', `${quoted(folder)} is named both as a file and as a folder. Rename one.`);
      }
    }
    return [...this.texts].map(([path, text]) => ({ path, text }));
  }

  /** A file that is named after its class must keep that name, so it moves to a folder. */
  private freePath(wanted: string, number: number): string {
    const stem = stemOf(wanted);
    const at = wanted.lastIndexOf(stem) + stem.length;
    let path = wanted;
    for (let suffix = number; this.texts.has(path); suffix++) {
      path = /^[A-Z]/.test(stem) ? `block-${suffix}/${wanted}` : `${wanted.slice(0, at)}_${suffix}${wanted.slice(at)}`;
    }
    return path;
  }
}
