// People call the project's tool where their own build or install put it, as in `./jq` or `target/debug/sort`.
import { INTERPRETER } from '../content/launches';
import { baseName, type Named, toWorkspacePath } from '../content/names';
import { isOfProject } from '../content/project';

const TOOL_FOLDER = /(?:^|\/)(?:node_modules\/\.bin|vendor\/bin|\.?venv\/bin|target\/(?:debug|release))\/[^/]+$/;
const MAX_STAND_INS = 16;

/** Scripts for such places in the workspace, each of which starts the tool of that name on PATH. */
export class StandIns {
  private readonly byWord = new Map<string, Named>();

  /** `paths` are those of the report's own files. */
  constructor(
    private readonly project: string[],
    private readonly paths: string[],
  ) {}

  at(word: string): Named | undefined {
    if (this.byWord.has(word) || this.byWord.size >= MAX_STAND_INS) return this.byWord.get(word);
    const [path, name] = [toWorkspacePath(word), baseName(word)];
    const isTool =
      /^\w[\w-]*$/.test(name) && (TOOL_FOLDER.test(word) || INTERPRETER.test(name) || isOfProject(name, this.project));
    if (path === undefined || !isTool || this.paths.some((other) => isInside(other, path) || isInside(path, other)))
      return undefined;
    this.paths.push(path);
    this.byWord.set(word, { path, text: `#!/bin/sh\n# Stands in for the reporter's own build.\nexec ${name} "$@"\n` });
    return this.byWord.get(word);
  }
}

function isInside(path: string, folder: string): boolean {
  return path.startsWith(`${folder}/`);
}
