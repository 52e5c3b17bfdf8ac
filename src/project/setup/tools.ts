import { basename } from 'node:path';
import type { Toolchain, Toolchains } from '../../languages/types';
import type { Project } from '../../receipt/schema/request';
import { ECOSYSTEMS } from '../../ecosystems/list';
import { merged } from './merged';
import { otherTools } from './other-tools';
import { SETUP_HOME } from '../../ecosystems/paths';
import type { ProjectWorkspace, Tools } from './project-workspace';

/** A setup may reach any of these through make or a script, so all that are installed are there. */
const SETUP_COMMANDS = ['java', 'ruby', 'perl', 'php', 'lua', 'gcc', 'g++'];

/** The toolchains of these versions that are not the default ones. They are what sets one setup apart from another. */
export async function chosenToolchains(toolchains: Toolchains, versions: Record<string, string>): Promise<Toolchain[]> {
  const chosen: Toolchain[] = [];
  for (const [language, version] of Object.entries(versions)) {
    const toolchain = await toolchains.find(language, version);
    const usual = await toolchains.find(language).catch(() => undefined);
    if (toolchain.executable !== usual?.executable) chosen.push(toolchain);
  }
  return chosen;
}

/** The toolchains, PATH and variables of a setup. The snippet gets the same, so that the project's commands work. */
export async function toolsFor(
  { setup }: Project,
  tree: ProjectWorkspace['tree'],
  machine: { toolchains: Toolchains; chosen: Toolchain[]; env: NodeJS.ProcessEnv },
): Promise<Tools> {
  const ecosystems = ECOSYSTEMS.filter((row) => setup || (row.isIn(tree.paths) && !row.onlyAutomatic));
  const commands = [...ecosystems.map((row) => row.command), ...(setup ? SETUP_COMMANDS : [])];
  const usual = await machine.toolchains.providing(commands);
  const toolchains = [
    ...machine.chosen,
    ...usual.filter((one) => !machine.chosen.some((other) => sameKind(one, other))),
  ];
  const others = setup ? otherTools(machine.env) : { roots: [], path: [] };
  const roots = new Set([...toolchains, others].flatMap(({ roots }) => roots));
  const own = [
    ...ecosystems.flatMap((row) => row.path?.(tree.root) ?? []),
    `${tree.root}/bin`,
    `${SETUP_HOME}/.local/bin`,
  ];
  return {
    toolchains,
    path: [...new Set([...own, ...[...toolchains, others].flatMap(({ path }) => path)])],
    mounts: [...roots].map((source) => ({ source })),
    env: merged([...toolchains.map(({ env }) => env), ...ecosystems.map((row) => row.setupEnv), { HOME: SETUP_HOME }]),
  };
}

/** JavaScript and TypeScript are two languages with one program. */
function sameKind(a: Toolchain, b: Toolchain): boolean {
  return a.language === b.language || basename(a.executable) === basename(b.executable);
}
