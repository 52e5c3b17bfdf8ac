import { NoticeError, quoted } from '../../receipt/error';
import { listValue, type ParsedWords } from '../../settings/flags';
import { consentFrom } from '../consent';
import { warn } from '../print';

const LOOKS_SECRET =
  /TOKEN|SECRET|PASSW|PASSPHRASE|CREDENTIAL|PRIVATE|COOKIE|KEYS?($|_)|(^|_)(AUTH|PASS|PWD|PAT|DSN|JWT)($|_)/i;
const USE_CREDENTIALS =
  'To call an API without showing its key, add it under `credentials` in the settings and pass `--use NAME`.';

/** The variables that `--env` and ECHO_SANDBOX_EXTRA_ENV name, with their values here. */
export async function passedEnvironment(parsed: ParsedWords): Promise<Record<string, string>> {
  const typed = listValue(parsed, 'env');
  const standing = (process.env.ECHO_SANDBOX_EXTRA_ENV ?? '').split(/[\s,]+/).filter(Boolean);
  const names = [...new Set([...standing, ...typed])];
  const malformed = names.find((name) => !/^[A-Za-z_]\w*$/.test(name));
  if (malformed !== undefined) {
    throw new NoticeError(
      'bad-option',
      `${quoted(malformed.replace(/=.*/s, '=…'))} is not a variable's name. Set the value outside and name it, as in ` +
        '`DEBUG=1 echo-sandbox exec --env DEBUG …`.',
    );
  }

  const secrets = names.filter((name) => name !== 'PWD' && LOOKS_SECRET.test(name)).map(quoted);
  if (secrets.length > 0) {
    const looks = secrets.length === 1 ? 'looks like a secret' : 'look like secrets';
    const concern = `${secrets.join(', ')} ${looks}, which the command could read and print. ${USE_CREDENTIALS}`;
    await consentFrom(parsed)(`${concern} Pass it in anyway?`);
    if (parsed.flags.has('yes')) warn(concern);
  }

  const passed: Record<string, string> = {};
  for (const name of names) {
    const value: unknown = process.env[name];
    if (typeof value === 'string') passed[name] = value;
    else if (typed.includes(name)) warn(`${quoted(name)} is not set here, so it is not set inside.`);
  }
  return passed;
}
