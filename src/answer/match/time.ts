// A date in a report depends on when and where the reporter ran the code, unless the code and the request settle both.
import { orNothing } from '../../receipt/error';
import type { Request } from '../../receipt/schema/request';

/** How far the dates of a run can be compared with those of its report. */
export interface Timing {
  readsClock: boolean;
  timeZone: string;
  /** The most that the reporter's time zone could move a date. Infinite where the code does not give its own dates. */
  slackMs: number;
}

const HOUR_MS = 3_600_000;
/** The distance between the first zone and the last, and the step of daylight saving time. */
const [ANY_ZONE_MS, SAME_ZONE_MS] = [26 * HOUR_MS, HOUR_MS];
const ASKS_THE_TIME = /(?:\b|utc|[a-z](?=Now))(?:[nN]ow|[tT]oday)\(|\bnew Date(?!\([^)])|\btime\((?:NULL|nullptr|0)?\)/;
const ABOUT_TIME = /date|time|day|week|month|year|hour|\bYYYY\b/i;
const YEAR = /\b(?:19|20)\d\d\b/;
const ISO_DATE = /\b(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d))?/;
/** With its offset, as ISO 8601 writes it and as a browser prints a `Date`. */
const MOMENT =
  /^(?:\d{4}-\d\d-\d\dT[\d:.]{5,12}(?:Z|[+-]\d\d:\d\d)|\w{3} \w{3} \d\d \d{4} [\d:]{8} GMT[+-]\d{4}(?: \(.*\))?)$/;
const LOCAL_DATE = /^\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d)?)?$/;
const NO_DATE = /^invalid date$/i;
/** By itself, or as one of the first fields of an object of some class. */
const NODES_DATE = /^(?:[\w$]+ \{[^{]{0,200}?: )?(Invalid Date|\d{4}-[\d:.T-]{18}Z)(?:$|,\s|\s\})/;

/** A library for dates gives the present moment when it is called with nothing. */
export function timingOf({ files, timeZone }: Request, projectNames: string[]): Timing {
  const code = files.map(({ text }) => text).join('\n');
  const isCalledBare = projectNames.some((name) => code.includes(`${name}()`)) && ABOUT_TIME.test(code);
  const readsClock = isCalledBare || ASKS_THE_TIME.test(code);
  const slackMs = readsClock || !YEAR.test(code) ? Infinity : timeZone ? SAME_ZONE_MS : ANY_ZONE_MS;
  return { readsClock, slackMs, timeZone: timeZone ?? 'UTC' };
}

/** Whether two lines hold dates that no time zone could make one. */
export function areOtherDates(claimed: string, found: string, { slackMs }: Timing): boolean {
  const [theirs = NaN, ours = NaN] = [claimed, found].map((text) => {
    const [, day, time = '00:00'] = ISO_DATE.exec(text) ?? [];
    return day && !text.includes('\n') ? Date.parse(`${day}T${time}Z`) : NaN;
  });
  return Math.abs(theirs - ours) > slackMs;
}

/**
 * Node prints a `Date` in UTC, and an object that wraps one with all its fields. A reporter writes down just the date, in
 * their own notation. This gives what was found in that notation, or as it is where it is no such thing.
 */
export function asDateWritten(claimed: string, found: string, { timeZone }: Timing): string {
  const [, date] = NODES_DATE.exec(found) ?? [];
  const written = claimed.replace(/^['"]|['"]$/g, '');
  if (NO_DATE.test(written) && (date === 'Invalid Date' || NO_DATE.test(found.replace(/['"]/g, '')))) return claimed;
  if (date === undefined || claimed === found) return found;
  if (MOMENT.test(written)) return Math.abs(Date.parse(written) - Date.parse(date)) < 1000 ? claimed : date;
  if (!LOCAL_DATE.test(written)) return found;
  // Swedish writes dates as ISO 8601 does.
  const local = orNothing(() => new Date(date).toLocaleString('sv', { timeZone })) ?? date;
  return local.startsWith('Invalid') ? local : local.slice(0, written.length).replace(' ', written.charAt(10));
}
