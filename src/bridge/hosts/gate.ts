import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import { scopeOf, type Scope } from './addresses';
import { authorityOf, covers, hostOf, portOf, withoutBrackets } from './rules';
import { forbidden, type Refusal } from '../refusal';

const MAX_LISTED_HOSTS = 100;
const MAX_HOST_CHARS = 260;

/** Where a request may go. */
export interface Route {
  url: URL;
  /** The addresses that were checked, and the only ones to connect to. Absent where the user named the URL. */
  addresses?: LookupAddress[];
}

/** Decides which hosts pass, and remembers what was asked for. */
export class Gate {
  readonly #hosts: string[];
  readonly #setting: string;
  readonly #lookups = new Map<string, Promise<LookupAddress[]>>();
  readonly #reached = new Set<string>();
  readonly #blocked = new Set<string>();

  /** `setting` is the key that a refusal tells the user to change. */
  constructor(hosts: string[], setting: string) {
    this.#hosts = hosts;
    this.#setting = setting;
  }

  lists(url: URL): boolean {
    return covers(this.#hosts, authorityOf(url));
  }

  /** A name that is not listed is not even resolved, since a query is a message too. */
  async admit(url: URL): Promise<Route | Refusal> {
    if (this.lists(url)) return this.admitAddresses(url, ['public']);
    return this.#block(
      url,
      `${labelOf(url)} is not allowed. To open it, add it to \`${this.#setting}\` in the settings.`,
    );
  }

  /** Keeps the addresses that are in one of these scopes, or that the settings list. */
  async admitAddresses(url: URL, scopes: Scope[]): Promise<Route | Refusal> {
    const found = await this.resolve(url);
    const addresses = found.filter(
      ({ address, family }) =>
        scopes.includes(scopeOf(address)) ||
        covers(this.#hosts, `${family === 6 ? `[${address}]` : address}:${portOf(url)}`),
    );
    if (found[0] && addresses.length === 0) {
      return this.#block(
        url,
        `${labelOf(url)} leads to the ${scopeOf(found[0].address)} address ${found[0].address}. ` +
          `To open it, add that very address to \`${this.#setting}\` in the settings.`,
      );
    }
    note(this.#reached, url);
    return { url, addresses };
  }

  /** Once for each name, so that a second answer cannot differ from the one that was checked. */
  async resolve(url: URL): Promise<LookupAddress[]> {
    const name = withoutBrackets(hostOf(url));
    const pending = this.#lookups.get(name) ?? lookup(name, { all: true }).catch(() => []);
    this.#lookups.set(name, pending);
    const found = await pending;
    if (found.length === 0) this.#lookups.delete(name);
    return found;
  }

  report(): { reached: string[]; blocked: string[] } | undefined {
    if (this.#hosts.length + this.#reached.size + this.#blocked.size === 0) return undefined;
    return { reached: [...this.#reached].sort(), blocked: [...this.#blocked].sort() };
  }

  #block(url: URL, message: string): Refusal {
    note(this.#blocked, url);
    return forbidden(message);
  }
}

function note(list: Set<string>, url: URL): void {
  if (list.size < MAX_LISTED_HOSTS) list.add(labelOf(url));
}

export function labelOf(url: URL): string {
  return ([80, 443].includes(portOf(url)) ? hostOf(url) : authorityOf(url)).slice(0, MAX_HOST_CHARS);
}
