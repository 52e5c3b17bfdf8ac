import { existsSync } from 'node:fs';
import { rootCertificates } from 'node:tls';
import { orNothing } from '../../receipt/error';
import { readTextFile } from '../../receipt/text-file';

const SYSTEM_BUNDLES = [
  '/etc/ssl/certs/ca-certificates.crt', // Debian, Ubuntu, Arch
  '/etc/pki/tls/certs/ca-bundle.crt', // Fedora, RHEL
  '/etc/ssl/ca-bundle.pem', // SUSE
  '/etc/ssl/cert.pem', // Alpine
];

const BUNDLE_VARIABLES = ['SSL_CERT_FILE', 'CURL_CA_BUNDLE', 'REQUESTS_CA_BUNDLE', 'NODE_EXTRA_CA_CERTS'];

/** Every authority that this machine trusts, in PEM. */
export function trustedCertificates(env: NodeJS.ProcessEnv): string[] {
  const system = certificatesIn(SYSTEM_BUNDLES.find((path) => existsSync(path)));
  const named = BUNDLE_VARIABLES.flatMap((name) => certificatesIn(env[name]));
  return [...new Set([...named, ...(system.length > 0 ? system : rootCertificates)])];
}

/** The certificates alone, since a PEM file may hold a private key beside them. */
export function certificatesIn(path: string | undefined): string[] {
  return textIn(path).match(/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g) ?? [];
}

/** A file of the user's configuration. One that is missing or unreadable configures nothing. */
export function textIn(path: string | undefined): string {
  return (path && orNothing(() => readTextFile(path))) ?? '';
}
