import type { Projects } from '../project/types';
import type { Command, UnusedCode } from '../read/types';
import type { Reading } from '../receipt/schema/reading';
import type { Receipt } from '../receipt/schema/receipt';
import type { Request } from '../receipt/schema/request';
import type { Options } from '../settings/options';

/** A command, and what decides how far it may go. */
export interface Ask {
  command: Command;
  /** The comment, issue body or file that holds the command. */
  text: string;
  /** Present when the text is a source file and not Markdown. */
  sourceFile?: string;
  /** `file`: a `/run` line in a file, which may raise a limit but opens no way out of the sandbox. */
  rights: 'write' | 'outsider' | 'file';
  /** Flags typed at the CLI. They are laid over the command's, and no ceiling binds them. */
  typed?: Options;
  /** The most that the packed request may take, where the receipt has to travel. */
  requestChars?: number;
}

/** Both commits are full SHAs. */
export interface Pull {
  base: string;
  head: string;
  fork: boolean;
}

/** What resolving may need to know. Each is called only when the command needs it; one that is absent has no answer. */
export interface Lookups {
  /** OWNER/NAME */
  repository?: string;
  /** On the command line, what the project's checkout is called. It helps to read a report, and goes into no receipt. */
  checkoutName?: string;
  /** As GitHub names it, or as we do. */
  repositoryLanguage?: string;
  /** The body of the issue or pull request, when the command is in a comment under it. */
  body?: string;
  /** The title of the issue or pull request. */
  title?: string;
  /** When the report was filed, as an ISO time. */
  createdAt?: string;
  /** The text of a linked comment or issue of this repository. Throws `bad-link`. */
  link?: (link: string) => Promise<string>;
  /** Present on a pull request. */
  pullRequest?: () => Promise<Pull>;
  /** The receipt of the last of our own replies that answers an earlier command of this thread. */
  lastRun?: () => Promise<Receipt | undefined>;
  projects?: () => Promise<Projects | undefined>;
}

export interface Resolved {
  request: Request;
  reading: Reading;
  options: Options;
  /** The report's blocks of code that do not run, for a repair that looks for a missing name. */
  unusedCode: UnusedCode[];
  /** The report's title and body. */
  text: string;
  /** The version of the project that the report names. */
  version?: string;
  createdAt?: string;
  /** The ends of `--bisect`, as full SHAs. */
  range?: { good: string; bad: string };
}
