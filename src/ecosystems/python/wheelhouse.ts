import { createReadStream, existsSync, readdirSync, statSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { isAbsolute, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { pathToFileURL } from 'node:url';
import { textIn } from '../../bridge/upstream/certificates';
import { percentDecoded } from '../../bridge/headers';
import { ARCHIVE, readSimplePage } from './simple-page';
import type { Supplier } from '../../bridge/registries/types';

/** A name that only the bridge knows. Paths beneath it are the host's, so that a page's relative links hold. */
const ORIGIN = 'https://folders.invalid';

/**
 * A folder that pip is configured for, as an index or for `find-links`. It is served and not mounted, since it may
 * hold more than packages, and its pages may name files that lie beside it.
 */
export class Wheelhouse implements Supplier {
  readonly seenAs: URL;
  readonly #files = new Set<string>();

  /** Undefined unless the location is an absolute path or a `file:` URL. */
  static at(location: string): Wheelhouse | undefined {
    if (isAbsolute(location)) return new Wheelhouse(pathToFileURL(location));
    return /^file:/i.test(location) && URL.canParse(location) ? new Wheelhouse(new URL(location)) : undefined;
  }

  private constructor(folder: URL) {
    this.seenAs = new URL(ORIGIN + folder.pathname.replace(/\/?$/, '/'));
  }

  holds(url: URL): boolean {
    return url.href.startsWith(this.seenAs.href);
  }

  named(url: URL): boolean {
    return url.origin === ORIGIN && this.#files.has(url.pathname);
  }

  async serve(url: URL, _request: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = Buffer.from(percentDecoded(url.pathname), 'latin1').toString();
    const found = existsSync(path) ? statSync(path) : undefined;
    if (found?.isFile() && ARCHIVE.test(path.replace(/\.metadata$/, ''))) {
      return pipeline(createReadStream(path), response.writeHead(200, { 'content-length': found.size }));
    }
    if (!found?.isDirectory()) return void response.writeHead(404).end();
    const page = textIn(join(path, 'index.html')).replaceAll('file:///', `${ORIGIN}/`) || listingOf(path);
    const { files, text } = readSimplePage(page, url);
    for (const file of files) if (file.origin === ORIGIN) this.#files.add(file.pathname);
    response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(text);
  }
}

function listingOf(folder: string): string {
  const names = readdirSync(folder).filter((name) => ARCHIVE.test(name));
  return `<!DOCTYPE html>${names.map((name) => `<a href="${encodeURIComponent(name)}"></a>`).join('\n')}`;
}
