import { quote } from 'shlex';
import type { Folder } from '../folder';
import { SETUP_HOME, VENV } from '../paths';
import type { Plan } from '../types';
import { membersOf } from './detect';
import { manifestOf } from './manifest';

/** The source alone is not the package: the build writes a version file, compiles, or has steps of its own. */
const NEEDS_BUILD =
  /setuptools[-_]scm|hatch-vcs|hatch\.build\.[\w.]{0,30}hooks|versioningit|dynamic-versioning|write_to|\bpbr\b|ext[-_]modules|Extension\(|cffi_modules|cython|maturin|mesonpy|scikit[-_]build|setuptools[-_]rust|^build ?= ?"|tool\.poetry\.build/im;
/** A dependency that is a folder of the repository. */
const LOCAL_DEPENDENCY = /[{,] ?(workspace|path) ?=|@ ?(file:|\{root)|^(-e|--editable|\.)[\s./[]|^\.$/m;
const LOCK_FILES = ['uv.lock', 'poetry.lock', 'pdm.lock'];
const REQUIREMENTS = /^([^/]*require[^/]*|requirements\/.+)\.(txt|in)$/;
const UV_PINS = "uv export --frozen --no-hashes --no-annotate | awk '/^[[:alnum:]].*==/'";
/** Prints a pin for each package that Poetry's or PDM's lock file lists once. Several versions are for several platforms. */
const PINS = `awk -F'"' '/^name = /{n=$2} /^version = /&&n{v[n]=$2;c[n]++;n=""} END{for(n in v)if(c[n]==1)print n"=="v[n]}'`;

/** uv installs, since it can resolve as of a date. The project itself is built only if its source is not enough. */
export async function plan(project: Folder): Promise<Plan> {
  const own = await manifestOf(project);
  const packages = own.isPackage ? [project] : await membersOf(project);
  const declared = await Promise.all(packages.map(manifestOf));
  const manifests = declared.map(({ text }) => text).join('\n');
  const declares = declared.some(({ dependenciesIn }) => dependenciesIn);
  // A package that lists no dependencies of its own keeps them there.
  const requirements = declares ? '' : await project.read('requirements.txt');
  const isLocal = LOCAL_DEPENDENCY.test(`${manifests}\n${requirements}`) || (!own.isPackage && declares);
  const builds = packages.length > 0 && (NEEDS_BUILD.test(manifests) || isLocal);
  if (!declares && !requirements && !builds) return { install: [], build: [] };

  const lock = lockOf(project);
  const uv = `${builds || isLocal ? SETUP_HOME : '/tmp'}/.uv`;
  const environment = `export PATH="$PATH:${uv}/bin" UV_NO_CONFIG=1 UV_NO_CACHE=1 UV_COMPILE_BYTECODE=1 UV_PYTHON_DOWNLOADS=never`;
  // A package of that day may not run on this Python, and a private index may give no dates.
  const installing = (what: string): string[] =>
    lock
      ? [`${lock.pins} >/tmp/pins.txt`, `uv pip install --constraint /tmp/pins.txt ${what}`]
      : [`uv pip install --exclude-newer ${project.asOf}T00:00:00Z ${what} || uv pip install ${what}`];
  const listed = requirements ? 'requirements.txt' : own.dependenciesIn;
  const folders = packages.map((folder) => quote(`./${project.to(folder)}`.replace(/\/\.$/, '')));
  const wanted = [...(isLocal && requirements ? ['-r requirements.txt'] : []), ...(builds ? folders : [])];
  const deciding = project.paths.filter((path) => REQUIREMENTS.test(path));
  return {
    install: [
      environment,
      `command -v uv >/dev/null || pip install --quiet --no-cache-dir --no-compile --target ${uv} uv`,
      ...(listed && !isLocal ? installing(`-r ${listed}`) : []),
    ],
    build: wanted.length > 0 ? [environment, ...installing(wanted.join(' '))] : [],
    shared: {
      files: [...deciding.map((name) => project.fromTop(name)), ...(lock ? [lock.path] : [])],
      declared: manifests.replace(/^ {0,8}version ?= ?["']?\d[\w.]*["']?,?$/gm, ''),
      folders: [VENV, `${SETUP_HOME}/.uv`],
    },
  };
}

/** The nearest lock file, and a command that prints its versions. */
function lockOf(project: Folder): { path: string; pins: string } | undefined {
  for (const folder of project.upward()) {
    const name = LOCK_FILES.find((one) => folder.has(one));
    if (!name) continue;
    const pins = name === 'uv.lock' ? UV_PINS : `${PINS} ${quote(`${project.to(folder)}/${name}`)}`;
    return { path: folder.fromTop(name), pins };
  }
  return undefined;
}
