import { once } from 'node:events';
import { Agent, request, type ClientRequest, type IncomingMessage, type RequestOptions } from 'node:http';
import { connect, isIP, type LookupFunction, type Socket } from 'node:net';
import { connect as connectTls, createSecureContext, type SecureContext } from 'node:tls';
import { trustedCertificates } from './certificates';
import type { Route } from '../hosts/gate';
import { basicAuthorization, type Header } from '../headers';
import { authorityOf, hostOf, portOf, withoutBrackets } from '../hosts/rules';
import { proxyChooser } from './host-proxy';

/** Shorter than servers keep an idle connection, so that none is reused just as it closes. */
const IDLE_MS = 2000;
/** How long one address of a host has before the next is tried. Node's own 250 ms fails on a slow link. */
const ATTEMPT_MS = 2000;

/** What a package manager's configuration says about its registry's certificate. */
export interface Trust {
  certificates?: string[];
  unverifiedAt?: (url: URL) => boolean;
}

type RoutedOptions = RequestOptions & { route: Route };

/** Every connection that the bridge makes, directly or through the host's own proxy. */
export class Upstream {
  readonly #env: NodeJS.ProcessEnv;
  readonly #trust: Trust;
  readonly #proxyFor: (url: URL) => URL | undefined;
  readonly #sockets = new Set<Socket>();
  readonly #agent = new Agent({ keepAlive: true, timeout: IDLE_MS });
  #context?: SecureContext;
  #closed = false;

  constructor(env: NodeJS.ProcessEnv, trust: Trust = {}) {
    this.#env = env;
    this.#trust = trust;
    this.#proxyFor = proxyChooser(env);
    Object.assign(this.#agent, {
      getName: ({ route }: RoutedOptions) => route.url.origin,
      createConnection: ({ route }: RoutedOptions, done: (error: unknown, socket?: Socket) => void) => {
        this.#connectForHttp(route).then((socket) => done(null, socket), done);
      },
    });
  }

  /** A raw connection to the route's host and port. */
  async tunnel(route: Route): Promise<Socket> {
    const proxy = this.#proxyFor(route.url);
    if (!proxy) return this.#dial(route);
    const socket = await this.#dialProxy(proxy);
    const path = authorityOf(route.url);
    const headers = [['host', path], ...proxyAuthorization(proxy)].flat();
    const asking = request({ method: 'CONNECT', path, headers, createConnection: () => socket }).end();
    const [answer, , head] = (await once(asking, 'connect')) as [IncomingMessage, Socket, Buffer];
    if (answer.statusCode !== 200) throw dropped(socket, `the host's proxy answered ${answer.statusCode}`);
    socket.unshift(head);
    return socket;
  }

  /** Starts a request to the route's origin. The caller writes the body. */
  send(route: Route, method: string, path: string, headers: Header[]): ClientRequest {
    const { protocol, origin, host } = route.url;
    const proxy = protocol === 'http:' ? this.#proxyFor(route.url) : undefined;
    const options: RoutedOptions = {
      route,
      method,
      path: proxy ? origin + path : path,
      headers: [['host', host], ...headers, ...(proxy ? proxyAuthorization(proxy) : [])].flat(),
      agent: this.#agent,
    };
    // A connection can fail after the answer has begun. The answer's own stream reports that.
    return request(options).on('error', () => {});
  }

  close(): void {
    this.#closed = true;
    for (const socket of this.#sockets) socket.destroy();
  }

  /** Reading the authorities takes some 50 ms. Called early, this keeps them out of the program's time. */
  secureContext(): SecureContext {
    const { certificates = [] } = this.#trust;
    return (this.#context ??= createSecureContext({ ca: [...certificates, ...trustedCertificates(this.#env)] }));
  }

  async #connectForHttp(route: Route): Promise<Socket> {
    if (route.url.protocol === 'https:') return this.#secure(await this.tunnel(route), route.url);
    const proxy = this.#proxyFor(route.url);
    return proxy ? this.#dialProxy(proxy) : this.#dial(route);
  }

  async #dialProxy(url: URL): Promise<Socket> {
    const socket = await this.#dial({ url });
    return url.protocol === 'https:' ? this.#secure(socket, url) : socket;
  }

  #dial({ url, addresses }: Route): Promise<Socket> {
    const checked: LookupFunction = (_name, _options, done) => {
      const error = addresses?.length ? null : Object.assign(new Error('unknown host'), { code: 'ENOTFOUND' });
      process.nextTick(done, error, addresses);
    };
    const socket = connect({
      host: withoutBrackets(hostOf(url)),
      port: portOf(url),
      lookup: addresses && checked,
      autoSelectFamily: true,
      autoSelectFamilyAttemptTimeout: ATTEMPT_MS,
      noDelay: true,
    });
    return this.#opened(socket, 'connect');
  }

  #secure(socket: Socket, url: URL): Promise<Socket> {
    const host = withoutBrackets(hostOf(url));
    const secured = connectTls({
      socket,
      host,
      servername: isIP(host) ? undefined : host,
      secureContext: this.secureContext(),
      rejectUnauthorized: !this.#trust.unverifiedAt?.(url),
    });
    return this.#opened(secured, 'secureConnect');
  }

  #opened(socket: Socket, event: string): Promise<Socket> {
    this.#sockets.add(socket);
    return new Promise((resolve, reject) => {
      socket.once(event, () => resolve(socket)).on('error', reject);
      socket.on('close', () => {
        this.#sockets.delete(socket);
        reject(new Error('closed before it was open'));
      });
      if (this.#closed) socket.destroy();
    });
  }
}

export function answerTo(sent: ClientRequest): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    sent.on('response', resolve).on('error', reject);
    // An answer that switches protocols is neither.
    sent.on('close', () => reject(new Error('closed with no answer')));
  });
}

/** Unlike `pipeline`, this keeps the program's connection and reads the rest of the body when `sent` closes early. */
export function passBody(request: IncomingMessage, sent: ClientRequest): void {
  request.pipe(sent).on('close', () => request.resume());
}

function proxyAuthorization(proxy: URL): Header[] {
  const value = basicAuthorization(proxy);
  return value ? [['proxy-authorization', value]] : [];
}

function dropped(socket: Socket, code: string): Error {
  socket.destroy();
  return Object.assign(new Error(code), { code });
}
