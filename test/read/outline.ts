import { LANGUAGES } from '../../src/languages/table';
import { readProgram } from '../../src/read/program';

/** A text in which `~~~` stands for three backticks, which a template cannot hold. */
export function md(...lines) {
  return `${lines.join('\n').replaceAll('~~~', '```')}\n`;
}

export function block(info, ...lines) {
  return md(`~~~${info}`, ...lines, '~~~');
}

/** With a sentence above, as in a report. Blocks alone are taken at their word. */
export function report(...parts) {
  return md('Something is off.', '', ...parts);
}

export function read(text, options = {}) {
  return readProgram(text, { languages: LANGUAGES, ...options });
}

export function refusalOf(text, options) {
  try {
    read(text, options);
  } catch (error) {
    return error;
  }
  throw new Error('it was not refused');
}

/** Each block's language if it runs, the reason if it is left out, and otherwise its part. */
export function outline(text, options) {
  let blocks;
  try {
    blocks = read(text, options).blocks;
  } catch (error) {
    if (!error.blocks) throw error;
    blocks = error.blocks;
  }
  return blocks.map(({ part, language, reason }) =>
    part === 'program' ? language : part === 'transcript' ? `${language} transcript` : (reason ?? part),
  );
}

export function codeOf(text, options) {
  const { files, steps } = read(text, options);
  return steps.map((step) => files.find(({ path }) => path === step.file).text);
}

/** Each claim as `step:line stance kind text`. */
export function said(text, options) {
  return claimLines(read(text, options).claims);
}

export function claimLines(claims) {
  return claims.map(({ step, line, stance, kind, text }) =>
    `${step ?? ''}:${line ?? ''} ${stance} ${kind} ${text}`.trim(),
  );
}
