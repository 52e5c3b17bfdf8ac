import type { Flag } from '../settings/flags';
import { COMMENT_FLAGS } from '../settings/options';

export const HELP: Flag = { name: 'help', meaning: 'show this table' };
export const YES: Flag = {
  name: 'yes',
  meaning: 'answer yes to every question, as a script must',
};
export const CONFIG: Flag = {
  name: 'config',
  value: 'FILE',
  meaning: 'the settings, in place of `.github/echo-sandbox.yml`',
};
export const OUT: Flag = {
  name: 'out',
  value: 'DIR',
  meaning: 'write `receipt.json`, the whole outputs and the produced files',
};
export const DRY_RUN: Flag = { name: 'dry-run', meaning: 'show what would run' };
export const JSON_RECEIPT: Flag = {
  name: 'json',
  meaning: 'print only the receipt; with `--dry-run`, `{"request": …}`',
};

export const RUN_FLAGS: readonly Flag[] = [
  ...COMMENT_FLAGS,
  JSON_RECEIPT,
  OUT,
  { name: 'no-witness', meaning: 'run only once' },
  CONFIG,
  YES,
];
