import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** A self-signed certificate for this machine's loopback and for `*.example.test`. `file` is what a client trusts. */
export function certificateIn(folder) {
  const [file, keyFile] = [join(folder, 'cert.pem'), join(folder, 'key.pem')];
  const options = '-x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=loopback'.split(' ');
  const names = 'subjectAltName=IP:127.0.0.1,DNS:localhost,DNS:*.example.test';
  execFileSync('openssl', ['req', ...options, '-addext', names, '-keyout', keyFile, '-out', file], { stdio: 'pipe' });
  return { file, cert: readFileSync(file), key: readFileSync(keyFile) };
}
