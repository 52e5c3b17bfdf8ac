import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serve } from './server';

const GIT_ENV = {
  ...process.env,
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_AUTHOR_NAME: 'Test',
  GIT_AUTHOR_EMAIL: 'test@example.com',
  GIT_COMMITTER_NAME: 'Test',
  GIT_COMMITTER_EMAIL: 'test@example.com',
};
const folders = [];
process.on('exit', removeRepos);

/** Removes every repository made so far. Test files pass it to `afterAll`. */
export function removeRepos() {
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true });
}

/**
 * A real repository, checked out on `main`. Each commit is `{files, message?, name?, tag?, branch?, from?, merge?}`:
 * - `files` maps a path to its text, to `{symlink}`, to `{submodule}` with a SHA, or to null to delete it. Text that starts with `#!` is executable.
 * - `from` and `merge` are the names of earlier commits. A merge has its first parent's files, and its own.
 * The result has `shas` in order, and `sha` by name.
 */
export function makeRepo(commits, { hash = 'sha1' } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'echo-repo-'));
  folders.push(folder);
  const git = (args, input) =>
    execFileSync('git', args, { cwd: folder, env: GIT_ENV, input, encoding: 'utf8', stdio: 'pipe' }).trim();
  git(['init', '-q', '-b', 'main', `--object-format=${hash}`]);
  const markOf = (name) => `:${commits.findIndex((commit) => commit.name === name) + 1}`;
  const stream = commits.map((commit, index) => importCommands(commit, index, markOf)).join('');
  const shas = git(['fast-import', '--quiet'], stream).split('\n');
  git(['reset', '-q', '--hard']);
  const sha = Object.fromEntries(commits.flatMap(({ name }, index) => (name ? [[name, shas[index]]] : [])));
  return { folder, shas, sha, git: (...args) => git(args) };
}

/** Serves repositories by their paths in the URL. One that `isPrivate` answers only a request with credentials. */
export function serveRepos(repos) {
  return serve(({ method, url, headers, body }, response) => {
    const [, path, service, query = ''] = /^(.*)(\/info\/refs|\/git-upload-pack)\??(.*)$/.exec(url) ?? [];
    const { folder, isPrivate } = repos[path] ?? {};
    if (!folder) return response.writeHead(404).end();
    if (isPrivate && !headers.authorization) return response.writeHead(401, { 'www-authenticate': 'Basic' }).end();
    const allowed = ['-c', 'uploadpack.allowFilter=true', '-c', 'uploadpack.allowAnySHA1InWant=true'];
    const env = {
      PATH: process.env.PATH,
      GIT_PROJECT_ROOT: folder,
      GIT_HTTP_EXPORT_ALL: '1',
      GIT_PROTOCOL: headers['git-protocol'],
      PATH_INFO: `/.git${service}`,
      QUERY_STRING: query,
      REQUEST_METHOD: method,
      CONTENT_TYPE: headers['content-type'],
    };
    const { stdout } = spawnSync('git', [...allowed, 'http-backend'], { env, input: body });
    const type = /^Content-Type: (.*)\r/m.exec(stdout.toString('latin1'))[1];
    response.writeHead(200, { 'content-type': type }).end(stdout.subarray(stdout.indexOf('\r\n\r\n') + 4));
  });
}

function importCommands({ files = {}, message, name, tag, branch = 'main', from, merge }, index, markOf) {
  const data = (text) => `data ${Buffer.byteLength(text)}\n${text}\n`;
  const person = `Test <test@example.com> ${1_700_000_000 + index * 60} +0000`;
  const changes = Object.entries(files).map(([path, text]) => {
    if (text === null) return `D ${path}\n`;
    if (text.submodule) return `M 160000 ${text.submodule} ${path}\n`;
    const mode = text.symlink ? '120000' : text.startsWith('#!') ? '100755' : '100644';
    return `M ${mode} inline ${path}\n${data(text.symlink ?? text)}`;
  });
  return [
    `commit refs/heads/${branch}\nmark :${index + 1}\ncommitter ${person}\n`,
    data(message ?? name ?? `Change ${index}`),
    from ? `from ${markOf(from)}\n` : '',
    merge ? `merge ${markOf(merge)}\n` : '',
    ...changes,
    `\nget-mark :${index + 1}\n`,
    tag ? `tag ${tag}\nfrom :${index + 1}\ntagger ${person}\n${data(tag)}` : '',
  ].join('');
}

