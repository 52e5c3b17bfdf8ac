// A date in a report depends on when and where the reporter ran the code, unless the code and the request settle both.
import type { Request } from '../../receipt/schema/request';

/** How far the dates of a run can be compared with those of its report. */
export interface Timing {
  readsClock: boolean;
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
/** A moment with its zone: as ISO 8601 writes it, and as a browser prints a `Date`. */
const MOMENT = /^(?:\d{4}-\d\d-\d\dT[\d:.]{5,12}Z|\w{3} \w{3} \d\d \d{4} [\d:]{8} GMT[+-]\d{4}(?: \(.*\))?)$/;
const NO_DATE = /^['"]?invalid date['"]?$/i;

/** A library for dates gives the present moment when it is called with nothing. */
export function timingOf({ files, timeZone }: Request, projectNames: string[]): Timing {
  const code = files.map(({ text }) => text).join('\n');
  const isCalledBare = projectNames.some((name) => code.includes(`${name}()`)) && ABOUT_TIME.test(code);
  const readsClock = isCalledBare || ASKS_THE_TIME.test(code);
  return { readsClock, slackMs: readsClock || !YEAR.test(code) ? Infinity : timeZone ? SAME_ZONE_MS : ANY_ZONE_MS };
}

/** Whether two lines hold dates that no time zone could make one. */
export function areOtherDates(claimed: string, found: string, { slackMs }: Timing): boolean {
  const [theirs = NaN, ours = NaN] = [claimed, found].map((text) => {
    const [, day, time = '00:00'] = ISO_DATE.exec(text) ?? [];
    return day && !text.includes('\n') ? Date.parse(`${day}T${time}Z`) : NaN;
  });
  return Math.abs(theirs - ours) > slackMs;
}

/** Whether both are one moment in two notations, or both are no date. */
export function isSameDate(claimed: string, found: string): boolean {
  if (NO_DATE.test(claimed) && NO_DATE.test(found)) return true;
  const seconds = (text: string): number => (MOMENT.test(text) ? Math.floor(Date.parse(text) / 1000) : NaN);
  return claimed.includes('GMT') !== found.includes('GMT') && seconds(claimed) === seconds(found);
}
