import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { NoticeError, orNothing, quoted } from '../../receipt/error';
import { nearest } from '../../settings/nearest';
import { PACKAGE_ROOT, PLACEHOLDER } from './action';
import { textAt } from './settings';

const FOLDER = '.github/workflows';
/** A workflow that only has a step of ours is still the user's own. */
const FROM_KIT = /^(name| +group): echo-sandbox\b/m;
const STEP_INDENT = ' '.repeat(6);

/** The workflows that come with one, since it does only half of its job alone. */
const COMPANIONS: Record<string, string[]> = { recheck: ['proof-of-fix'] };

export const KIT = readdirSync(join(PACKAGE_ROOT, 'workflows')).map((file) => file.replace(/\.yml$/, ''));

/** With no name: `run`, unless the repository answers `/run` already. */
export function chooseWorkflows(words: string[], root: string): string[] {
  const named = new Set(
    words
      .flatMap((word) => word.split(','))
      .filter(Boolean)
      .map(kitName)
      .flatMap((name) => [name, ...(COMPANIONS[name] ?? [])]),
  );
  if (named.has('run') && named.has('run-public')) {
    throw new NoticeError(
      'bad-option',
      '`run` and `run-public` would both answer each comment. ' +
        'Choose `run` for collaborators, or `run-public` for anyone.',
    );
  }
  const answering = workflowsIn(root).filter((path) => /issue_comment[^]*echo-sandbox/.test(textAt(root, path)));
  const runKit = named.size === 0 ? 'run' : [...named].find((name) => name.startsWith('run'));
  const rival = runKit && answering.find((path) => path !== workflowPath(runKit, root));
  if (named.size === 0) return rival ? [] : ['run'];
  if (!rival) return [...named];
  throw new NoticeError(
    'bad-option',
    `${quoted(rival)} answers \`/run\` already, and a second workflow would run each command twice. Delete it first.`,
  );
}

function kitName(word: string): string {
  const name = word.toLowerCase().replace(/^workflows\/|\.ya?ml$/g, '');
  if (KIT.includes(name)) return name;
  const guess = nearest(name, KIT, 2);
  const advice = guess ? `Did you mean \`${guess}\`?` : `Choose from ${KIT.map(quoted).join(', ')}.`;
  throw new NoticeError('bad-option', `There is no workflow ${quoted(word)}. ${advice}`);
}

function workflowsIn(root: string): string[] {
  const names = orNothing(() => readdirSync(join(root, FOLDER))) ?? [];
  return names.filter((name) => /\.ya?ml$/.test(name)).map((name) => `${FOLDER}/${name}`);
}

export function needsProject(name: string): boolean {
  return !['run', 'run-public', 'docs', 'attest'].includes(name);
}

/** Many repositories have a docs.yml of their own, which not even `--force` should replace. */
export function workflowPath(name: string, root: string): string {
  const there = textAt(root, `${FOLDER}/${name}.yml`);
  const isSomeoneElses = /^jobs:/m.test(there) && !FROM_KIT.test(there);
  return `${FOLDER}/${isSomeoneElses ? 'echo-sandbox-' : ''}${name}.yml`;
}

/** The action that an earlier `init` named. Ours are the only steps that have the input `mode`. */
export function actionInUse(root: string): string | undefined {
  const texts = KIT.map((name) => textAt(root, workflowPath(name, root)));
  const named = texts.map((text) => /uses: *([\w./-]+@[\w./-]+).*\r?\n *with:\s+mode:/.exec(text)?.[1]);
  return named.find((action) => action !== undefined && action !== PLACEHOLDER);
}

/** The kit's file with the action's name, and with `steps` before each use of the action that runs code. */
export function workflowText(name: string, action: string, steps: string[]): string {
  const added = steps.map((step) => `${step.replace(/^/gm, STEP_INDENT)}\n`).join('');
  return readFileSync(join(PACKAGE_ROOT, 'workflows', `${name}.yml`), 'utf8')
    .replace(/^ {6}- .*\n(?: {8}.*\n)*/gm, (step) => {
      return step.includes(PLACEHOLDER) && !step.includes('mode: report') ? added + step : step;
    })
    .replaceAll(PLACEHOLDER, action);
}