/**
 * One small library for each ecosystem. Its snippet prints the version and then `add(2, 3)`.
 * `files(version, operator)` gives its files; with `-` for the operator it has the bug.
 */
export const LIBRARIES = {
  shell: {
    fence: 'sh',
    snippet: 'calc --version\ncalc 2 3',
    files: (version, operator) => ({
      VERSION: `${version}\n`,
      'bin/calc': `#!/bin/sh\nif [ "$1" = --version ]; then echo ${version}; else echo $(($1 ${operator} $2)); fi\n`,
    }),
  },
  python: {
    fence: 'python',
    snippet: 'import calc\nprint(calc.__version__)\nprint(calc.add(2, 3))',
    files: (version, operator) => ({
      'pyproject.toml': `[project]\nname = "acme-calc"\nversion = "${version}"\n`,
      'src/calc/__init__.py': `__version__ = "${version}"\n\ndef add(a, b):\n    return a ${operator} b\n`,
    }),
  },
  node: {
    fence: 'js',
    snippet: "const calc = require('@acme/calc');\nconsole.log(calc.version);\nconsole.log(calc.add(2, 3));",
    files: (version, operator) => ({
      'package.json': JSON.stringify({ name: '@acme/calc', version, exports: { '.': './lib/calc.js' } }),
      'lib/calc.js': `exports.version = '${version}';\nexports.add = (a, b) => a ${operator} b;\n`,
    }),
  },
  go: {
    fence: 'go',
    snippet: [
      'package main',
      'import ("fmt"; "example.com/calc")',
      'func main() { fmt.Println(calc.Version); fmt.Println(calc.Add(2, 3)) }',
    ].join('\n'),
    files: (version, operator) => ({
      'go.mod': 'module example.com/calc\n\ngo 1.21\n',
      'calc.go': `package calc\n\nconst Version = "${version}"\n\nfunc Add(a, b int) int { return a ${operator} b }\n`,
    }),
  },
  rust: {
    fence: 'rust',
    snippet: 'fn main() { println!("{}\\n{}", acme_calc::VERSION, acme_calc::add(2, 3)); }',
    files: (version, operator) => ({
      'Cargo.toml': `[package]\nname = "acme-calc"\nversion = "${version}"\nedition = "2021"\n`,
      'src/lib.rs': [
        'pub const VERSION: &str = env!("CARGO_PKG_VERSION");',
        `pub fn add(a: i32, b: i32) -> i32 { a ${operator} b }\n`,
      ].join('\n'),
    }),
  },
};

/**
 * A library whose version goes from 1.0.0 to 1.1.0 at the commit `bump`, and whose `add(2, 3)` goes from 5 to -1 at the
 * later commit `culprit`. The first commit is `good`, tagged v1.0.0; the last is `bad`. `report` is Markdown to run.
 */
export function plantedRegression(ecosystem, { length = 8, culprit = length - 3, settings = 'project: {}\n' } = {}) {
  const { fence, snippet, files } = LIBRARIES[ecosystem];
  const commits = Array.from({ length }, (_, index) => ({ files: { 'NOTES.txt': `${index}\n` } }));
  commits[0] = { tag: 'v1.0.0', files: { ...files('1.0.0', '+'), '.github/echo-sandbox.yml': settings } };
  commits[1] = { message: 'Bump the version', files: files('1.1.0', '+') };
  commits[culprit] = { message: 'Simplify add', files: files('1.1.0', '-') };
  const repo = makeRepo(commits);
  const [good, bump] = repo.shas;
  const sha = { good, bump, parent: repo.shas[culprit - 1], culprit: repo.shas[culprit], bad: repo.shas.at(-1) };
  return { ...repo, sha, report: `\`\`\`${fence}\n${snippet}\n\`\`\`\n` };
}
