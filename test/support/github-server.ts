// The HTTP side of the fake GitHub: tokens, permissions, validation, pages, faults, and git's smart protocol.
import { spawn } from 'node:child_process';
import { text } from 'node:stream/consumers';
import { Refusal, ROUTES } from './github-routes';
import { completeResponse, findOperation, requestFaults } from './github-schema';

export const API_PATH = '/api/v3';

export async function serve(github, request, response) {
  const url = new URL(request.url, github.url);
  const send = (status, value, headers = {}) =>
    response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(value));
  try {
    if (!url.pathname.startsWith(API_PATH)) return serveGit(github, request, response, url);
    await serveApi(github, request, url, send);
  } catch (error) {
    if (!(error instanceof Refusal)) github.violations.push(error.stack);
    send(error.status ?? 500, { message: error.message });
  }
}

function violated(github, status, faults) {
  if (faults.length === 0) return;
  github.violations.push(...faults);
  throw new Refusal(status, faults.join('; '));
}

/** Anyone can read a public repository, and to a stranger a private one does not exist. */
function authenticate(github, token, [scope, level] = []) {
  const grant = github.grants.get(token);
  if (token && !grant) throw new Refusal(401, 'Bad credentials');
  if (!grant && (github.isPrivate || level === 'write')) throw new Refusal(404, 'Not Found');
  if (grant && scope && ![level, 'write'].includes(grant.permissions[scope])) {
    throw new Refusal(403, 'Resource not accessible by integration');
  }
  return grant?.login;
}

async function serveApi(github, request, url, send) {
  const { operation, parameters } = findOperation(request.method, url.pathname.slice(API_PATH.length)) ?? {};
  const route = ROUTES[operation?.operationId];
  violated(github, 404, route ? [] : [`${request.method} ${url.pathname} is not an operation that the fake knows`]);
  const values = { ...parameters, ...Object.fromEntries(url.searchParams) };
  const body = JSON.parse((await text(request)) || 'null');
  const token = request.headers.authorization?.split(' ')[1];
  github.requests.push({
    operation: operation.operationId,
    method: request.method,
    values,
    body,
    token,
    at: Date.now(),
  });
  violated(github, 422, requestFaults(operation, values, body));
  if (values.owner && `${values.owner}/${values.repo}`.toLowerCase() !== github.repository.full_name) {
    throw new Refusal(404, 'Not Found');
  }

  const fault = github.faults.find((each) => each.operation === operation.operationId && each.times > 0);
  if (fault) fault.times--;
  await fault?.before?.();
  const fail = () =>
    fault.status === 'reset'
      ? request.destroy().socket.destroy()
      : send(fault.status, { message: fault.message }, fault.headers);
  if (fault?.status && !fault.afterEffect) return fail();

  const login = authenticate(github, token, route.needs?.(github, values));
  const [status, value, headers] = route.list
    ? page(route.list(github, values), values, url)
    : route.answer(github, values, body, login);
  if (fault?.status) return fail();
  const whole = completeResponse(operation, status, value);
  violated(github, 500, whole.faults);
  const reset = Math.floor(Date.now() / 1000) + 3600;
  return send(status, whole.value, {
    ...headers,
    'x-ratelimit-remaining': github.requestsLeft,
    'x-ratelimit-reset': reset,
  });
}

function page(items, { page = 1, per_page = 30 }, url) {
  const size = Math.min(per_page, 100);
  url.searchParams.set('page', page + 1);
  const headers = items.length > page * size ? { link: `<${url}>; rel="next"` } : {};
  return [200, items.slice((page - 1) * size, page * size), headers];
}

function serveGit(github, request, response, url) {
  const path = /^\/([^/]+\/[^/]+?)(?:\.git)?(\/info\/refs|\/git-upload-pack)$/.exec(url.pathname);
  if (!github.folder || path?.[1] !== github.repository.full_name) throw new Refusal(404, 'Not Found');
  const [scheme, secret] = request.headers.authorization?.split(' ') ?? [];
  const token = /^basic$/i.test(scheme) ? atob(secret).split(':')[1] : secret;
  github.gitRequests.push({ path: path[2], token });
  if (!token && github.isPrivate) return response.writeHead(401, { 'www-authenticate': 'Basic realm="GitHub"' }).end();
  authenticate(github, token, ['contents', 'read']);

  const allowed = ['-c', 'uploadpack.allowFilter=true', '-c', 'uploadpack.allowAnySHA1InWant=true'];
  const backend = spawn('git', [...allowed, 'http-backend'], {
    stdio: ['pipe', 'pipe', 'ignore'],
    env: {
      PATH: process.env.PATH,
      GIT_PROJECT_ROOT: github.folder,
      GIT_HTTP_EXPORT_ALL: '1',
      GIT_PROTOCOL: request.headers['git-protocol'] ?? '',
      PATH_INFO: `/.git${path[2]}`,
      QUERY_STRING: url.search.slice(1),
      REQUEST_METHOD: request.method,
      CONTENT_TYPE: request.headers['content-type'] ?? '',
      HTTP_CONTENT_ENCODING: request.headers['content-encoding'] ?? '',
    },
  });
  request.pipe(backend.stdin).on('error', () => {});
  const chunks = [];
  backend.stdout.on('data', (chunk) => chunks.push(chunk));
  return backend.on('close', () => {
    const output = Buffer.concat(chunks);
    const end = output.indexOf('\r\n\r\n');
    const lines = output.toString('latin1', 0, end).split('\r\n');
    const { Status = '200', ...headers } = Object.fromEntries(lines.map((line) => line.split(': ')));
    response.writeHead(parseInt(Status), headers).end(output.subarray(end + 4));
  });
}
