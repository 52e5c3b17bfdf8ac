import { expect, it } from 'vitest';
import { timeZoneStated, versionNamed } from '../../src/read/form';

it.each([
  [' - Time zone: Europe/Paris', 'Europe/Paris'],
  ['### Timezone\r\n\r\namerica/chicago', 'America/Chicago'],
  ['**Time zone:** Lisbon', 'Europe/Lisbon'],
  ['- Time zone: GMT+08:00', 'Etc/GMT-8'],
  ['- Time zone: [UTC-3]', 'Etc/GMT+3'],
  ['- Time zone: GMT-07:00 (Pacific Daylight Time)', 'America/Los_Angeles'],
  ['- Time zone: CET (Europe/Oslo)', 'Europe/Oslo'],
  ['- Time zone: [e.g. GMT-07:00]', undefined],
  ['- Time zone: CST', undefined],
  ['- Time zone: UTC', undefined],
  ['- Time zone: GMT+1 and GMT+2', undefined],
  ['- Time zone: Europe/Paris\n- Time zone: Asia/Tokyo', undefined],
  ['- Time zone: Europe/Atlantis', undefined],
  ['<!--\nTime zone: Europe/Paris\n-->', undefined],
  ['Time zone support is wrong for Europe/Paris.', undefined],
  ['tz = "Europe/Paris"', undefined],
])('the time zone in %j is %s', (text, zone) => expect(timeZoneStated(text)).toBe(zone));

it.each([
  ['I use tally 1.6.1 with Python 3.8.5.', '1.6.1'],
  ['- Tally.js Version: `v2.0.0-rc.1`', '2.0.0-rc.1'],
  ['python==3.9.1\ntally==5.4', '5.4'],
  ['### Version\n\n3.1.0', '3.1.0'],
  ['It works in tally 1.2.0, but tally 1.3.0 fails.', '1.3.0'],
  ['- Tally version [e.g. v1.0.0]', undefined],
  ['Python version: 3.9.1', undefined],
  ['tally-extras 2.0.0', undefined],
])('the version in %j is %s', (text, version) => expect(versionNamed(text, 'acme/tally')).toBe(version));
