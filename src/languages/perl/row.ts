import { asset, LIB } from '../asset';
import { apt } from '../find/installs';
import { operand, withPrelude } from '../plans';
import type { Environment, StepInput, Language, Plan } from '../types';

export const perl: Language = {
  name: 'perl',
  title: 'Perl',
  fences: ['perl', 'pl', 'cperl'],
  extensions: ['.pl', '.pm'],
  fileFor: () => 'main.pl',
  hello: 'print "ok\\n"',
  tool: {
    commands: ['perl'],
    brings: ['prove'],
    version: { args: ['-v'] },
    where: ['-e', 'print $^X'],
    homes: ['$RUNNER_TOOL_CACHE/perl/*/*', '~/.plenv/versions/*', '~/perl5/perlbrew/perls/*'],
    setup: apt('perl'),
  },
  plan: planPerl,
  environment: perlEnvironment,
};

/** Pragmas reach only their own file, so the prelude has to be in it. */
function planPerl(input: StepInput): Plan {
  return { run: [input.program, operand(input.step.file)], files: withPrelude(input, '#line 1\n') };
}

function perlEnvironment(): Environment {
  return { env: { PERL5OPT: `-I${LIB} -mUnbuffered` }, assets: [asset('Unbuffered.pm', '$| = 1;\n')] };
}
