import { orNothing } from '../receipt/error';

/** The zone's name as the time zone database spells it. An offset is no name, since `TZ` reads its sign backwards. */
export function timeZoneNamed(name: string): string | undefined {
  const zone = orNothing(() => new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone);
  return zone && /^[A-Z]/.test(zone) ? zone : undefined;
}
