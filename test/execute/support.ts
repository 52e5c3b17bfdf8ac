import { afterAll, beforeAll } from 'vitest';
import { execute } from '../../src/execute/execute';
import { runVariant } from '../../src/execute/run';
import { findLanguage, languagesWith } from '../../src/languages/lookup';
import { openToolchains } from '../../src/languages/find/toolchains';
import { openHost } from '../../src/sandbox/host';
import { DEFAULT_SETTINGS } from '../../src/settings/settings';

/** A step with its code. `more` holds the step's own fields. */
export function step(language, code, more = {}) {
  return { language, code: `${code}\n`, ...more };
}

/** A transcript of these statements. */
export function transcript(language, codes, more = {}) {
  const statements = codes.map((_, index) => [...codes.slice(0, index), ''].join('\n').split('\n').length);
  return step(language, codes.join('\n'), { statements, ...more });
}

export function requestOf(steps, { files = {}, limits, ...more } = {}) {
  const rows = languagesWith(more.languages);
  const texts = { ...files };
  const made = [steps].flat().map(({ code, ...given }, index) => {
    const usual = findLanguage(given.language, rows)?.fileFor(code) ?? 'main';
    const file = given.file ?? (usual in texts ? usual.replace('.', `${index + 1}.`) : usual);
    texts[file] = code;
    return { args: [], stdin: '', line: 1, ...given, file };
  });
  return {
    files: Object.entries(texts).map(([path, text]) => ({ path, text })),
    steps: made,
    limits: { ...DEFAULT_SETTINGS.limits, timeoutMs: 60_000, ...limits },
    variants: [{}],
    ...more,
  };
}

/** A real host for the file's tests. */
export function useSandbox() {
  const context = {
    toolchains: openToolchains(process.env),
    settings: DEFAULT_SETTINGS,
    env: process.env,
    consent: async () => {},
    progress: () => {},
  };
  beforeAll(async () => {
    context.host = await openHost({ requireCgroup: true, consent: context.consent, warn: () => {} });
  });
  afterAll(() => context.host.close());
  return {
    context,
    run(steps, more, options) {
      const request = requestOf(steps, more);
      return runVariant(request, request.variants[0], context, options);
    },
    receipt: (steps, more, options) => execute(requestOf(steps, more), context, options),
  };
}
