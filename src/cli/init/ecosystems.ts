/** The text of a file in the project's folder or, failing that, at the top of the repository. Empty when absent. */
export type Read = (name: string) => string;

interface Fit {
  /** Also the name that `project.network` knows the registry by. */
  tool: string;
  setup: string;
  /** A workflow step, for a project that needs another version than a hosted runner starts with. */
  step?: string;
}

interface Row {
  manifests: string[];
  /** Undefined when the manifest is there only for tooling. */
  fit(own: Read, nearby: Read): Fit | undefined;
}

/** What the kit's runner image puts on PATH. */
const RUNNER_PYTHON_MINOR = 12;
const RUNNER_NODE_MAJOR = 20;

export const INIT_ROWS: readonly Row[] = [
  { manifests: ['Cargo.toml'], fit: () => ({ tool: 'cargo', setup: 'cargo fetch' }) },
  {
    manifests: ['go.mod'],
    // A go.mod may ask for a Go newer than the image's, and the sandbox downloads none.
    fit: () => ({ tool: 'go', setup: 'go mod download', step: setupStep('go', 'stable', 'cache: false') }),
  },
  { manifests: ['package.json'], fit: fitNode },
  { manifests: ['pyproject.toml', 'setup.py', 'setup.cfg', 'requirements.txt'], fit: fitPython },
];

function fitNode(own: Read, nearby: Read): Fit | undefined {
  const manifest = own('package.json');
  const hasOtherManifest = ['Cargo.toml', 'go.mod', 'pyproject.toml', 'setup.py'].some(own);
  if (hasOtherManifest && !/"(exports|bin|files)"\s*:/.test(manifest)) return undefined;
  const pinned = /^v?(\d[\d.]*|lts\/[\w*-]+)/.exec(nearby('.nvmrc') || nearby('.node-version'))?.[1];
  const oldest = /"engines"\s*:\s*\{[^}]*"node"\s*:\s*"\D*(\d+)/.exec(manifest)?.[1];
  const version = pinned ?? (Number(oldest) > RUNNER_NODE_MAJOR ? oldest : undefined);
  return {
    tool: 'npm',
    // `--if-present` also serves the older commits that a bisection visits.
    setup: `${installCommand(nearby)} && npm run build --if-present`,
    step: version && setupStep('node', version, 'package-manager-cache: false'),
  };
}

function installCommand(nearby: Read): string {
  if (nearby('package-lock.json') || nearby('npm-shrinkwrap.json')) return 'npm ci';
  if (nearby('pnpm-lock.yaml')) {
    const version = /"packageManager"\s*:\s*"pnpm@([\d.]+)/.exec(nearby('package.json'))?.[1] ?? '10';
    return `npm install --global pnpm@${version} && pnpm install`;
  }
  // npm would follow a yarn.lock to Yarn's own host, which `network: [npm]` does not open.
  return nearby('yarn.lock') ? 'npm install --no-package-lock --legacy-peer-deps' : 'npm install';
}

function fitPython(own: Read, nearby: Read): Fit | undefined {
  const manifests = `${own('pyproject.toml')}\n${own('setup.cfg')}\n${own('setup.py')}`;
  const isPackage = own('setup.py') || /^\[(project|build-system|tool\.poetry)\]/m.test(own('pyproject.toml'));
  if (!isPackage && !own('requirements.txt')) return undefined;
  // A package that lists no dependencies of its own keeps them there.
  const needsRequirements = own('requirements.txt') && !/dependencies|install_requires/.test(manifests);
  const operands = [needsRequirements || !isPackage ? '-r requirements.txt' : '', isPackage ? '.' : ''];
  const pinned = /^3\.\d+/.exec(nearby('.python-version'))?.[0];
  const oldest = /^\s*(?:requires-python|python_requires|python)\s*=\s*["']?[>=~^ ]*3\.(\d+)/m.exec(manifests)?.[1];
  const version = pinned ?? (Number(oldest) > RUNNER_PYTHON_MINOR ? `3.${oldest}` : undefined);
  return {
    tool: 'pip',
    setup: ['pip install', ...operands.filter(Boolean)].join(' '),
    step: version && setupStep('python', version),
  };
}

function setupStep(language: string, version: string, ...inputs: string[]): string {
  const lines = [`${language}-version: '${version}'`, ...inputs].map((line) => `    ${line}`);
  return [`- uses: actions/setup-${language}@v6`, '  with:', ...lines].join('\n');
}
