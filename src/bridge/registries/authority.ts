import { createHash, generateKeyPairSync, randomBytes, sign, type KeyObject } from 'node:crypto';
import { isIP } from 'node:net';
import { createSecureContext, type SecureContext } from 'node:tls';
import { bytesOf } from '../hosts/addresses';
import { withoutBrackets } from '../hosts/rules';

const DAY_MS = 86_400_000;
const MAX_KEPT_CONTEXTS = 100;

const TAG = { boolean: 1, integer: 2, bits: 3, octets: 4, oid: 6, utf8: 12, time: 23, sequence: 0x30, set: 0x31 };
const OID = {
  ecdsaWithSha256: '2a8648ce3d040302',
  commonName: '550403',
  subjectKeyIdentifier: '551d0e',
  keyUsage: '551d0f',
  subjectAltName: '551d11',
  basicConstraints: '551d13',
  authorityKeyIdentifier: '551d23',
};

/**
 * A certificate authority that lasts as long as one bridge and that only its sandbox trusts. The key never leaves this
 * process. Node can sign but cannot write a certificate, so the few DER structures of RFC 5280 are spelt out here.
 */
export class Authority {
  readonly certificate: string;
  readonly #own = newKeys();
  readonly #server = newKeys();
  readonly #contexts = new Map<string, SecureContext>();

  constructor() {
    const yes = der(TAG.boolean, hex('ff'));
    this.certificate = this.#issue('echo-sandbox bridge', this.#own.publicKey, [
      sequence(oid('basicConstraints'), yes, der(TAG.octets, sequence(yes))),
      sequence(oid('keyUsage'), yes, der(TAG.octets, der(TAG.bits, hex('0204')))), // may sign certificates
    ]);
  }

  contextFor(host: string): SecureContext {
    const context = this.#contexts.get(host) ?? this.#newContext(withoutBrackets(host));
    if (this.#contexts.size < MAX_KEPT_CONTEXTS) this.#contexts.set(host, context);
    return context;
  }

  #newContext(host: string): SecureContext {
    const dns = (name: string): Buffer => der(0x82, Buffer.from(name));
    // Through a proxy, npm checks the certificate of an address against the name `localhost`.
    const names = isIP(host) ? [der(0x87, Buffer.from(bytesOf(host))), dns('localhost')] : [dns(host)];
    return createSecureContext({
      cert: this.#issue('registry', this.#server.publicKey, [extension('subjectAltName', sequence(...names))]),
      key: this.#server.privateKey.export({ type: 'pkcs8', format: 'pem' }),
    });
  }

  #issue(subject: string, key: KeyObject, extensions: Buffer[]): string {
    const algorithm = sequence(oid('ecdsaWithSha256'));
    const identifiers = [
      extension('subjectKeyIdentifier', der(TAG.octets, identifierOf(key))),
      extension('authorityKeyIdentifier', sequence(der(0x80, identifierOf(this.#own.publicKey)))),
    ];
    const body = sequence(
      der(0xa0, der(TAG.integer, hex('02'))), // version 3
      der(TAG.integer, hex('01'), randomBytes(15)),
      algorithm,
      nameOf('echo-sandbox bridge'),
      sequence(timeOf(Date.now() - DAY_MS), timeOf(Date.now() + 7 * DAY_MS)),
      nameOf(subject),
      key.export({ type: 'spki', format: 'der' }),
      der(0xa3, sequence(...extensions, ...identifiers)),
    );
    const signed = sequence(body, algorithm, der(TAG.bits, hex('00'), sign('sha256', body, this.#own.privateKey)));
    const lines = signed.toString('base64').replace(/.{1,64}/g, '$&\n');
    return `-----BEGIN CERTIFICATE-----\n${lines}-----END CERTIFICATE-----`;
  }
}

function newKeys(): { publicKey: KeyObject; privateKey: KeyObject } {
  return generateKeyPairSync('ec', { namedCurve: 'P-256' });
}

function identifierOf(key: KeyObject): Buffer {
  return createHash('sha256')
    .update(key.export({ type: 'spki', format: 'der' }))
    .digest()
    .subarray(0, 20);
}

function nameOf(commonName: string): Buffer {
  return sequence(der(TAG.set, sequence(oid('commonName'), der(TAG.utf8, Buffer.from(commonName)))));
}

function timeOf(ms: number): Buffer {
  return der(TAG.time, Buffer.from(`${new Date(ms).toISOString().replace(/\D/g, '').slice(2, 14)}Z`));
}

function extension(name: keyof typeof OID, value: Buffer): Buffer {
  return sequence(oid(name), der(TAG.octets, value));
}

function oid(name: keyof typeof OID): Buffer {
  return der(TAG.oid, hex(OID[name]));
}

function sequence(...parts: Buffer[]): Buffer {
  return der(TAG.sequence, ...parts);
}

function hex(text: string): Buffer {
  return Buffer.from(text, 'hex');
}

function der(tag: number, ...parts: Buffer[]): Buffer {
  const content = Buffer.concat(parts);
  const { length } = content;
  const size = length < 0x80 ? [length] : length < 0x100 ? [0x81, length] : [0x82, length >> 8, length & 0xff];
  return Buffer.concat([Buffer.from([tag, ...size]), content]);
}
