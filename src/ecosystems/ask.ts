import { execFile } from 'node:child_process';
import { foldersFor } from '../languages/find/programs';
import { NoticeError } from '../receipt/error';

const TIMEOUT_MS = 60_000;

interface Answer {
  failed: boolean;
  stdout: string;
  stderr: string;
}

/**
 * Runs a package manager on the host, only ever to learn its configuration. It starts in the root folder, where no
 * work tree's `.npmrc`, `.python-version`, `rust-toolchain.toml` or `go.mod` can redirect it or make it run anything.
 */
export function ask(command: string, args: string[], env: NodeJS.ProcessEnv): Promise<Answer> {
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

/** The tool's own words are left out, since they may quote a token. */
export function unreadable(tool: string, command: string): NoticeError {
  return new NoticeError(
    'bad-settings',
    `The configuration of ${tool} on this machine names no registry that can be used. Run \`${command}\` to see why.`,
  );
}
