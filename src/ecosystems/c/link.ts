import { posix } from 'node:path';
import { split } from 'shlex';
import { orNothing } from '../../receipt/error';
import type { Linked } from '../types';
import { type Failed, isFailed, type SetupWorkspace } from '../workspace';
import { INCLUDE_FOLDERS, SOURCE_FOLDERS } from './detect';
import { BUILD } from './setup';
import snippetTargets from './snippet.cmake';

const TARGETS = '/sandbox/lib/project-snippet.cmake';
/** Prints CMake's compiler flags and link command for each language, with a NUL after each. */
const DESCRIBE = `[ -f ${BUILD}/CMakeCache.txt ] || exit 0
cmake -Wno-dev -DCMAKE_PROJECT_INCLUDE=${TARGETS} ${BUILD} >&2 && cd ${BUILD}/CMakeFiles &&
for file in snippet_C.dir/flags.make snippet_C.dir/link.txt snippet_CXX.dir/flags.make snippet_CXX.dir/link.txt; do
  cat $file 2>/dev/null; printf '\\0'
done`;
/** The project's warnings are left out, since they may be errors. */
const COMPILE_FLAG = /^-(I|D|U|std=|isystem|pthread$|fopenmp)/;

export async function link(site: SetupWorkspace): Promise<Linked | Failed> {
  const { root, paths } = site.tree;
  const described = await site.once({
    command: ['sh', '-c', DESCRIBE],
    assets: [{ path: TARGETS, text: snippetTargets }],
  });
  if (isFailed(described)) return described;
  const [cFlags = '', cLink = '', cppFlags = '', cppLink = ''] = described.stdout.split('\0');
  const [forC, forCpp] = [compileFlags(cFlags), compileFlags(cppFlags)];
  const libraries = librariesIn(cppLink || cLink);
  const includes = [...forCpp, ...forC].flatMap((flag) => /^-(?:I|isystem)(.+)/.exec(flag)?.[1] ?? []);
  // The project's other folders may hold a `time.h` or a `version`, so they are searched only if there is no other.
  const present = INCLUDE_FOLDERS.filter((folder) => paths.some((path) => path.startsWith(`${folder}/`)));
  const usual = (present.length + includes.length > 0 ? present : SOURCE_FOLDERS).map((folder) =>
    posix.join(root, folder),
  );
  const flagsOf = (own: string[], other: string[]): string[] => [
    ...(own.length > 0 ? own : other.filter((flag) => !flag.startsWith('-std='))),
    ...usual.map((folder) => `-I${folder}`),
    ...libraries,
  ];
  const folders = [
    ...new Set(libraries.filter((word) => word.startsWith('/')).map((path) => posix.dirname(path))),
  ].join(':');
  return {
    names: [],
    versions: [],
    path: [`${BUILD}/bin`, BUILD],
    // For a compiler that a shell starts.
    env: {
      CPATH: [...new Set([...includes, ...usual])].join(':'),
      ...(folders && { LIBRARY_PATH: folders, LD_LIBRARY_PATH: folders }),
    },
    builds: {
      c: { files: [], flags: [...flagsOf(forC, forCpp), ...(cppLink ? ['-lstdc++'] : [])] },
      cpp: { files: [], flags: flagsOf(forCpp, forC) },
    },
  };
}

function compileFlags(makefile: string): string[] {
  const values = makefile.match(/(?<=^C(?:XX)?_(?:DEFINES|INCLUDES|FLAGS) = ).*/gm) ?? [];
  // These would change what a snippet does: strict C leaves POSIX's functions undeclared, and in C89 `main` ends at random.
  const text = values
    .join(' ')
    .replace(/-std=(c|gnu)(89|90)\b/g, '')
    .replace(/-std=c(?=\d)/g, '-std=gnu');
  return wordsOf(text.replaceAll('-isystem ', '-isystem')).filter((flag) => COMPILE_FLAG.test(flag));
}

/** What follows the program's name in the command that links it. Paths there are relative to the build folder. */
function librariesIn(command: string): string[] {
  const words = wordsOf(command);
  const rest = words.includes('-o') ? words.slice(words.indexOf('-o') + 2) : [];
  return rest.map((word) => (word.startsWith('-') ? word : posix.resolve(BUILD, word)));
}

function wordsOf(text: string): string[] {
  return orNothing(() => split(text)) ?? [];
}
