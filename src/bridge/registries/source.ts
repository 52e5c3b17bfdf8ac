import type { IncomingMessage, ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import pLimit from 'p-limit';
import { scopeOf, type Scope } from '../hosts/addresses';
import { decoded } from '../upstream/decode';
import { labelOf, type Gate } from '../hosts/gate';
import { basicAuthorization, endToEnd, type Header } from '../headers';
import { Redactor } from '../redact';
import { refuse, unreachable, type Refusal } from '../refusal';
import { answerTo, Upstream } from '../upstream/upstream';
import type { Configuration, Registry, Supplier } from './types';
import { bare, linksOf } from './urls';

const MAX_REDIRECTS = 10;
/** A page is held whole in the host's memory, which no limit of the sandbox covers. */
const MAX_HELD_PAGES = 8;
const MAX_PAGE_BYTES = 256 * 1024 * 1024;
/** A shorter password could be an ordinary word, and masking it would corrupt the package that is named so. */
const MIN_MASKED_CHARS = 12;

const PASSED_ON = /^(accept|user-agent)$/;
const PASSED_BACK = /^(content-(type|length|encoding|disposition)|last-modified|retry-after)$/;

type Fetched = { answer: IncomingMessage; url: URL };

/** One registry, as the host reads it. */
export class Source implements Supplier {
  readonly seenAs: URL;
  /** The last thing that went wrong with the registry itself. pip takes any such thing for a missing package. */
  fault?: string;
  /** Whether any request carried a token, so that what was fetched may be private. */
  tookToken = false;
  readonly #url: URL;
  readonly #tool: Configuration;
  readonly #gate: Gate;
  readonly #upstream: Upstream;
  readonly #redactor: Redactor;
  /** What its pages have named outside its own URL. */
  readonly #files = new Set<string>();
  readonly #inTurn = pLimit(MAX_HELD_PAGES);

  constructor({ url, seenAs = url }: Registry, tool: Configuration, gate: Gate, env: NodeJS.ProcessEnv) {
    this.seenAs = seenAs;
    this.#url = url;
    this.#tool = tool;
    this.#gate = gate;
    this.#upstream = new Upstream(
      tool.proxy ? { ...env, http_proxy: tool.proxy, https_proxy: tool.proxy } : env,
      tool.trust,
    );
    this.#redactor = new Redactor(secretsIn(tool.authorization(url) ?? ''));
  }

  holds(url: URL): boolean {
    return url.href.startsWith(this.seenAs.href);
  }

  named({ origin, pathname }: URL): boolean {
    const folders = [...pathname.matchAll(/\//g)].map(({ index }) => pathname.slice(0, index + 1));
    return [pathname, ...folders].some((path) => this.#files.has(origin + path));
  }

  /** Reads the pages that would name this file, if the registry has it. */
  async askAbout(file: URL): Promise<void> {
    for (const path of this.#tool.pages?.naming(file) ?? []) {
      const fetched = await this.#fetch(new URL(this.#url.href + path), 'GET', [['accept', '*/*']]);
      if ('answer' in fetched) await this.#inTurn(() => this.#readPage(fetched)).catch(() => {});
    }
  }

  async serve(seen: URL, request: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = this.holds(seen) ? seen.href.slice(this.seenAs.href.length) : undefined;
    const url = path === undefined ? seen : new URL(this.#url.href + path);
    const asked = endToEnd(request).filter(([name]) => PASSED_ON.test(name));
    const fetched = await this.#fetch(url, request.method ?? 'GET', asked);
    if ('status' in fetched) {
      this.fault = fetched.message;
      return refuse(response, fetched);
    }

    const { answer } = fetched;
    const status = answer.statusCode ?? 502;
    if (status === 401 || status === 403) {
      this.fault = `${labelOf(fetched.url)} answered ${status}. Check the token in the package manager's configuration.`;
    }
    const headers = this.#redactor.headers(endToEnd(answer).filter(([name]) => PASSED_BACK.test(name)));
    if (status === 200 && (path === undefined || !this.#tool.pages?.is(path))) {
      return pipeline(answer, response.writeHead(status, headers.flat()));
    }
    response.writeHead(status, headers.filter(([name]) => !/^content-(length|encoding)$/.test(name)).flat());
    await this.#inTurn(async () => pipeline([await this.#readPage(fetched)], response));
  }

  close(): void {
    this.#upstream.close();
  }

  /** Redirects are followed here, so that where they lead is never opened to the sandbox. */
  async #fetch(first: URL, method: string, asked: Header[]): Promise<Fetched | Refusal> {
    let url = first;
    for (let hop = 0; hop <= MAX_REDIRECTS; hop++) {
      const isOwn = url.origin === this.#url.origin;
      const route = isOwn ? { url } : await this.#gate.admitAddresses(url, await this.#fileScopes());
      if ('status' in route) return route;
      const authorization = this.#tool.authorization(url) ?? basicAuthorization(url);
      const headers: Header[] = [...asked, ['accept-encoding', 'gzip']];
      if (authorization) headers.push(['authorization', authorization]);
      this.tookToken ||= Boolean(authorization);
      try {
        const answer = await answerTo(this.#upstream.send(route, method, url.pathname + url.search, headers).end());
        const [next] = /^30[12378]$/.test(String(answer.statusCode)) ? linksOf([answer.headers.location], url) : [];
        if (!next || !/^https?:$/.test(next.protocol)) return { answer, url };
        answer.resume();
        url = next;
      } catch (error) {
        return unreachable(labelOf(url), error);
      }
    }
    return unreachable(labelOf(first), { code: 'too many redirects' });
  }

  /** A registry may keep its files as near to this machine as it is itself, and no nearer. */
  async #fileScopes(): Promise<Scope[]> {
    const own = (await this.#gate.resolve(this.#url)).map(({ address }) => scopeOf(address));
    if (own.includes('loopback')) return ['public', 'private', 'loopback'];
    return own.includes('private') ? ['public', 'private'] : ['public'];
  }

  /** Learns the files that a page names, and gives it without the token, as it does an error's text. */
  async #readPage({ answer, url }: Fetched): Promise<Buffer> {
    const chunks: Buffer[] = [];
    let bytes = 0;
    for await (const chunk of (decoded(answer) ?? []) as AsyncIterable<Buffer>) {
      bytes += chunk.length;
      if (bytes > MAX_PAGE_BYTES) break;
      chunks.push(chunk);
    }
    const body = Buffer.concat(chunks);
    return this.#redactor.whole(answer.statusCode === 200 ? this.#learnFrom(body, url) : body);
  }

  #learnFrom(body: Buffer, url: URL): Buffer {
    try {
      const page = this.#tool.pages?.read(body.toString(), url);
      for (const file of page?.files ?? []) if (!this.holds(file)) this.#files.add(bare(file).href);
      return page ? Buffer.from(page.text) : body;
    } catch {
      // Not the page that its path promised. The package manager says so better than the bridge could.
      return body;
    }
  }
}

/** The token in an `Authorization` value, and the password inside it where it has one. */
function secretsIn(authorization: string): string[] {
  const token = authorization.replace(/^\w+ /, '');
  const login = authorization.startsWith('Basic ') ? Buffer.from(token, 'base64').toString() : '';
  const [user = '', ...password] = login.split(':');
  return [token, password.join(':') || user].filter((secret) => secret.length >= MIN_MASKED_CHARS);
}
