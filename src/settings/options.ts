import { NoticeError, quoted } from '../receipt/error';
import type { Limits } from '../receipt/schema/request';
import { type Flag, lastValue, listValue, type ParsedWords } from './flags';
import { LIMITS, parseLimits } from './limits';
import { timeZoneNamed } from './time-zone';

export const LIMIT_FLAGS: readonly Flag[] = LIMITS.map(({ name, usual, meaning }) => ({ name, value: usual, meaning }));

export const BRIDGE_FLAGS: readonly Flag[] = [
  { name: 'net', meaning: 'open the hosts that the settings list under `network`' },
  { name: 'use', value: 'NAME', meaning: 'call an API with a credential that the code never sees' },
];

/** The options of a `/run` comment, which `run` takes too. */
export const COMMENT_FLAGS: readonly Flag[] = [
  ...LIMIT_FLAGS,
  { name: 'lang', value: 'python@3.12,3.14', meaning: 'say the language; with versions, run them side by side' },
  { name: 'block', value: '2,3', meaning: 'run just these blocks, counted from 1' },
  { name: 'tz', value: 'Europe/Paris', meaning: "the run's time zone" },
  { name: 'no-repair', meaning: 'run the code exactly as written' },
  { name: 'ref', value: 'v1.2,main', meaning: "run against these of the project's commits" },
  {
    name: 'bisect',
    value: 'GOOD..BAD',
    meaning: 'find the commit that broke or fixed it; `--bisect auto` finds the range too',
  },
  { name: 'watch', meaning: 'recheck this issue as the default branch moves' },
  { name: 'with', value: 'numpy==2.1', meaning: 'install Python or npm packages for this run' },
  ...BRIDGE_FLAGS,
  { name: 'continue', meaning: "start from the workspace that this thread's last run left" },
  { name: 'dry-run', meaning: 'show what would run' },
  { name: 'help', meaning: 'show this table' },
];

/** Only what was given is present, so one set of options can be laid over another. */
export interface Options {
  limits: Partial<Limits>;
  language?: string;
  versions?: string[];
  blocks?: number[];
  timeZone?: string;
  noRepair?: true;
  refs?: string[];
  bisect?: { good: string; bad: string } | 'auto';
  packages?: string[];
  credentials?: string[];
  watch?: true;
  net?: true;
  continue?: true;
  dryRun?: true;
  help?: true;
}

export function limitOptions(parsed: ParsedWords): Partial<Limits> {
  return parseLimits(Object.fromEntries(LIMITS.map(({ name }) => [name, lastValue(parsed, name)])));
}

export function toOptions(parsed: ParsedWords): Options {
  const list = (name: string): string[] | undefined => (parsed.flags.has(name) ? nonEmpty(parsed, name) : undefined);
  const on = (name: string): true | undefined => parsed.flags.has(name) || undefined;
  const [lang, range, zone] = ['lang', 'bisect', 'tz'].map((name) => lastValue(parsed, name));
  const options: Options = {
    limits: limitOptions(parsed),
    ...(lang === undefined ? {} : parseLanguage(lang)),
    blocks: list('block')?.map(parseBlockNumber),
    timeZone: zone === undefined ? undefined : parseTimeZone(zone),
    noRepair: on('no-repair'),
    refs: list('ref'),
    bisect: range === undefined ? undefined : parseRange(range),
    packages: parsed.flags.get('with')?.flatMap(splitPackages),
    credentials: list('use'),
    watch: on('watch'),
    net: on('net'),
    continue: on('continue'),
    dryRun: on('dry-run'),
    help: on('help'),
  };
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined)) as unknown as Options;
}

function nonEmpty(parsed: ParsedWords, name: string): string[] {
  const values = [...new Set(listValue(parsed, name))];
  if (values.length === 0) throw new NoticeError('bad-option', `\`--${name}\` needs a value, not only commas.`);
  return values;
}

/** `python`, or `python@3.12,3.14`. */
export function parseLanguage(text: string): Pick<Options, 'language' | 'versions'> {
  const [, language, versions] = /^([^@,\s]+)(?:@(v?\d[\w.]*(?:,v?\d[\w.]*)*))?$/.exec(text.toLowerCase()) ?? [];
  if (!language) {
    throw new NoticeError('bad-option', `${quoted(text)} is not a language. Write \`python\` or \`python@3.12,3.14\`.`);
  }
  if (!versions) return { language };
  return { language, versions: [...new Set(versions.split(',').map((version) => version.replace(/^v/, '')))] };
}

function parseTimeZone(text: string): string {
  const zone = timeZoneNamed(text);
  if (zone) return zone;
  throw new NoticeError('bad-option', `${quoted(text)} is not a time zone. Name one, as in \`--tz Europe/Paris\`.`);
}

function parseBlockNumber(text: string): number {
  if (/^0*[1-9]\d{0,5}$/.test(text)) return Number(text);
  throw new NoticeError('bad-option', `\`--block\` cannot be ${quoted(text)}. Count from 1, as in \`--block 2,3\`.`);
}

function parseRange(text: string): Options['bisect'] {
  if (text.toLowerCase() === 'auto') return 'auto';
  const [good, bad, ...more] = text.split(/\.{2,3}|…/);
  if (good && bad && more.length === 0) return { good, bad };
  throw new NoticeError(
    'bad-option',
    `\`--bisect\` cannot be ${quoted(text)}. Give \`auto\`, or two refs, as in \`--bisect v1.2..main\`.`,
  );
}

/** A comma parts two packages, but not the two bounds of `numpy>=2,<3` or the extras of `a[b,c]`. */
function splitPackages(text: string): string[] {
  return text.match(/(?:\[[^[\]]*\]|,(?=[<>=!~])|[^,])+/g)?.map((spec) => spec.trim()) ?? [text];
}
