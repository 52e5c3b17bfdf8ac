import { existsSync } from 'node:fs';
import { textOf } from '../languages/find/files';
import { NoticeError, quoted } from '../receipt/error';
import { timeZoneNamed } from '../settings/time-zone';

/** Every sandbox has the host's /usr. */
const ZONES = '/usr/share/zoneinfo';

/** The value for `TZ`. The C library takes a zone that it has no file for as UTC, without a word. */
export function installedZone(name: string): string {
  const zone = timeZoneNamed(name);
  if (!zone) {
    throw new NoticeError('bad-option', `${quoted(name)} is not a time zone. Give a name such as \`Europe/Paris\`.`);
  }
  if (existsSync(`${ZONES}/${zone}`)) return zone;
  // Node calls some zones by a former name, such as Asia/Calcutta, which Ubuntu does not install.
  const current = textOf(`${ZONES}/zone.tab`)?.match(/(?<=^\w\w\t\S+\t)\S+/gm);
  const renamed = current?.find((other) => timeZoneNamed(other) === zone);
  if (renamed) return renamed;
  throw new NoticeError(
    'missing-toolchain',
    `This machine has no data for the time zone ${quoted(zone)}. Install or update the \`tzdata\` package.`,
  );
}
