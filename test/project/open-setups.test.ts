import { expect, it } from 'vitest';
import { OpenSetups } from '../../src/project/cache/open-setups';

it('tries a setup that fails only once in a command, even after its commit is discarded', async () => {
  const setups = new OpenSetups();
  let tries = 0;
  const make = async () => ({ failedLog: `try ${++tries}` });
  const wanted = { commit: 'a', maxIdle: 0, roomBytes: 0 };
  (await setups.lease('key', wanted, make)).release();
  await setups.discard('a');
  expect((await setups.lease('key', wanted, make)).site).toEqual({ failedLog: 'try 1' });
});
