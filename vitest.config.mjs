import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';
import { assetModule } from './scripts/assets.mjs';
import { TOOLS_ENV } from './scripts/tools.mjs';

/**
 * `npm test` runs these, so they must be quick, and pass for any user with Node and git. `npm run test:system` runs all the
 * others, and `npx vitest run FILE` runs any.
 */
const QUICK = [
  'test/quick/*.test.ts',
  'test/{resolve,settings}/*.test.ts',
  'test/{answer,read}/!(acceptance|project|properties|reports).test.ts',
  'test/receipt/!(format-1).test.ts',
  'test/render/!(hints|hostile).test.ts',
  'test/{bisect/search,bridge/{redact,rules,tape},cli/exec-files,witness/{replayed,verdict}}.test.ts',
];

/** These take longest, so they start first and do not finish alone. */
const SLOWEST = /test\/(vm\/|bisect\/|recheck\/|flow\/repairs|read\/properties|project\/(java|python)|witness\/causes)/;

class SlowestFirst extends BaseSequencer {
  async sort(files) {
    const isSlow = ({ moduleId }) => Number(SLOWEST.test(moduleId));
    return (await super.sort(files)).toSorted((a, b) => isSlow(b) - isSlow(a));
  }
}

export default defineConfig(({ mode }) => ({
  plugins: [{ name: 'text-assets', enforce: 'pre', load: assetModule }],
  test: {
    include: mode === 'quick' ? QUICK : ['test/**/*.test.ts'],
    exclude: mode === 'system' ? QUICK : [],
    testTimeout: 240_000,
    hookTimeout: 240_000,
    maxWorkers: 3,
    // Tests must not share the user's cache of setups.
    env: { ...TOOLS_ENV, ECHO_SANDBOX_SETUP_CACHE: 'off' },
    sequence: { sequencer: SlowestFirst },
  },
}));
