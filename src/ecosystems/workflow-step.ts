/** By commit, since a repository may refuse an action that is named by a tag. */
const PINS = {
  go: '924ae3a1cded613372ab5595356fb5720e22ba16 # v6.5.0',
  java: 'b6effb05e454b25005698d916606bdc6ffcbf961 # v5.7.0',
  node: '249970729cb0ef3589644e2896645e5dc5ba9c38 # v6.5.0',
  python: 'ece7cb06caefa5fff74198d8649806c4678c61a1 # v6.3.0',
};

/** First the version that the kit's runner image puts on PATH, and then the others in the order in which to try them. */
const VERSIONS = {
  java: ['17', '21', '25'],
  node: ['22', '24', '26', '20', '18', '16'],
  python: ['3.12', '3.13', '3.14', '3.15', '3.11', '3.10', '3.9', '3.8'],
};

/** A version within a semver range. Undefined when the runner's own will do, or none is known to. */
export async function versionFor(language: keyof typeof VERSIONS, range: string): Promise<string | undefined> {
  const { intersects, validRange } = await import('semver');
  const version = validRange(range) ? VERSIONS[language].find((each) => intersects(range, each)) : undefined;
  return version === VERSIONS[language][0] ? undefined : version;
}

export function setupStep(language: keyof typeof PINS, version: string, ...inputs: string[]): string {
  const lines = [`${language}-version: '${version}'`, ...inputs].map((line) => `    ${line}`);
  return [`- uses: actions/setup-${language}@${PINS[language]}`, '  with:', ...lines].join('\n');
}
