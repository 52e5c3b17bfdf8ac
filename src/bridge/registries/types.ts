import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Trust } from '../upstream/upstream';

export interface Registry {
  /** Ends in a slash, and holds no password. */
  url: URL;
  /** What the tool in the sandbox takes for this registry, where that is not `url`. */
  seenAs?: URL;
}

/** Answers the reads of one place that packages come from. */
export interface Supplier {
  seenAs: URL;
  /** Whether a URL is beneath its own. */
  holds(url: URL): boolean;
  /** Whether one of its pages has named a file. */
  named(url: URL): boolean;
  serve(url: URL, request: IncomingMessage, response: ServerResponse): Promise<void>;
}

/** What one package manager's configuration on this machine says, and how to read its registries' answers. */
export interface Configuration {
  registries: Registry[];
  /** The places that are not HTTP servers. */
  suppliers?: Supplier[];
  /** Points the tool in the sandbox at the same registries. It holds no token. */
  env: Record<string, string>;
  /** By path in the sandbox: what no variable can say. */
  files?: Record<string, string>;
  trust?: Trust;
  /** The proxy that the tool itself is set to use. */
  proxy?: string;
  /** The `Authorization` value that the tool would send with this URL. */
  authorization(url: URL): string | undefined;
  /** For the tools whose registries say where their files are. */
  pages?: {
    /** `path` is beneath the registry's URL. */
    is(path: string): boolean;
    /** The files that a page names, where one that ends in a slash stands for all beneath it, and the page to pass on. */
    read(text: string, url: URL): { files: URL[]; text: string };
    /** The paths of the pages that would name this file. */
    naming(file: URL): string[];
  };
}
