import { lstatSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { messageOf, NoticeError, quoted } from '../../receipt/error';
import { terminalSafe } from '../../render/format/text';
import { toTerminal } from '../../render/format/to-terminal';
import { lastValue, type ParsedWords } from '../../settings/flags';
import { checkoutRoot } from '../../settings/load';
import { SETTINGS_PATH } from '../../settings/settings';
import { checkedAction, installedFrom, PLACEHOLDER } from './action';
import { fitProject } from './project';
import { type ProjectFit, projectLines, settingsText, textAt } from './settings';
import { actionInUse, chooseWorkflows, KIT, needsProject, workflowPath, workflowText } from './workflows';
import { print, styleFor } from '../print';

interface File {
  path: string;
  text: string;
}

interface Placing {
  force: boolean;
  dryRun: boolean;
  /** What to say when the file is kept. */
  advice: string;
}

const HAS_PROJECT = /^project:|"project":/m;

export async function main(parsed: ParsedWords): Promise<number> {
  const root = checkoutRoot(process.cwd()) ?? process.cwd();
  const chosen = chooseWorkflows([...parsed.words, ...parsed.rest], root);
  const given = lastValue(parsed, 'action');
  const action = given === undefined ? (actionInUse(root) ?? (await installedFrom())) : checkedAction(given);
  const project = await fitProject(root, process.cwd());
  const existing = textAt(root, SETTINGS_PATH);
  const wantsCache = (existing ? HAS_PROJECT.test(existing) : project) && chosen.some((name) => name.startsWith('run'));
  const names = [...new Set([...chosen, ...(wantsCache ? ['setup-cache'] : [])])];
  const workflows = names.map((name) => ({
    path: workflowPath(name, root),
    text: workflowText(name, action, project?.steps ?? []),
  }));
  const text = settingsText(project, {
    isPublic: names.includes('run-public'),
    needsProject: names.some(needsProject),
  });

  const dryRun = parsed.flags.has('dry-run');
  const force = parsed.flags.has('force');
  for (const file of workflows)
    print(terminalSafe(place(root, file, { force, dryRun, advice: 'To replace it, add --force.' })));
  // The settings say who may run code, so no option replaces them.
  const advice = 'To have it written anew, delete it.';
  print(terminalSafe(place(root, { path: SETTINGS_PATH, text }, { force: false, dryRun, advice })));
  if (dryRun) return 0;
  if (project && textAt(root, SETTINGS_PATH) === text) {
    const { tryProject } = await import('./trial');
    print(`\n${toTerminal(await tryProject(project, parsed), styleFor(process.stdout))}`);
  }
  print(terminalSafe(`\n${nextSteps(root, names, workflows, project).join('\n')}`));
  return 0;
}

/** Writes a file unless one is there, and says what it did. */
function place(root: string, { path, text }: File, { force, dryRun, advice }: Placing): string {
  const target = join(root, path);
  try {
    const exists = lstatSync(target, { throwIfNoEntry: false }) !== undefined;
    if (exists && textAt(root, path).replaceAll('\r\n', '\n') === text) return `${path} is up to date.`;
    if (exists && !force) return `Kept ${path}, which exists already. ${advice}`;
    if (dryRun) return `Would write ${path}:\n\n${text}\n`;
    mkdirSync(dirname(target), { recursive: true });
    // Renaming replaces a link and not what it points to, and never leaves half a file.
    writeFileSync(`${target}.${process.pid}`, text, { flag: 'wx' });
    renameSync(`${target}.${process.pid}`, target);
    return `${exists ? 'Replaced' : 'Wrote'} ${path}`;
  } catch (cause) {
    const message = `${quoted(path)} cannot be written: ${quoted(messageOf(cause))}. Mend that and run \`init\` again.`;
    throw new NoticeError('bad-input', message, { cause });
  }
}

function nextSteps(root: string, names: string[], files: File[], project?: ProjectFit): string[] {
  const allowsAnyone = /^allow: *["']?anyone/im.test(textAt(root, SETTINGS_PATH));
  const hasProject = HAS_PROJECT.test(textAt(root, SETTINGS_PATH));
  const advice: [applies: boolean, text: string][] = [
    [
      files.some(({ path }) => textAt(root, path).includes(PLACEHOLDER)),
      `The workflows will not start yet: they name the action as ${PLACEHOLDER}, which is a placeholder.\n` +
        'Replace it with where the action lives, or run init again with --force --action OWNER/REPO@REF.',
    ],
    [names.includes('run-public') && !allowsAnyone, `To let anyone run code, add "allow: anyone" to ${SETTINGS_PATH}.`],
    [
      names.includes('run') && allowsAnyone,
      'The settings say "allow: anyone", which needs run-public in place of run.',
    ],
    [
      !hasProject && names.some(needsProject),
      `${names.filter(needsProject).join(', ')}: this needs "project" in ${SETTINGS_PATH}.`,
    ],
    [
      !hasProject && !!project,
      `To run against this repository, add to ${SETTINGS_PATH}:\n\n${project && projectLines(project).join('\n')}\n`,
    ],
    [
      !hasProject && !project,
      `No project was found that "setup: auto" knows. To run against this repository, write its build in "project.setup".`,
    ],
    [
      names.includes('triage'),
      'triage.yml runs the code of every new issue, whoever wrote it and whatever "allow" says.',
    ],
    [true, 'Commit these files to the default branch.'],
    [names.some((name) => name.startsWith('run')), 'Then comment /run under an issue that holds code.'],
  ];
  const others = KIT.filter((name) => !name.startsWith('run') && !textAt(root, workflowPath(name, root)));
  const more = others.length > 0 ? [`More workflows: echo-sandbox init ${others.join(' ')}`] : [];
  return [...(project?.warnings ?? []), ...advice.filter(([applies]) => applies).map(([, text]) => text), ...more];
}
