export function setupStep(language: string, version: string, ...inputs: string[]): string {
  const lines = [`${language}-version: '${version}'`, ...inputs].map((line) => `    ${line}`);
  return [`- uses: actions/setup-${language}@v6`, '  with:', ...lines].join('\n');
}
