import { parse as parseYaml } from 'yaml';
import * as z from 'zod';
import { messageOf, NoticeError, quoted } from '../receipt/error';
import type { Limits } from '../receipt/schema/request';
import { readTextFile } from '../receipt/text-file';
import {
  checkCeilings,
  combineLimits,
  DEFAULT_CEILINGS,
  DEFAULT_LIMITS,
  type LimitTexts,
  parseLimits,
  setupLimits,
} from './limits';
import { nearest } from './nearest';
import { fileSchema, type SettingsFile } from './schema';
import { type Credential, DEFAULT_SETTINGS, type Settings } from './settings';
import { DURATION } from './units';

const BISECT_BUDGET = '60m';

export function readSettings(path: string, origin: string): Settings {
  let text: string;
  try {
    text = readTextFile(path, origin);
  } catch (cause) {
    throw new NoticeError('bad-settings', `The settings cannot be read. ${messageOf(cause)}`, { cause });
  }
  return parseSettings(text, origin);
}

/** The text of a settings file, checked and with its defaults. `origin` names the file in errors. */
export function parseSettings(text: string, origin: string): Settings {
  try {
    const parsed = fileSchema.safeParse(parseYaml(text, { logLevel: 'error' }) ?? {});
    if (!parsed.success) throw new Error(describe(parsed.error.issues));
    return withDefaults(parsed.data);
  } catch (cause) {
    const detail = messageOf(cause).split('\n')[0]?.replace(/[.:]$/, '');
    throw new NoticeError(
      'bad-settings',
      `The settings in ${quoted(origin)} are wrong: ${detail}. Correct that file.`,
      { cause },
    );
  }
}

/** The action's inputs, laid over the settings. They never move a ceiling. */
export function overrideSettings(settings: Settings, inputs: LimitTexts & { allow?: string }): Settings {
  const limits = { ...settings.limits, ...parseLimits(inputs, '') };
  checkCeilings(limits, settings.ceilings);
  const logins = inputs.allow?.split(/[\s,[\]"']+/).filter(Boolean) ?? [];
  const allow = logins.length === 0 ? settings.allow : (allowLevel(logins.join(' ')) ?? logins.map(login));
  return { ...settings, limits, allow };
}

function describe(issues: z.core.$ZodIssue[]): string {
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  if (issue?.code !== 'unrecognized_keys') {
    return `${issue?.path.length ? quoted(issue.path.join('.')) : 'the file'}: ${issue?.message}`;
  }
  const [key = ''] = issue.keys;
  const guess = nearest(key, keysAt(fileSchema, issue.path)) ?? '';
  const dotted = (name: string): string => quoted([...issue.path, name].join('.'));
  return `there is no setting ${dotted(key)}; the nearest is ${dotted(guess)}`;
}

function keysAt(schema: unknown, path: PropertyKey[]): string[] {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodNullable) return keysAt(schema.unwrap(), path);
  if (schema instanceof z.ZodRecord) return keysAt(schema.valueType, path.slice(1));
  if (!(schema instanceof z.ZodObject)) return [];
  return path.length === 0 ? Object.keys(schema.shape) : keysAt(schema.shape[String(path[0])], path.slice(1));
}

function withDefaults(file: SettingsFile): Settings {
  const ceilings = { ...DEFAULT_CEILINGS, ...parseLimits(file.ceilings ?? {}, 'ceilings.') };
  // A ceiling set beneath a default lowers that default.
  const limits = { ...combineLimits(DEFAULT_LIMITS, ceilings, Math.min), ...parseLimits(file.limits ?? {}, 'limits.') };
  checkCeilings(limits, ceilings);
  return {
    allow: parseAllow(file.allow),
    outsidersPerHour: file['outsiders-per-hour'] ?? DEFAULT_SETTINGS.outsidersPerHour,
    limits,
    ceilings,
    maxVariants: file.ceilings?.variants ?? DEFAULT_SETTINGS.maxVariants,
    languages: Object.fromEntries(Object.entries(file.languages ?? {}).map(([name, row]) => [name.toLowerCase(), row])),
    project: file.project === undefined ? undefined : parseProject(file.project ?? {}, ceilings),
    testInclude: file.test?.include ?? [],
    network: file.network ?? [],
    credentials: Object.fromEntries(
      Object.entries(file.credentials ?? {}).map(([name, row]) => [name, parseCredential(row)]),
    ),
  };
}

function allowLevel(text: string): Settings['allow'] | undefined {
  return (['write', 'triage', 'anyone'] as const).find((level) => level === text.toLowerCase());
}

function login(text: string): string {
  return text.replace(/^@/, '').toLowerCase();
}

function parseAllow(allow: SettingsFile['allow']): Settings['allow'] {
  if (allow === undefined) return DEFAULT_SETTINGS.allow;
  const parsed = Array.isArray(allow) ? allow.map(login) : allowLevel(allow);
  if (parsed) return parsed;
  throw new Error('`allow` must be `write`, `triage`, `anyone` or a list of logins in square brackets');
}

function parseProject(project: NonNullable<SettingsFile['project']>, ceilings: Limits): Settings['project'] {
  const bisectBudgetMs = DURATION.parse(project['bisect-budget'] ?? BISECT_BUDGET);
  if (!bisectBudgetMs) throw new Error(`\`project.bisect-budget\` must be ${DURATION.expected}`);
  return {
    path: project.path ?? '.',
    setup: project.setup?.trim().toLowerCase() === 'auto' ? 'auto' : project.setup,
    network: project.network ?? [],
    limits: { ...setupLimits(ceilings), ...parseLimits(project.limits ?? {}, 'project.limits.') },
    bisectBudgetMs,
  };
}

function parseCredential(row: NonNullable<SettingsFile['credentials']>[string]): Credential {
  return {
    url: row.url,
    secret: row.secret,
    urlEnv: row['url-env'],
    keyEnv: row['key-env'],
    maxRequests: row['max-requests'],
    maxUsd: row['max-usd'],
  };
}
