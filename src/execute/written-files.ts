import type { SourceFile } from '../receipt/schema/request';
import type { Workspace } from '../sandbox/types';

/** A workspace, and the files in it that we wrote and the program did not. */
export class WrittenFiles {
  /** All the building in a workspace shares one allowance of time. */
  buildMs = 0;
  readonly texts = new Map<string, string>();

  constructor(readonly workspace: Workspace) {}

  async write(files: SourceFile[] = []): Promise<void> {
    if (files.length === 0) return;
    this.note(files);
    await this.workspace.write(files);
  }

  /** For files that a driver writes. */
  note(files: SourceFile[]): void {
    for (const { path, text } of files) this.texts.set(path, text);
  }
}
