import { execFile } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { privateFolder } from '../bridge/server/private-folder';
import { foldersFor } from '../languages/find/programs';
import { NoticeError } from '../receipt/error';

const TIMEOUT_MS = 60_000;

interface Output {
  failed: boolean;
  stdout: string;
  stderr: string;
}

/**
 * Runs a package manager on the host, only ever to learn its configuration. It starts in the root folder, where no
 * work tree's `.npmrc`, `.python-version`, `rust-toolchain.toml` or `go.mod` can redirect it or make it run anything.
 */
export function ask(command: string, args: string[], env: NodeJS.ProcessEnv): Promise<Output> {
  const options = {
    cwd: '/',
    env: { ...env, PWD: '/', PATH: foldersFor(command, env).join(':') },
    timeout: TIMEOUT_MS,
  };
  return new Promise((resolve, reject) => {
    execFile(command, args, options, (error, stdout, stderr) => {
      if (error?.code !== 'ENOENT') return resolve({ failed: Boolean(error), stdout, stderr });
      const message = `\`${command}\` is not installed, so its registry is unknown. Install it before echo-sandbox runs.`;
      reject(new NoticeError('missing-toolchain', message));
    });
  });
}

/** For a tool that shows its configuration only while it works on a project. The folder is removed afterwards. */
export async function inEmptyProject(
  files: Record<string, string>,
  asking: (folder: string) => Promise<Output>,
): Promise<Output> {
  const { path, remove } = privateFolder();
  try {
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(path, name)), { recursive: true });
      writeFileSync(join(path, name), text);
    }
    return await asking(path);
  } finally {
    remove();
  }
}

/** The tool's own words are left out, since they may quote a token. */
export function unreadable(tool: string, command: string): NoticeError {
  return new NoticeError(
    'bad-settings',
    `The configuration of ${tool} on this machine names no registry that can be used. Run \`${command}\` to see why.`,
  );
}
