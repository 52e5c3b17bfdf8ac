import type { Fit, Read } from '../types';
import { setupStep } from '../workflow-step';

const RUNNER_NODE_MAJOR = 20;

export function fit(own: Read, nearby: Read): Fit | undefined {
  const manifest = own('package.json');
  if (!manifest) return undefined;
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
