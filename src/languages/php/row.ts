import { asset, LIB } from '../asset';
import { operand, preludeFile, rewritten } from '../plans';
import type { Environment, StepInput, Language, Plan, EnvironmentInput } from '../types';

/** PHP takes random bytes only from a real device, so a seeded generator stands in for the functions that need one. */
const PHP_SEED = `<?php mt_srand(1);
if (!function_exists('random_int')) {
  function random_int($min, $max) { return mt_rand($min, $max); }
  function random_bytes($size) { return implode(array_map(fn () => chr(mt_rand(0, 255)), range(1, $size))); }
} ?>`;

const PHP_ERRORS = ['-ddisplay_errors=stderr', '-dlog_errors=0', '-derror_reporting=-1', '-dzend.assertions=1'];

/** What differs from one machine's php.ini to another's and shows in output, as a hosted runner has it. */
const SETTINGS = `precision=14
serialize_precision=-1
short_open_tag=Off
variables_order=GPCS
zend.exception_ignore_args=On
memory_limit=-1
opcache.enable_cli=Off
`;

export const php: Language = {
  name: 'php',
  title: 'PHP',
  fences: ['php'],
  extensions: ['.php'],
  fileFor: () => 'main.php',
  hello: '<?php echo "ok\\n";',
  tool: {
    commands: ['php'],
    brings: ['composer'],
    version: { args: ['-n', '--version'] },
    where: ['-r', 'echo PHP_BINARY;'],
    homes: ['~/.phpenv/versions/*', '~/.asdf/installs/php/*'],
    setup: 'uses: shivammathur/setup-php',
  },
  plan: planPhp,
  environment: phpEnvironment,
};

/** Which errors are shown, and where, depends on the machine's php.ini unless it is said here. */
function planPhp(input: StepInput): Plan {
  const prelude = (input.seeded ? PHP_SEED : '') + (input.prelude ? withOpeningTag(input.prelude) : '');
  const seeding = input.seeded ? ['-ddisable_functions=random_int,random_bytes'] : [];
  const { assets, args } = preludeFile({ prelude }, 'prelude.php', (path) => [`-dauto_prepend_file=${path}`]);
  return {
    run: [input.program, ...PHP_ERRORS, ...seeding, ...args, operand(input.step.file)],
    files: rewritten(input, withOpeningTag(input.code)),
    assets,
  };
}

/** PHP ignores `TZ`. The empty first entry stands for the machine's own folder, which loads its extensions. */
function phpEnvironment({ timeZone = 'UTC' }: EnvironmentInput): Environment {
  return {
    // Xdebug changes what var_dump prints, and ends a deep recursion.
    env: { PHP_INI_SCAN_DIR: `:${LIB}/php`, XDEBUG_MODE: 'off' },
    assets: [asset('php/sandbox.ini', `${SETTINGS}date.timezone="${timeZone}"\n`)],
    needsEntropy: true,
  };
}

/** Without one, PHP prints the code and runs none of it. */
function withOpeningTag(code: string): string {
  return /<\?(php|=)/i.test(code) ? code : `<?php ${code}`;
}
