import { asset, LIB } from './asset';
import { operand, preludeFile, rewritten, UNBUFFERED, withPrelude } from './plans';
import type { Environment, Job, Plan, Situation } from './types';

/** PHP takes random bytes only from a real device, so a seeded generator stands in for the functions that need one. */
const PHP_SEED = `<?php mt_srand(1);
if (!function_exists('random_int')) {
  function random_int($min, $max) { return mt_rand($min, $max); }
  function random_bytes($size) { return implode(array_map(fn () => chr(mt_rand(0, 255)), range(1, $size))); }
} ?>`;

const PHP_ERRORS = ['-ddisplay_errors=stderr', '-dlog_errors=0', '-derror_reporting=-1', '-dzend.assertions=1'];

/** Pragmas reach only their own file, so the prelude has to be in it. */
export function planPerl(job: Job): Plan {
  return { run: [job.program, operand(job.step.file)], files: withPrelude(job, '#line 1\n') };
}

export function perlEnvironment(): Environment {
  return { env: { PERL5OPT: `-I${LIB} -mUnbuffered` }, assets: [asset('Unbuffered.pm', '$| = 1;\n')] };
}

/** Which errors are shown, and where, depends on the machine's php.ini unless it is said here. */
export function planPhp(job: Job): Plan {
  const prelude = (job.seeded ? PHP_SEED : '') + (job.prelude ? withOpeningTag(job.prelude) : '');
  const seeding = job.seeded ? ['-ddisable_functions=random_int,random_bytes'] : [];
  const { assets, args } = preludeFile({ prelude }, 'prelude.php', (path) => [`-dauto_prepend_file=${path}`]);
  return {
    run: [job.program, ...PHP_ERRORS, ...seeding, ...args, operand(job.step.file)],
    files: rewritten(job, withOpeningTag(job.code)),
    assets,
  };
}

/** PHP ignores `TZ`. The empty first entry stands for the machine's own folder, which loads its extensions. */
export function phpEnvironment({ timeZone = 'UTC' }: Situation): Environment {
  return {
    env: { PHP_INI_SCAN_DIR: `:${LIB}/php`, XDEBUG_MODE: 'off' },
    assets: [asset('php/sandbox.ini', `date.timezone="${timeZone}"\n`)],
    needsEntropy: true,
  };
}

/** Without one, PHP prints the code and runs none of it. */
function withOpeningTag(code: string): string {
  return /<\?(php|=)/i.test(code) ? code : `<?php ${code}`;
}

/** SQL steps share one database, so that a block can query the tables of the one before. The prelude runs once. */
export function planSql(job: Job): Plan {
  const { assets, args } = preludeFile(job.isFirst ? job : {}, 'prelude.sql', (path) => [`.read ${path}`]);
  const read = `.read ${JSON.stringify(`./${job.step.file}`)}`;
  return { run: [...UNBUFFERED, job.program, '-batch', '/tmp/.main.db', ...args, read], assets };
}
