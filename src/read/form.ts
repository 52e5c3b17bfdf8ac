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
  [/\bIndia\b|\+ ?0?5:?30\b/i, 'Asia/Kolkata'],
  [/\bJST\b|\bJapan\b/i, 'Asia/Tokyo'],
];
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
  const [, sign, hours = '0', minutes = '00'] = offsets[0] ?? [];
  // The database writes the sign of a fixed offset backwards.
  if (sign)
    return Number(hours) > 0 && minutes === '00'
      ? timeZoneNamed(`Etc/GMT${sign === '+' ? '-' : '+'}${Number(hours)}`)
      : undefined;
  const city = `/${value.replace(/^\W+|\W+$/g, '').replaceAll(' ', '_')}`.toLowerCase();
  return onlyOne(Intl.supportedValuesOf('timeZone').filter((zone) => zone.toLowerCase().endsWith(city)));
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
