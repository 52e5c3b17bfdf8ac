import type { Folder } from '../folder';
import type { Plan } from '../types';
import { GOPATH } from './link';

/** Nothing is built: the snippet's compiler takes the project's source. */
export async function plan(project: Folder): Promise<Plan> {
  const hasWorkspace = project.upward().some((folder) => folder.has('go.work'));
  const needsModules = /^require\b/m.test(await project.read('go.mod')) && !project.has('vendor/modules.txt');
  if (!hasWorkspace && !needsModules) return { install: [], build: [] };
  const files = project.files.paths.filter((path) => /(^|\/)go\.(mod|sum|work|work\.sum)$/.test(path));
  return { install: ['go mod download'], build: [], shared: { files, folders: [`${GOPATH}/pkg/mod`] } };
}
