import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { gitIn } from '../../project/git/command';
import { NoticeError, quoted } from '../../receipt/error';

export const PLACEHOLDER = 'YOUR_ORG/echo-sandbox@v1';
/** The folder that holds dist/ and workflows/. */
export const PACKAGE_ROOT = dirname(__dirname);

const ACTION = /^[\w-]+(\/[\w.-]+)+@[\w][\w./+-]*$/;
const ON_GITHUB = /[/@.]github\.com[:/]([\w-]+\/[\w.-]+?)(?:\.git)?(?:\/|#|$)/;

export function checkedAction(given: string): string {
  if (ACTION.test(given)) return given;
  throw new NoticeError(
    'bad-option',
    `\`--action\` cannot be ${quoted(given)}. Give \`OWNER/REPO@REF\`, such as \`acme/echo-sandbox@v1\`.`,
  );
}

/** The repository and commit on GitHub that this copy came from, or else the placeholder. */
export async function installedFrom(): Promise<string> {
  const { url = '', commit } = existsSync(join(PACKAGE_ROOT, '.git')) ? await ofClone() : ofNpmInstall();
  const repository = ON_GITHUB.exec(url)?.[1];
  return repository && commit ? `${repository}@${commit}` : PLACEHOLDER;
}

async function ofClone(): Promise<{ url?: string; commit?: string }> {
  const git = gitIn(PACKAGE_ROOT, process.env);
  const ask = async (...args: string[]): Promise<string | undefined> => (await git.lines(args).catch(() => []))[0];
  // A commit that was never pushed would not resolve on a runner.
  const commit = (await ask('merge-base', 'HEAD', '@{upstream}')) ?? (await ask('rev-parse', 'HEAD'));
  return { url: await ask('config', 'remote.origin.url'), commit };
}

/** npm and npx note where each package came from, beside the packages. */
function ofNpmInstall(): { url?: string; commit?: string } {
  try {
    const lock = readFileSync(join(dirname(PACKAGE_ROOT), '.package-lock.json'), 'utf8');
    const { packages } = JSON.parse(lock) as { packages: Record<string, { resolved?: string }> };
    const url = packages[`node_modules/${basename(PACKAGE_ROOT)}`]?.resolved;
    return { url, commit: url && /[#/]([0-9a-f]{40})$/.exec(url)?.[1] };
  } catch {
    return {};
  }
}
