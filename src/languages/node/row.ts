import { asset } from '../asset';
import { managed } from '../find/installs';
import { heapMiB } from '../plans';
import type { Environment, EnvironmentInput, Language, Tool } from '../types';
import { isModule } from './module-kind';
import seedSource from './seed.cjs';
import startSource from './start.cjs';

const NODE: Tool = {
  title: 'Node.js',
  commands: ['node', 'nodejs'],
  brings: ['npm', 'npx', 'corepack', 'yarn', 'pnpm'],
  version: { args: ['--version'] },
  where: ['-p', 'process.execPath'],
  homes: [
    ...managed('node', 'nodejs', 'node'),
    '$NVM_DIR/versions/node/*',
    '~/.nvm/versions/node/*',
    '~/.nodenv/versions/*',
    '~/.volta/tools/image/node/*',
    '~/.local/share/fnm/node-versions/*/installation',
  ],
  setup: 'uses: actions/setup-node',
};

function nodeEnvironment({ limits, seeded }: EnvironmentInput): Environment {
  const start = asset('start.cjs', seeded ? `${startSource}\n${seedSource}` : startSource);
  return {
    env: { NODE_OPTIONS: `--max-old-space-size=${heapMiB(limits.memoryBytes)} --require=${start.path}` },
    assets: [start],
    needsEntropy: true,
  };
}

/** What JavaScript and TypeScript have in common. */
const ON_NODE: Partial<Language> = {
  environment: nodeEnvironment,
  mayEcho: () => true,
  takesImports: true,
  heapFull: /^FATAL ERROR: .*JavaScript heap out of memory/m,
  learner: async () => (await import('./learn/learner')).nodeLearner,
};

export const javascript: Language = {
  name: 'javascript',
  title: 'JavaScript',
  fences: ['javascript', 'js', 'node', 'nodejs', 'mjs', 'cjs'],
  extensions: ['.js', '.mjs', '.cjs'],
  fileFor: (code) => (isModule(code) ? 'main.mjs' : 'main.js'),
  hello: "console.log('ok')",
  tool: NODE,
  plan: async (input) => (await import('./node')).planJavaScript(input),
  driver: { plan: async (...given) => (await import('./node')).nodeDriver.plan(...given) },
  ...ON_NODE,
};

export const typescript: Language = {
  name: 'typescript',
  title: 'TypeScript',
  fences: ['typescript', 'ts', 'mts', 'cts'],
  extensions: ['.ts', '.mts', '.cts'],
  fileFor: () => 'main.ts',
  hello: "console.log('ok' as string)",
  tool: { ...NODE, title: 'TypeScript on Node.js' },
  plan: async (input) => (await import('./node')).planTypeScript(input),
  basedOn: 'javascript',
  ...ON_NODE,
};
