import type { IncomingMessage, ServerResponse } from 'node:http';
import { NoticeError, quoted } from '../../receipt/error';
import type { CredentialUse } from '../../receipt/schema/request';
import type { Run } from '../../receipt/schema/run';
import type { Exchange } from '../../receipt/schema/tape';
import { BRIDGE_ORIGIN } from '../environment';
import { forbidden, refuse } from '../refusal';
import type { Upstream } from '../upstream/upstream';
import { Budget } from './budget';
import type { Answerer, Api } from './call';
import { PLACEHOLDER_KEY } from './rebuild';
import { relayer } from './relay';
import { replayer } from './replay';

/** `secret` is the name of the host's variable. */
export type CredentialSpec = CredentialUse & { url?: string; secret?: string };

interface Credentials {
  env: Record<string, string>;
  serve(request: IncomingMessage, response: ServerResponse): Promise<void>;
  report(): Pick<Run, 'spending' | 'tape'>;
}

const OUTSIDE = forbidden("This path is not beneath the `url` of any of this run's `credentials`.");

export function openCredentials(
  specs: CredentialSpec[],
  tape: Exchange[] | undefined,
  env: NodeJS.ProcessEnv,
  upstream: Upstream,
): Credentials {
  const budgets = specs.map((spec) => new Budget(spec));
  const answerer: Answerer = tape
    ? replayer(tape)
    : relayer(new Map(specs.map((spec) => [spec.name, apiOf(spec, env)])), upstream);
  return {
    env: environmentFor(specs),
    async serve(request, response) {
      // The target as it was sent, since parsing it as a URL would hide its dot segments.
      const [, base, path = ''] = /^(?:\w+:\/\/[^/]*)?(\/credentials\/[^/?]+)(.*)$/.exec(request.url ?? '') ?? [];
      const budget = budgets.find(({ name }) => basePath(name) === base);
      if (!budget) return refuse(response, OUTSIDE);
      return answerer.answer({ budget, method: request.method ?? 'GET', path, request, response });
    },
    report: () => (specs.length > 0 ? { spending: budgets.map((one) => one.report()), tape: answerer.tape() } : {}),
  };
}

function basePath(name: string): string {
  return `/credentials/${name.replace(/[^\w-]/g, (char) => `~${char.charCodeAt(0)}~`)}`;
}

function environmentFor(specs: CredentialSpec[]): Record<string, string> {
  const entries = specs.flatMap(({ name, urlEnv, keyEnv }): [string, string][] => [
    [urlEnv, BRIDGE_ORIGIN + basePath(name)],
    [keyEnv, PLACEHOLDER_KEY],
  ]);
  const env = Object.fromEntries(entries);
  const clash = entries.find(([variable, value]) => env[variable] !== value);
  if (!clash) return env;
  throw new NoticeError(
    'bad-option',
    `The credentials of this run set ${quoted(clash[0])} twice. Use one at a time, or give each its own \`url-env\`.`,
  );
}

function apiOf({ name, url = '', secret: variable = '' }: CredentialSpec, env: NodeJS.ProcessEnv): Api {
  const secret = env[variable]?.trim();
  if (!secret) {
    throw new NoticeError(
      'missing-secret',
      `The credential ${quoted(name)} needs the variable ${quoted(variable)}, which is not set. In a workflow, add ` +
        `\`${variable}: \${{ secrets.${variable} }}\` under \`env:\` on the echo-sandbox step of the \`run\` job. ` +
        'On the command line, export it.',
    );
  }
  if (/[^ -~]/.test(secret)) {
    throw new NoticeError(
      'missing-secret',
      `The variable ${quoted(variable)} holds a line break or a character that no key has. Set it to the key alone.`,
    );
  }
  return { url: new URL(url), secret };
}
