// What the fields of a report's form say about the reporter's machine.
import { timeZoneNamed } from '../settings/time-zone';
import { splitComments } from './markdown/inline';

const ZONE_FIELD =
  /^[\s*#>_-]{0,8}(?:\w+ )?(?:time ?zone|tz)[*_ ]{0,4}(?::[*_ ]{0,4}\s{0,4}|\r?\n\s{0,4}| (?=\[|\w+\/|gmt|utc))(\S.{0,200})/gim;
const REGION = /\b(?:Africa|America|Antarctica|Asia|Atlantic|Australia|Europe|Indian|Pacific|US)(?:\/[\w-]+){1,2}/gi;
const OFFSET = /\b(?:GMT|UTC) ?([+-]) ?(\d\d?)(?::?(\d\d))?\b/gi;
/** Names that mean one set of rules. CST, IST and BST each mean several. */
const NAMED: [RegExp, string][] = [
  [/\bP[SD]T\b|\bPacific (?:\w+ )?Time\b/i, 'America/Los_Angeles'],
  [/\bEDT\b|\bEST\b|(?<!Australian )\bEastern (?:Standard |Daylight )?Time\b/, 'America/New_York'],
  [/\bCES?T\b|\bME[S]?Z\b|\bCentral European\b/i, 'Europe/Berlin'],
  [/\bBritish Summer\b/i, 'Europe/London'],
  [/\bCDT\b|(?<!Australian )\bCentral (?:Standard |Daylight )?Time\b/, 'America/Chicago'],
  [/\bMDT\b|\bMountain Daylight\b/, 'America/Denver'],
  [/\bIndia\b/i, 'Asia/Kolkata'],
  [/\bChina\b|\bBeijing\b/i, 'Asia/Shanghai'],
  [/\bJST\b|\bJapan\b/i, 'Asia/Tokyo'],
];
/** By their offsets in hours. Where there are two, it is the place whose rules most people with them share. */
const PLACES: Record<string, string> = {
  '-8,-7': 'America/Los_Angeles',
  '-7,-6': 'America/Denver',
  '-6,-5': 'America/Chicago',
  '-5,-4': 'America/New_York',
  '0,1': 'Europe/London',
  '1,2': 'Europe/Berlin',
  '2,3': 'Europe/Athens',
  '5.5': 'Asia/Kolkata',
  '10,11': 'Australia/Sydney',
  '12,13': 'Pacific/Auckland',
};
const VERSION = /\bv?(\d{1,4}\.\d{1,4}(?:\.\d{1,4})?(?:[-.]?(?:a|b|rc|alpha|beta|dev)\.?\d{0,4})?)(?!\.?\w)/;
const FIELD_CHARS = 200;

/** The time zone that the text states in a field. Undefined when it states none, several, UTC or a template's example. */
export function timeZoneStated(text: string): string | undefined {
  if (!/time ?zone|tz/i.test(text)) return undefined;
  const fields = [...splitComments(text).visible.matchAll(ZONE_FIELD)].slice(0, 10);
  return onlyOne(fields.flatMap(([, value = '']) => (/\be\.?g\b/i.test(value) ? [] : (zoneIn(value) ?? []))));
}

function zoneIn(value: string): string | undefined {
  const regions = value.match(REGION);
  if (regions) return onlyOne(regions.map(timeZoneNamed));
  const offsets = [...value.matchAll(OFFSET)];
  const named = NAMED.filter(([pattern]) => pattern.test(value));
  if (offsets.length > 1 || named.length > 1) return undefined;
  if (named[0]) return timeZoneNamed(named[0][1]);
  const [, sign, hours, minutes = 0] = offsets[0] ?? [];
  if (sign) return zoneWithOffsets([Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes))]);
  const city = `/${value.replace(/^\W+|\W+$/g, '').replaceAll(' ', '_')}`.toLowerCase();
  return onlyOne(Intl.supportedValuesOf('timeZone').filter((zone) => zone.toLowerCase().endsWith(city)));
}

/** The zone for one offset in minutes, or for the two of winter and summer. Undefined for UTC, and where none is known. */
export function zoneWithOffsets(minutes: number[]): string | undefined {
  const [hours = 0, ...later] = [...new Set(minutes)].sort((a, b) => a - b).map((offset) => offset / 60);
  const place = PLACES[[hours, ...later].join()];
  // The database writes the sign of a fixed offset backwards.
  const fixed = hours !== 0 && later.length === 0 && `Etc/GMT${hours > 0 ? '-' : '+'}${Math.abs(hours)}`;
  const name = place ?? fixed;
  return name ? timeZoneNamed(name) : undefined;
}

function onlyOne(values: (string | undefined)[]): string | undefined {
  return new Set(values).size === 1 ? values[0] : undefined;
}

/**
 * The version of the project that a report is about: the first after the project's name, as in "tally 1.2.0", or else
 * the one in a field that is called "Version". Versions that it says are fine are passed over.
 */
export function versionNamed(text: string, project: string): string | undefined {
  const letters = project.slice(project.indexOf('/') + 1).replace(/[^a-z\d]/gi, '');
  const name = [...letters].join('[-_.]?');
  const lines = splitComments(text)
    .visible.split(/\r\n?|\n/)
    .filter((line) => line.trim());
  const leads = [
    new RegExp(`\\b${name}(?:\\.js)?[\`*]{0,2}(?: version)?[\\s*:=@\`'"[-]{1,30}${VERSION.source}`, 'i'),
    new RegExp(
      `^[\\s*#_-]{0,8}(?:(?:which|what|affected|library|package) )?version[^\\d\\n]{0,40}\\n?[\\s\`]{0,4}${VERSION.source}`,
      'i',
    ),
  ];
  for (const lead of letters ? leads : leads.slice(1)) {
    for (const [index, line] of lines.entries()) {
      const field = /version\W*$/i.test(line.slice(-30)) ? `${line}\n${lines[index + 1] ?? ''}` : line;
      const clauses = field.slice(0, 10 * FIELD_CHARS).split(/[;,.] |\bbut\b/);
      const found = clauses.filter((clause) => !/\be\.g\b|(?<!not |n't )\b(?:work(?:s|ed)?|fine)\b/i.test(clause));
      const version = /\be\.g\./.test(field) ? undefined : found.map((clause) => lead.exec(clause)?.[1]).find(Boolean);
      if (version) return version;
    }
  }
  return undefined;
}
