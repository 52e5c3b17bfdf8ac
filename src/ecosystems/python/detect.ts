import type { Fit, Read } from '../types';
import { setupStep } from '../workflow-step';

const RUNNER_PYTHON_MINOR = 12;

export const MANIFESTS = ['pyproject.toml', 'setup.py', 'setup.cfg'];

export function isIn(paths: string[]): boolean {
  return paths.some((path) => path.endsWith('.py') || MANIFESTS.includes(path));
}

export function fit(own: Read, nearby: Read): Fit | undefined {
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
