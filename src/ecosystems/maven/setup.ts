import { quote } from 'shlex';
import type { Folder } from '../folder';
import { SETUP_HOME } from '../paths';
import type { Plan } from '../types';

export const REPOSITORY = `${SETUP_HOME}/.m2/repository`;
/** Beside each module's classes. */
export const CLASS_PATH_FILE = 'target/class-path.txt';

/** Checks that are bound to the first phases, and that refuse another JDK or a tree that is no release. */
const SKIPPED = ['enforcer', 'checkstyle', 'rat', 'spotless.check', 'animal.sniffer', 'jacoco', 'license'];
const MAVEN = [
  `mvn --batch-mode --quiet -Dmaven.repo.local=${REPOSITORY}`,
  ...SKIPPED.map((plugin) => `-D${plugin}.skip`),
  `compile dependency:build-classpath -Dmdep.outputFile=${CLASS_PATH_FILE}`,
].join(' ');

/** Maven gets a plugin only when it runs it, so installing is a build that compiles nothing. */
export async function plan(project: Folder): Promise<Plan> {
  const command = [MAVEN, ...(await moduleOptions(project))].join(' ');
  const files = project.files.paths.filter((path) => /(^|\/)(pom\.xml|\.mvn\/[^/]+)$/.test(path));
  return {
    install: [`${command} -Dmaven.main.skip --fail-never >/dev/null`, `find . -path '*/${CLASS_PATH_FILE}' -delete`],
    build: [`${command} --fail-at-end`],
    shared: { files, folders: [REPOSITORY] },
  };
}

/** A module is built from the top of its reactor, with the modules that it depends on. */
async function moduleOptions(project: Folder): Promise<string[]> {
  let top = project;
  for (const folder of project.upward().slice(1)) {
    if ((await folder.read('pom.xml')).includes(`<module>${folder.to(top)}</module>`)) top = folder;
  }
  if (top === project) return [];
  return ['--file', quote(`${project.to(top)}/pom.xml`), '--projects', quote(top.to(project)), '--also-make'];
}
