import { lstatSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { messageOf, NoticeError, quoted } from '../../receipt/error';
import { terminalSafe } from '../../render/format/text';
import { lastValue, type ParsedWords } from '../../settings/flags';
import { checkoutRoot } from '../../settings/load';
import { SETTINGS_PATH } from '../../settings/settings';
import { checkedAction, installedFrom, PLACEHOLDER } from './action';
import { fitProject, settingsText, textAt } from './settings';
import { chooseWorkflows, KIT, workflowPath, workflowText } from './workflows';
import { print } from '../print';

interface File {
  path: string;
  text: string;
}

export async function main(parsed: ParsedWords): Promise<number> {
  const root = checkoutRoot(process.cwd()) ?? process.cwd();
  const names = chooseWorkflows([...parsed.words, ...parsed.rest], root);
  const given = lastValue(parsed, 'action');
  const action = given === undefined ? await installedFrom() : checkedAction(given);
  const project = fitProject(root, process.cwd());
  const files: File[] = [
    ...names.map((name) => ({
      path: workflowPath(name, root),
      text: workflowText(name, action, project?.steps ?? []),
    })),
    { path: SETTINGS_PATH, text: settingsText(project, names) },
  ];

  const how = { force: parsed.flags.has('force'), dryRun: parsed.flags.has('dry-run') };
  for (const file of files) print(terminalSafe(place(root, file, how)));
  if (!how.dryRun) print(terminalSafe(`\n${nextSteps(root, names, files).join('\n')}`));
  return 0;
}

/** Writes a file unless one is there, and says what it did. */
function place(root: string, { path, text }: File, { force, dryRun }: { force: boolean; dryRun: boolean }): string {
  const target = join(root, path);
  try {
    const exists = lstatSync(target, { throwIfNoEntry: false }) !== undefined;
    if (exists && textAt(root, path).replaceAll('\r\n', '\n') === text) return `${path} is up to date.`;
    if (exists && !force) return `Kept ${path}, which exists already. To replace it, add --force.`;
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

function nextSteps(root: string, names: string[], files: File[]): string[] {
  const allowsAnyone = /^allow: *["']?anyone/im.test(textAt(root, SETTINGS_PATH));
  const hasProject = /^project:/m.test(textAt(root, SETTINGS_PATH));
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
    [names.includes('recheck') && !hasProject, `recheck needs "project" in ${SETTINGS_PATH}.`],
    [true, 'Commit these files to the default branch.'],
    [names.some((name) => name.startsWith('run')), 'Then comment /run under an issue that holds code.'],
  ];
  const others = KIT.filter((name) => !name.startsWith('run') && !names.includes(name));
  const more = others.length > 0 ? [`More workflows: echo-sandbox init ${others.join(' ')}`] : [];
  return [...advice.filter(([applies]) => applies).map(([, text]) => text), ...more];
}
