import type { getOctokit } from '@actions/github';
import * as z from 'zod';
import { messageOf, NoticeError, quoted } from '../receipt/error';
import { faultOf, rateLimitMs, retrying } from './retry';

const PAGE_SIZE = 100;
const REQUEST_TIMEOUT_MS = 30_000;

export interface Repository {
  /** As in `owner/name`. */
  fullName: string;
  id?: number;
}

/** Path and query parameters, and the fields of the body. `owner` and `repo` are filled in. */
type Parameters = Record<string, unknown>;

/** GitHub's REST API, for one repository and one token. Every failure is a `github` notice that says what to do. */
export class GitHub {
  readonly repository: Repository;
  private readonly apiUrl: string;
  private readonly token: string | undefined;
  private allowance = { left: Infinity, resetMs: 0 };
  private octokit: Promise<ReturnType<typeof getOctokit>> | undefined;

  constructor(apiUrl: string, token: string | undefined, repository: Repository) {
    this.apiUrl = apiUrl.replace(/\/+$/, '');
    this.token = token;
    this.repository = repository;
  }

  /** How many more requests the token may make in this hour, as of the last response. */
  get requestsLeft(): number {
    return Date.now() < this.allowance.resetMs ? this.allowance.left : Infinity;
  }

  /** A request that is safe to repeat, so passing faults are waited out. */
  request<T>(route: string, parameters: Parameters, schema: z.ZodType<T>): Promise<T> {
    return retrying(() => this.once(route, parameters, schema));
  }

  /** The same, but undefined when there is no such thing. */
  find<T>(route: string, parameters: Parameters, schema: z.ZodType<T>): Promise<T | undefined> {
    return unlessGone(this.request(route, parameters, schema));
  }

  /** Every item of a list. A page is fetched only when its first item is wanted. */
  async *list<T>(route: string, parameters: Parameters, schema: z.ZodType<T>): AsyncGenerator<T> {
    for (let page = 1, more = true; more; page++) {
      const { data, link } = await retrying(() => this.send(route, { ...parameters, per_page: PAGE_SIZE, page }));
      yield* checked(route, data, z.array(schema));
      more = link.includes('rel="next"');
    }
  }

  /** One try, for a write that must not happen twice. */
  async once<T>(route: string, parameters: Parameters, schema: z.ZodType<T>): Promise<T> {
    return checked(route, (await this.send(route, parameters)).data, schema);
  }

  private async send(route: string, parameters: Parameters): Promise<{ data: unknown; link: string }> {
    // Loaded at the first request, since an ordinary comment makes none.
    this.octokit ??= import('@actions/github/lib/utils').then(
      ({ GitHub: Octokit }) => new Octokit({ baseUrl: this.apiUrl, auth: this.token, userAgent: 'echo-sandbox' }),
    );
    const [owner, repo] = this.repository.fullName.split('/');
    const octokit = await this.octokit;
    try {
      const response = await octokit.request(route, {
        ...(route.includes('{owner}') ? { owner, repo } : {}),
        ...parameters,
        request: { signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) },
      });
      const { link = '', 'x-ratelimit-remaining': left, 'x-ratelimit-reset': reset } = response.headers;
      if (left && reset) this.allowance = { left: Number(left), resetMs: Number(reset) * 1000 };
      return { data: response.data, link };
    } catch (cause) {
      throw explained(route, cause);
    }
  }
}

export function unlessGone<T>(request: Promise<T>): Promise<T | undefined> {
  return unlessAnswered([404, 410], request);
}

/** Undefined in place of a failure with one of these statuses. */
export async function unlessAnswered<T>(statuses: number[], request: Promise<T>): Promise<T | undefined> {
  try {
    return await request;
  } catch (error) {
    if (statuses.includes(faultOf(error)?.status ?? 0)) return undefined;
    throw error;
  }
}

function checked<T>(route: string, data: unknown, schema: z.ZodType<T>): T {
  const parsed = schema.safeParse(data);
  if (parsed.success) return parsed.data;
  throw new NoticeError('github', `GitHub's response to \`${route}\` is not the documented one. Check the API's URL.`);
}

function explained(route: string, cause: unknown): NoticeError {
  const fault = faultOf(cause);
  const what = fault?.response ? `GitHub answered ${fault.status} to` : 'GitHub could not be reached for';
  const words = quoted(messageOf(cause).replace(/ - https?:\S+$/, ''));
  let advice = 'Try again later.';
  if (fault?.status === 401) advice = 'Check the token.';
  if (fault?.status === 403 && rateLimitMs(fault) === undefined) {
    advice = "Check the token's permissions: the kit's workflows list what each job needs.";
  }
  return new NoticeError('github', `${what} \`${route}\`: ${words}. ${advice}`, { cause });
}
