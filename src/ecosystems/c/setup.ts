import type { Folder } from '../folder';
import { SETUP_HOME } from '../paths';
import type { Plan } from '../types';

export const BUILD = `${SETUP_HOME}/build`;

const MAX_OPTIONS = 40;
const MAX_FILES = 30;
/** What a user of the library does not need. Tests often download their framework. */
const NOT_NEEDED = /test|example|sample|demo|bench|fuzz|docs?(_|$)|documentation|werror|warnings_as_errors/i;
const NEGATED = /(^|_)(no|disable|skip|without)_/i;
/** `None` compiles quickest and keeps assertions. CMake 4 refuses a project that was written for one before 3.5. */
const SETTINGS = '-DCMAKE_BUILD_TYPE=None -DCMAKE_POLICY_VERSION_MINIMUM=3.5 -DBUILD_TESTING=OFF';

/** A library of headers with no CMakeLists.txt needs nothing. */
export async function plan(project: Folder): Promise<Plan> {
  if (!project.has('CMakeLists.txt')) return { install: [], build: [] };
  const lists = project.paths.filter((path) => /^(([^/]+\/)?CMakeLists\.txt|cmake\/[^/]+\.cmake)$/i.test(path));
  const texts = await Promise.all(['CMakeLists.txt', ...lists.slice(0, MAX_FILES)].map((path) => project.read(path)));
  const options = new Set(texts.join('\n').match(/(?<=option ?\(\s{0,20})\w+/gi));
  const off = [...options].filter((name) => NOT_NEEDED.test(name) && !NEGATED.test(name) && name !== 'BUILD_TESTING');
  return {
    install: [],
    build: [
      [`cmake -S . -B ${BUILD} -Wno-dev`, SETTINGS, ...off.slice(0, MAX_OPTIONS).map((name) => `-D${name}=OFF`)].join(
        ' ',
      ),
      `cmake --build ${BUILD} --parallel "$(nproc)"`,
    ],
  };
}
