import { spawn } from 'node:child_process';
import { resolve } from 'node:path';
import { isWithin } from '../../languages/find/files';
import { NoticeError, quoted } from '../../receipt/error';
import { SIZE } from '../../settings/units';

interface GitOptions {
  input?: string;
  /** Without it git reaches no remote, not even for an object that a partial clone lacks. */
  mayFetch?: true;
  /** Takes stdout, which is then not returned. */
  output?: { write: (chunk: Buffer) => void; maxBytes: number };
}

interface GitResult {
  ok: boolean;
  stdout: Buffer;
  stderr: string;
}

/** Git on the host. It only fetches and reads objects: files are checked out inside the sandbox. */
export interface Git {
  attempt(args: string[], options?: GitOptions): Promise<GitResult>;
  /** The lines of stdout. A failure is thrown. */
  lines(args: string[], input?: string): Promise<string[]>;
  /** The same for a command that was given `-z`. */
  paths(args: string[]): Promise<string[]>;
}

type Config = [key: string, value: string][];

const SAFE_CONFIG: Config = [
  // Reading must start no program and write nothing, whatever the repository's own configuration says.
  ['core.hooksPath', '/dev/null'],
  ['core.fsmonitor', 'false'],
  ['gc.auto', '0'],
  ['maintenance.auto', 'false'],
  ['fetch.recurseSubmodules', 'false'],
  ['protocol.ext.allow', 'never'],
  // A committed folder can be laid out as a bare repository, with a configuration of its own.
  ['safe.bareRepository', 'explicit'],
];

/** Older versions of git know only the second. */
const NO_FETCH = { GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: 'none' };
/** A few small trees that name each other many times list billions of paths. */
const STDOUT_BYTES = 64 * 1024 * 1024;
const STDERR_CHARS = 16 * 1024;

/** Variables such as GIT_DIR, which a calling hook sets, would point git at another repository. */
const KEPT_GIT_VARIABLE = /^GIT_(SSL_|PROXY_|SSH|EXEC_PATH$|CONFIG_(GLOBAL|SYSTEM|NOSYSTEM)$)/;

const FILTERS = ['config', '-z', '--name-only', '--get-regexp', String.raw`^filter\..*\.(clean|process|required)$`];

/** The configuration travels in the environment, so a token in it is in no file and no argument list. */
export function gitIn(folder: string, hostEnv: NodeJS.ProcessEnv, config: Config = []): Git {
  // In a container job the runner's user owns the checkout, and git would refuse it as another user's.
  const isJobs = hostEnv.GITHUB_WORKSPACE && isWithin(resolve(folder), resolve(hostEnv.GITHUB_WORKSPACE));
  return gitWith(['-C', folder], hostEnv, isJobs ? [['safe.directory', '*'], ...config] : config);
}

/** For reading the objects in a git folder, whose work tree may be gone. */
export function gitAt(gitFolder: string, hostEnv: NodeJS.ProcessEnv): Git {
  return gitWith(['-C', gitFolder, '--git-dir=.', '--work-tree=.'], hostEnv, []);
}

/** For `git status`, which a tree's .gitattributes could otherwise have start any configured filter on the host. */
export async function gitWithoutFilters(folder: string, hostEnv: NodeJS.ProcessEnv): Promise<Git> {
  const filters = (await gitIn(folder, hostEnv).attempt(FILTERS)).stdout.toString().split('\0').filter(Boolean);
  return gitIn(
    folder,
    hostEnv,
    filters.map((key) => [key, '']),
  );
}

function gitWith(place: string[], hostEnv: NodeJS.ProcessEnv, config: Config): Git {
  const env = environment(hostEnv, [...SAFE_CONFIG, ...config]);
  const attempt: Git['attempt'] = (args, options = {}) => start([...place, ...args], env, options);
  const split =
    (separator: string): Git['lines'] =>
    async (args, input) => {
      const { ok, stdout, stderr } = await attempt(args, { input });
      if (ok) return stdout.toString().split(separator).filter(Boolean);
      throw new NoticeError(
        'no-project',
        `Git cannot read the repository: ${quoted(complaint(stderr))}. Check that \`git status\` works in it.`,
      );
    };
  return { attempt, lines: split('\n'), paths: split('\0') };
}

/** The line of git's stderr that says what went wrong. */
export function complaint(stderr: string): string {
  const lines = stderr.trim().split('\n');
  return (lines.find((line) => /^(fatal|error):/.test(line)) ?? lines.at(-1) ?? '').replace(/^(fatal|error): /, '');
}

export function asLines(items: string[]): string {
  return items.map((item) => `${item}\n`).join('');
}

function environment(hostEnv: NodeJS.ProcessEnv, config: Config): NodeJS.ProcessEnv {
  const kept = Object.entries(hostEnv).filter(([name]) => !name.startsWith('GIT_') || KEPT_GIT_VARIABLE.test(name));
  const pairs = config.flatMap(([key, value], index): Config => [
    [`GIT_CONFIG_KEY_${index}`, key],
    [`GIT_CONFIG_VALUE_${index}`, value],
  ]);
  return {
    ...Object.fromEntries([...kept, ...pairs]),
    GIT_CONFIG_COUNT: String(config.length),
    GIT_TERMINAL_PROMPT: '0',
    GIT_OPTIONAL_LOCKS: '0',
    // A SHA must mean the same files here as on the witness.
    GIT_NO_REPLACE_OBJECTS: '1',
    // Git 3.0 has another default. Older versions ignore the variable, and would refuse the option.
    GIT_DEFAULT_REF_FORMAT: 'files',
    LC_ALL: 'C',
  };
}

function start(args: string[], env: NodeJS.ProcessEnv, options: GitOptions): Promise<GitResult> {
  const child = spawn('git', args, { env: options.mayFetch ? env : { ...env, ...NO_FETCH } });
  const stdout: Buffer[] = [];
  const { write, maxBytes } = options.output ?? { write: (chunk) => stdout.push(chunk), maxBytes: STDOUT_BYTES };
  let [bytes, stderr] = [0, ''];
  let fault: Error | undefined;
  child.stdout.on('data', (chunk: Buffer) => {
    try {
      bytes += chunk.length;
      if (bytes > maxBytes) throw tooLarge(maxBytes, options.output !== undefined);
      write(chunk);
    } catch (error) {
      fault ??= error as Error;
      child.kill('SIGKILL');
    }
  });
  child.stderr.setEncoding('utf8').on('data', (text: string) => (stderr = (stderr + text).slice(0, STDERR_CHARS)));
  // Git may exit before it has read its input, and its status says so.
  child.stdin.on('error', () => undefined).end(options.input);
  return new Promise((done, reject) => {
    child.on('error', (cause) => {
      reject(
        new NoticeError('missing-toolchain', 'A project needs `git`, which did not start. Install it.', { cause }),
      );
    });
    child.on('close', (status) =>
      fault ? reject(fault) : done({ ok: status === 0, stdout: Buffer.concat(stdout), stderr }),
    );
  });
}

function tooLarge(maxBytes: number, isFiles: boolean): NoticeError {
  const size = SIZE.format(maxBytes);
  return new NoticeError(
    'too-large',
    isFiles
      ? `The commit holds more than the ${size} that a setup may use. Raise \`project.limits.disk\`.`
      : `The commit's list of files or of ancestors is over ${size}, which is more than can be set up. Use another commit.`,
  );
}
