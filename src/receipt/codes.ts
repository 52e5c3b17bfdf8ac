/** What the user asked for cannot be done. A reply says why, and the step passes. */
export const REFUSALS = [
  'no-code',
  'unclear-code',
  'only-link',
  'unknown-language',
  'missing-toolchain',
  'bad-option',
  'bad-limit',
  'bad-input',
  'bad-link',
  'bad-ref',
  'bad-settings',
  'bad-receipt',
  'too-large',
  'no-permission',
  'rate-limited',
  'needs-consent',
  'missing-secret',
  'no-project',
  'no-earlier-run',
  'nothing-to-bisect',
] as const;

/** Our own failures, which always fail the step. */
export const FAILURES = ['no-sandbox', 'github', 'internal'] as const;
