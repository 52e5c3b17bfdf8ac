// Public reports are not ours to keep, so only their labels are here. docs/development.md says how to gather the texts.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LANGUAGES } from '../../src/languages/table';
import { readProgram } from '../../src/read/program';
import { sha256 } from '../../src/receipt/hash';

const rowsOf = (path) => readFileSync(path, 'utf8').trim().split('\n');

/** The labelled reports that `file` holds, each with a letter for every block. */
export function labelled(file) {
  const letters = new Map();
  for (const row of rowsOf(join(import.meta.dirname, 'labels.tsv'))) {
    const [key, labels, repository] = row.split('\t');
    letters.set(key, { labels, repository });
  }
  const reports = rowsOf(file).flatMap((row) => {
    const { body, language } = JSON.parse(row);
    const key = sha256(body).slice(0, 8);
    const { labels, repository } = letters.get(key) ?? {};
    letters.delete(key);
    return labels
      ? [{ body, labels, options: { languages: LANGUAGES, repository, repositoryLanguage: language ?? undefined } }]
      : [];
  });
  if (letters.size > 0) console.error(`${file} lacks ${letters.size} of the labelled reports.`);
  return reports;
}

/** What a bare `/run` makes of a report. A refusal has blocks too, and no steps. */
export function readingOf({ body, options }) {
  try {
    return readProgram(body, options);
  } catch (error) {
    if (!error.code) throw error;
    return { blocks: error.blocks ?? [], steps: [], files: [] };
  }
}

/** The same report as the CLI reads it from a file, knowing nothing of its repository. */
export function withoutRepository(report) {
  return { ...report, options: { languages: LANGUAGES } };
}
