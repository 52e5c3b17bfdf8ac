import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import * as z from 'zod';
import { REASONS } from '../src/answer/reasons';
import { COMMANDS } from '../src/cli/commands';
import { LANGUAGES } from '../src/languages/table';
import { CAUSES } from '../src/receipt/causes';
import { LIMITS } from '../src/settings/limits';
import { COMMENT_FLAGS } from '../src/settings/options';
import { fileSchema } from '../src/settings/schema';

const code = (text) => (text ? `\`${text}\`` : '');

function table(headings, rows) {
  const line = (cells) =>
    `| ${cells.map((cell) => `${cell ?? ''}`.trim().replace(/\s+/g, ' ').replaceAll('|', '\\|')).join(' | ')} |`;
  return [line(headings), `|${'---|'.repeat(headings.length)}`, ...rows.map(line)].join('\n');
}

function flags(rows) {
  return table(
    ['option', 'meaning'],
    rows.map(({ name, value, meaning }) => [code(`--${name}${value ? ` ${value}` : ''}`), meaning]),
  );
}

/** Each described key of the settings' JSON Schema, by its dotted name. The limits have a table of their own. */
function settingRows(schema, prefix = '') {
  const object = schema.anyOf?.find((choice) => choice.type === 'object') ?? schema;
  if (object.additionalProperties) return settingRows(object.additionalProperties, `${prefix}NAME.`);
  return Object.entries(object.properties ?? {})
    .filter(([key]) => !(prefix && LIMITS.some(({ name }) => name === key)))
    .flatMap(([key, inner]) => [[code(prefix + key), inner.description], ...settingRows(inner, `${prefix}${key}.`)]);
}

const action = parse(readFileSync('action.yml', 'utf8'));

/** What goes between `<!-- table:NAME -->` and `<!-- /table -->` in the docs. */
export const TABLES = {
  options: flags(COMMENT_FLAGS),
  commands: table(
    ['command', 'does', 'exit status'],
    COMMANDS.map(({ name, operands, does, exitStatus }) => [code(`${name} ${operands}`.trim()), does, exitStatus]),
  ),
  ...Object.fromEntries(
    COMMANDS.map((command) => [
      `flags-${command.name.replace('--', '')}`,
      flags(command.flags.filter((flag) => !COMMENT_FLAGS.includes(flag) || !['run', 'triage'].includes(command.name))),
    ]),
  ),
  limits: table(
    ['limit', 'covers', 'default', 'ceiling', 'status when hit'],
    LIMITS.map(({ name, meaning, usual, ceiling, status }) => [code(name), meaning, usual, ceiling, code(status)]),
  ),
  settings: table(['key', 'meaning'], settingRows(z.toJSONSchema(fileSchema, { io: 'input' }))),
  languages: table(
    ['language', 'fence names', 'needs', 'step that installs it'],
    LANGUAGES.map(({ title, fences, tool }) => [
      title,
      fences.map(code).join(' '),
      code(tool?.commands[0]),
      code(tool?.setup),
    ]),
  ),
  reasons: table(
    ['reason', 'meaning', 'what to do'],
    Object.entries(REASONS).map(([reason, { meaning, advice }]) => [code(reason), meaning, advice]),
  ),
  causes: table(
    ['cause', 'what the experiment showed', 'usual cure'],
    Object.entries(CAUSES).map(([cause, { finding, cure }]) => [code(cause), finding, cure]),
  ),
  inputs: table(
    ['input', 'default', 'meaning'],
    Object.entries(action.inputs).map(([name, input]) => [code(name), code(input.default), input.description]),
  ),
  outputs: table(
    ['output', 'meaning'],
    Object.entries(action.outputs).map(([name, output]) => [code(name), output.description]),
  ),
};
