import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';
import { assetModule } from './scripts/assets.mjs';
import { TOOLS_ENV } from './scripts/tools.mjs';

/** These take minutes, so they start first and do not finish alone. */
const SLOWEST = /test\/(vm\/|sandbox\/users|recheck\/watch)/;

class SlowestFirst extends BaseSequencer {
  async sort(files) {
    const isSlow = ({ moduleId }) => Number(SLOWEST.test(moduleId));
    return (await super.sort(files)).toSorted((a, b) => isSlow(b) - isSlow(a));
  }
}

export default defineConfig({
  plugins: [{ name: 'text-assets', enforce: 'pre', load: assetModule }],
  test: {
    include: ['test/**/*.test.ts'],
    testTimeout: 240_000,
    hookTimeout: 240_000,
    maxWorkers: 3,
    // Tests must not share the user's cache of setups.
    env: { ...TOOLS_ENV, ECHO_SANDBOX_SETUP_CACHE: 'off' },
    sequence: { sequencer: SlowestFirst },
  },
});
