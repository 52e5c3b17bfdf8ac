import { managed } from '../find/installs';
import { interpreted } from '../plans';
import type { Language } from '../types';
import { loadRuby, rubyDriver, rubyEnvironment } from './ruby';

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
