import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { asSudoUser, asUser, PLAIN_UID, withPublicCopy } from '../sandbox/accounts.mjs';
import { run } from '../support/cli';
import { serve } from '../support/server';
import { SECRET } from './support';

test.each([
  ['as a plain user', () => asUser(PLAIN_UID)],
  ['through sudo', asSudoUser],
])('the bridge serves hosts and credentials %s', async (_, before) => {
  const site = await serve(({ url, headers, body }, response) =>
    response.end({ '/large': Buffer.alloc(8e6), '/up': `${body.length}\n` }[url] ?? `${headers.authorization}\n`),
  );
  const llm = { url: site.url, secret: 'THE_KEY', 'url-env': 'API', 'key-env': 'KEY' };
  const script = `curl -sS $API/key; truncate -s 7MB body
    for base in $API ${site.url} '--proxytunnel ${site.url}'; do curl -sS $base/large | wc -c; curl -sST body $base/up; done
    curl -so /dev/null -w '%{http_code}' http://127.0.0.1:9`;
  const result = await withPublicCopy(({ folder, node, cli }) => {
    const settings = join(folder, 'settings.yml');
    writeFileSync(settings, JSON.stringify({ network: [site.host], credentials: { llm } }));
    chmodSync(settings, 0o644);
    const exec = ['exec', '--config', settings, '--net', '--use', 'llm', 'bash', '-c', script];
    const [command, ...words] = [...before(folder), node, cli, ...exec];
    return run(command, words, { env: { no_proxy: '*', THE_KEY: SECRET } });
  });
  expect(result).toMatchObject({ status: 0, stdout: `Bearer [secret]\n${'8000000\n7000000\n'.repeat(3)}403` });
  expect(site.requests[0].headers.authorization).toBe(`Bearer ${SECRET}`);
});
