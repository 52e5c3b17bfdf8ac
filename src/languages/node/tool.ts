import { managed } from '../find/installs';
import type { Tool } from '../types';

export const NODE: Tool = {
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
