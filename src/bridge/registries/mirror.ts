import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Gate } from '../hosts/gate';
import { climbs } from '../headers';
import { forbidden, refuse } from '../refusal';
import { Source } from './source';
import type { Configuration, Supplier } from './types';

/** A program chooses the URL, and what we do with one is outside its limits. */
const MAX_URL_CHARS = 4096;
const READ_ONLY = forbidden('Only reads pass to a package registry.');

/** Serves what the configured registries hold, and the files that their answers name. */
export class Mirror {
  readonly #sources: Source[];
  readonly #suppliers: Supplier[];
  readonly #gate: Gate;

  constructor(configurations: Configuration[], gate: Gate, env: NodeJS.ProcessEnv) {
    this.#gate = gate;
    this.#sources = configurations
      .flatMap((tool) => tool.registries.map((registry) => new Source(registry, tool, gate, env)))
      .sort((a, b) => b.seenAs.href.length - a.seenAs.href.length);
    this.#suppliers = [...this.#sources, ...configurations.flatMap(({ suppliers = [] }) => suppliers)];
  }

  knows(url: URL): boolean {
    return this.#suppliers.some(({ seenAs }) => seenAs.host === url.host);
  }

  /** False when the URL has nothing to do with a registry. */
  async serve(url: URL, request: IncomingMessage, response: ServerResponse): Promise<boolean> {
    const supplier = url.href.length > MAX_URL_CHARS || climbs(url.pathname) ? undefined : await this.#supplierOf(url);
    if (!supplier) return false;
    if (request.method === 'GET' || request.method === 'HEAD') await supplier.serve(url, request, response);
    else if (this.#gate.lists(url)) return false;
    else refuse(response, READ_ONLY);
    return true;
  }

  faults(): string[] {
    return this.#sources.flatMap(({ fault }) => fault ?? []);
  }

  tookToken(): boolean {
    return this.#sources.some(({ tookToken }) => tookToken);
  }

  close(): void {
    for (const source of this.#sources) source.close();
  }

  async #supplierOf(url: URL): Promise<Supplier | undefined> {
    const known = this.#suppliers.find((one) => one.holds(url)) ?? this.#suppliers.find((one) => one.named(url));
    if (known) return known;
    // A lock file leads straight to a file, so the registry may not have been asked about it yet.
    for (const source of this.#sources) {
      await source.askAbout(url);
      if (source.named(url)) return source;
    }
    return undefined;
  }
}
