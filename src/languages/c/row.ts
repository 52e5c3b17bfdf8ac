import { apt } from '../find/installs';
import { preludeFile, UNBUFFERED, unitsOf } from '../plans';
import type { StepInput, Language, Plan } from '../types';

const CPP_EXTENSIONS = ['.cpp', '.cc', '.cxx', '.c++'];

export const c: Language = {
  name: 'c',
  title: 'C',
  fences: ['c'],
  extensions: ['.c', '.h'],
  fileFor: () => 'main.c',
  hello: '#include <stdio.h>\nint main(void) { puts("ok"); }',
  tool: {
    title: 'GCC',
    commands: ['gcc'],
    brings: ['cc'],
    version: { args: ['-dumpfullversion'] },
    setup: apt('gcc'),
  },
  plan: native(['.c'], []),
  takesImports: true,
  isCompiled: true,
  learner: async () => (await import('./learn/learner')).cLearner,
};

export const cpp: Language = {
  name: 'cpp',
  title: 'C++',
  fences: ['cpp', 'c++', 'cxx', 'cc'],
  extensions: [...CPP_EXTENSIONS, '.hpp'],
  fileFor: () => 'main.cpp',
  hello: '#include <cstdio>\nint main() { std::puts("ok"); }',
  tool: {
    title: 'G++',
    commands: ['g++'],
    brings: ['c++'],
    version: { args: ['-dumpfullversion'] },
    setup: apt('g++'),
  },
  plan: native(CPP_EXTENSIONS, ['-std=gnu++20']),
  takesImports: true,
  isCompiled: true,
  learner: async () => (await import('./learn/learner')).cLearner,
};

function native(extensions: string[], flags: string[]): (input: StepInput) => Plan {
  return (input) => {
    const prelude = [input.prelude, ...input.imports.map(ifPresent)].filter(Boolean).join('\n');
    const { assets, args } = preludeFile({ prelude }, 'prelude.h', (path) => ['-include', path]);
    const units = unitsOf(input, extensions, /\bmain\s*\(/);
    return {
      compile: [input.program, ...flags, ...args, '-I.', '-o', input.binary, ...units, '-pthread', '-lm'],
      run: [...UNBUFFERED, input.binary],
      assets,
    };
  };
}

function ifPresent(include: string): string {
  return include.replace(/^#\s*include\s*(<[^>\n]+>|"[^"\n]+").*/gm, '#if __has_include($1)\n$&\n#endif');
}
