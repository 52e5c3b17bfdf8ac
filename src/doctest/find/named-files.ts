import { basename, extname } from 'node:path';
import type { SourceFile } from '../../receipt/schema/request';

/**
 * The files that an example is given: the latest text of each named block down to its own. Those before `near` stand
 * above an earlier example. Of them, sources in the example's language come only where some code names them, since a
 * compiler would take in every one, and a fragment shown long ago would break it.
 */
export function filesFor(named: SourceFile[], near: number, code: string, extensions: string[]): SourceFile[] {
  const latest = new Map(named.map((file, index) => [file.path, { file, isNear: index >= near }]));
  const [given, waiting]: [SourceFile[], Set<SourceFile>] = [[], new Set()];
  for (const { file, isNear } of latest.values()) {
    if (isNear || !extensions.includes(extname(file.path).toLowerCase())) given.push(file);
    else waiting.add(file);
  }
  const texts = [code, ...given.map(({ text }) => text)];
  for (const text of texts) {
    for (const file of waiting) {
      if (!namesOf(file).some((name) => text.includes(name))) continue;
      waiting.delete(file);
      given.push(file);
      texts.push(file.text);
    }
  }
  return given;
}

/** A package is imported by the name of its folder. */
function namesOf({ path }: SourceFile): string[] {
  return [basename(path, extname(path)), ...path.split('/').slice(0, -1)];
}
