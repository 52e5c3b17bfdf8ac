import type { Language } from '../types';
import { planRust } from './rust';

export const rust: Language = {
  name: 'rust',
  title: 'Rust',
  fences: ['rust', 'rs'],
  extensions: ['.rs'],
  fileFor: () => 'main.rs',
  hello: 'println!("ok");',
  tool: {
    commands: ['rustc'],
    brings: ['cargo', 'rustdoc', 'rustfmt'],
    version: { args: ['--version'] },
    homes: ['$RUSTUP_HOME/toolchains/*', '~/.rustup/toolchains/*'],
    setup: 'uses: dtolnay/rust-toolchain',
  },
  plan: planRust,
  isCompiled: true,
  learner: async () => (await import('./learn/learner')).rustLearner,
};
