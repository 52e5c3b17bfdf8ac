import type { Resolved } from '../../resolve/types';
import { zoneWithOffsets } from '../../read/form';
import { withRepairs } from './snippet';

/** After a time of day, as ISO 8601 and a browser write it. */
const OFFSET = /(?<=\d:\d\d(?:\.\d{1,9})?(?: GMT)?)([+-])(\d\d):?(\d\d)\b/g;
/** Such code chooses the offset that it shows. */
const SETS_A_ZONE = /["'`][A-Z][a-z]+\/[A-Z]|offset|zone|\btz\b/i;
const MAX_OFFSETS = 100;

/** The dates that a reporter saw give away their time zone, where the code does not put one there itself. */
export function takeTimeZone(resolved: Resolved): Resolved {
  const { request, reading } = resolved;
  const seen = reading.claims.filter(({ stance, kind }) => stance === 'actual' && kind !== 'error');
  const found = seen.flatMap(({ text }) => [...text.matchAll(OFFSET)]).slice(0, MAX_OFFSETS);
  const code = request.files.map(({ text }) => text.replace(/(?:\/\/|#).*/g, '')).join('\n');
  if (request.timeZone !== undefined || found.length === 0 || SETS_A_ZONE.test(code)) return resolved;
  const minutes = found.map(([, sign, hours, rest]) => Number(`${sign}1`) * (Number(hours) * 60 + Number(rest)));
  const isFromCode = found.some(([offset]) => code.includes(offset));
  const timeZone = isFromCode ? undefined : zoneWithOffsets(minutes);
  const language = request.steps[0]?.language ?? '';
  return timeZone ? withRepairs(resolved, [{ kind: 'time-zone', language, name: timeZone }], { timeZone }) : resolved;
}
