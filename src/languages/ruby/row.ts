import { asset } from '../asset';
import { managed } from '../find/installs';
import { interpreted, preludeFile } from '../plans';
import { statementsOf } from '../statements';
import type { Driver, Environment, EnvironmentInput, Language } from '../types';
import irbSource from './irb.rb';

/** Ruby mixes the clock and addresses into its seeds, so holding the kernel's random numbers still is not enough. */
const SEED = `srand(1)
def Random.new_seed; rand(2**64) end
def Random.new(seed = new_seed) super(seed) end
def Random.urandom(size) bytes(size) end
`;

function loadRuby(path: string): string[] {
  return ['-r', path];
}

function rubyEnvironment({ seeded }: EnvironmentInput): Environment {
  const start = asset('start.rb', `$stdout.sync = true\n${seeded ? SEED : ''}`);
  return { env: { RUBYOPT: `-r${start.path}` }, assets: [start] };
}

const rubyDriver: Driver = {
  plan(inputs, { marker }) {
    const [first] = inputs;
    const { assets, args } = preludeFile(first, 'prelude.rb', loadRuby);
    const driver = asset('irb/main.rb', irbSource);
    const session = asset('irb/session.json', JSON.stringify({ marker, statements: inputs.flatMap(statementsOf) }));
    return { run: [first.program, ...args, driver.path, ...first.step.args], assets: [...assets, driver, session] };
  },
};

export const ruby: Language = {
  name: 'ruby',
  title: 'Ruby',
  fences: ['ruby', 'rb'],
  extensions: ['.rb'],
  fileFor: () => 'main.rb',
  hello: "puts 'ok'",
  tool: {
    commands: ['ruby'],
    brings: ['gem', 'bundle', 'rake', 'irb'],
    version: { args: ['--version'] },
    where: ['-e', 'puts RbConfig.ruby'],
    homes: [...managed('Ruby', 'ruby'), '~/.rbenv/versions/*', '~/.rvm/rubies/*'],
    setup: 'uses: ruby/setup-ruby',
  },
  plan: interpreted(loadRuby),
  driver: rubyDriver,
  environment: rubyEnvironment,
};
