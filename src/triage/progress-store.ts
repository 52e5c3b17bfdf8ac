import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { orNothing } from '../receipt/error';
import { sha256 } from '../receipt/hash';
import type { AtTip } from './issue';
import type { Issue } from './types';

/** After this, a sweep that was never finished counts as given up. */
const KEPT_MS = 7 * 24 * 3_600_000;

export interface Saved extends AtTip {
  /** Nothing is left to do for this issue. */
  isDone: boolean;
}

/** What a sweep has found so far, one file for each issue, so that an interrupted sweep goes on where it stopped. */
export class ProgressStore {
  /** `sweepKey` is all but the issue that decides an answer, such as the commit and the settings. */
  constructor(
    private readonly folder: string,
    private readonly sweepKey: unknown,
  ) {
    mkdirSync(folder, { recursive: true });
    for (const path of readdirSync(folder).map((name) => join(folder, name))) {
      const savedMs = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
      if (Date.now() - savedMs > KEPT_MS) rmSync(path, { force: true });
    }
  }

  read(issue: Issue): Saved | undefined {
    return orNothing(() => JSON.parse(readFileSync(this.pathOf(issue), 'utf8')) as Saved);
  }

  write(issue: Issue, saved: Saved): void {
    const path = this.pathOf(issue);
    writeFileSync(`${path}.${process.pid}`, JSON.stringify(saved));
    renameSync(`${path}.${process.pid}`, path);
  }

  remove(issue: Issue): void {
    rmSync(this.pathOf(issue), { force: true });
  }

  private pathOf({ number, file, title, body, createdAt }: Issue): string {
    return join(this.folder, `${sha256(JSON.stringify([this.sweepKey, number, file, title, body, createdAt]))}.json`);
  }
}
