import { expect, test } from 'vitest';
import { parseRemote } from '../../src/github/address';

test.each([
  ['https://github.com/acme/widgets', 'https://github.com'],
  ['https://user:token@github.com/acme/widgets.git/', 'https://github.com'],
  ['git@github.com:acme/widgets.git\n', 'https://github.com'],
  ['ssh://git@ssh.github.com:443/acme/widgets.git', 'https://github.com'],
  ['ssh://git@git.example.com:2222/acme/widgets', 'https://git.example.com'],
  ['http://127.0.0.1:8080/acme/widgets.git', 'http://127.0.0.1:8080'],
  ['/acme/widgets', undefined],
  ['file:///acme/widgets', undefined],
  ['', undefined],
])('the remote %j is on %s', (remote, origin) => {
  expect(parseRemote(remote)).toEqual(origin && { origin, repository: 'acme/widgets' });
});
