import type { SourceFile } from '../receipt/schema/request';
import type { Marker } from './find/markers';

/** A Markdown file, as it was when we read it. */
export interface Page {
  /** As shown to the user. */
  name: string;
  /** Past any symbolic link. */
  realPath: string;
  bytes: Buffer;
}

/** Output that a page shows, and where. Lines are those of the page, from 1. */
export interface Shown {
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

export interface Statement {
  code: string;
  line: number;
  /** The doctest directives that are on, such as ELLIPSIS. */
  directives: string[];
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
  /** Why it cannot be run as it is written. */
  fault?: string;
  /** It runs here only for the names that it makes. Another chain checks it. */
  replayed?: true;
}

/** Examples that share one workspace, in the page's order. */
export type Chain = Example[];
