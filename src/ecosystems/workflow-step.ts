/** By commit, since a repository may refuse an action that is named by a tag. */
const PINS = {
  go: '924ae3a1cded613372ab5595356fb5720e22ba16 # v6.5.0',
  node: '249970729cb0ef3589644e2896645e5dc5ba9c38 # v6.5.0',
  python: 'ece7cb06caefa5fff74198d8649806c4678c61a1 # v6.3.0',
};

export function setupStep(language: keyof typeof PINS, version: string, ...inputs: string[]): string {
  const lines = [`${language}-version: '${version}'`, ...inputs].map((line) => `    ${line}`);
  return [`- uses: actions/setup-${language}@${PINS[language]}`, '  with:', ...lines].join('\n');
}
