import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { orNothing } from '../receipt/error';
import { sha256 } from '../receipt/hash';
import type { AtTip } from './issue';
import type { Issue } from './types';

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
