import type { CodeStatement } from '../read/claims/statements';
import type { Repair } from '../receipt/schema/repair';
import type { SourceFile } from '../receipt/schema/request';
import type { Marker } from './find/markers';

/** A Markdown, reStructuredText or Python file, as it was when we read it. */
export interface Page {
  /** As shown to the user. */
  name: string;
  /** Past any symbolic link. */
  realPath: string;
  bytes: Buffer;
  text: string;
  /** What the project's settings for pytest and Sphinx say about it. */
  options?: DoctestOptions;
  /** Present for a Python file. */
  module?: Module;
}

export interface DoctestOptions {
  /** Such as ELLIPSIS. */
  pytestFlags: string[];
  /** Present when Sphinx's doctest extension covers the page. */
  sphinx?: { flags: string[]; setup?: string };
}

/** How a Python file is imported in the sandbox. */
export interface Module {
  name: string;
  /** Where Python looks for it. */
  folders: string[];
  /** Its code, unless the project brings that. */
  files: () => SourceFile[];
}

/** How new lines are written into a block. */
export interface Writing {
  /** Keeps a line from ending the docstring, comment or directive that holds the block. */
  escape?: (line: string) => string;
  /** Its lines share the page's lines with other text, so none can be replaced. */
  isFixed?: boolean;
}

/** Output that a page shows, and where. Lines are those of the page, from 1. */
export interface Shown extends Writing {
  /** The statement of a transcript that it follows. Absent: it is all that the example prints. */
  statement?: number;
  lines: string[];
  /** Where its first line is, or would go. */
  line: number;
  /** What starts each of its lines: the marks of quotes, and indentation. */
  margin: string;
  /** The fence round it, which an output that holds a fence has to lengthen. Absent for an indented block. */
  fence?: { markup: string; lines: number[] };
  /** What a session such as IPython put before one of the lines. */
  valueMark?: { index: number; text: string };
}

/** A line of a corrected output. */
export interface Line {
  text: string;
  /** The index of the shown line that it is, where that one still holds. */
  kept?: number;
}

/** The lines that are to take the place of an output. */
export interface Correction {
  shown: Shown;
  lines: Line[];
}

export interface Statement {
  code: string;
  line: number;
  /** doctest's flags that are on for it, such as ELLIPSIS. */
  flags: string[];
}

/** What a comment says that a statement gives. `may-fail` only warns of an error, as `// ❌` does. */
export interface CommentClaim {
  kind: 'value' | 'error' | 'may-fail';
  /** Its lines are those of the block. */
  statement: CodeStatement;
  /** The comment's line in the page. */
  line: number;
  text: string;
  /** A mark such as `=>` calls it a result. */
  marked: boolean;
  /** The comment's lines from the value on, without their marks. */
  lines: string[];
  /** How many of those lines are surely results. The rest may be prose. */
  results: number;
  /** The edit that makes the comment give this value. Undefined where it would not read back as that value. */
  correction: (value: string) => Correction | undefined;
}

/** What the blocks above an example offer it. */
export interface Above {
  /** The imports that it needs: first the nearest of each name, and then the page's other ways to import one. */
  imports: string[][];
  /** All that they define. */
  names: Set<string>;
  /** The blocks to run first, for the names that it needs. */
  definitions: () => Pick<Example, 'line' | 'language' | 'code' | 'claims' | 'above'>[];
}

export interface Example {
  page: Page;
  /** The opening fence. */
  line: number;
  language: string;
  code: string;
  /** Present for a transcript. */
  statements?: Statement[];
  /** The name that its block gives it. */
  file?: string;
  /** The named blocks that it is given, its own included. */
  files: () => SourceFile[];
  stdin: string;
  shown: Shown[];
  markers: ReadonlySet<Marker>;
  /** doctest's flags that are on for the whole block. */
  flags: string[];
  /** A page's examples in one group share a Python interpreter. */
  group?: string;
  /** The line of the docstring that holds it. Each docstring starts with only its module's names. */
  docstring?: number;
  /** Python that Sphinx runs before a page's examples. */
  setup?: string;
  claims: CommentClaim[];
  /** Nothing marks it as an example but its claims or assertions, so it may turn out to be a fragment. */
  isInferred?: true;
  above: () => Above;
  /** The statements that it is given from the blocks above. */
  imports: string[];
  /** The imports that it is given from the project. */
  repairs: Repair[];
  /** It is Python that awaits at the top level. */
  awaits?: true;
  /** Why it cannot be run as it is written. */
  fault?: string;
  /** It runs here only for the names that it makes, and its result does not count. */
  replayed?: true;
}

/** Examples that share one workspace, in the order in which they run. */
export type Chain = Example[];
