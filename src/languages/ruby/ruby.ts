import { asset } from '../asset';
import irbSource from './irb.rb';
import { preludeFile } from '../plans';
import { statementsOf } from '../statements';
import type { Driver, Environment, EnvironmentInput } from '../types';

/** Ruby mixes the clock and addresses into its seeds, so holding the kernel's random numbers still is not enough. */
const SEED = `srand(1)
def Random.new_seed; rand(2**64) end
def Random.new(seed = new_seed) super(seed) end
def Random.urandom(size) bytes(size) end
`;

export function loadRuby(path: string): string[] {
  return ['-r', path];
}

export function rubyEnvironment({ seeded }: EnvironmentInput): Environment {
  const start = asset('start.rb', `$stdout.sync = true\n${seeded ? SEED : ''}`);
  return { env: { RUBYOPT: `-r${start.path}` }, assets: [start] };
}

export const rubyDriver: Driver = {
  plan(inputs, { marker }) {
    const [first] = inputs;
    const { assets, args } = preludeFile(first, 'prelude.rb', loadRuby);
    const driver = asset('irb/main.rb', irbSource);
    const session = asset('irb/session.json', JSON.stringify({ marker, statements: inputs.flatMap(statementsOf) }));
    return { run: [first.program, ...args, driver.path, ...first.step.args], assets: [...assets, driver, session] };
  },
};
