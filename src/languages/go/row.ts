import { managed } from '../find/installs';
import type { Language } from '../types';
import { goCache, goEnvironment, planGo } from './go';

export const go: Language = {
  name: 'go',
  title: 'Go',
  fences: ['go', 'golang'],
  extensions: ['.go'],
  fileFor: () => 'main.go',
  hello: 'package main\nimport "os"\nfunc main() { os.Stdout.WriteString("ok\\n") }',
  tool: {
    commands: ['go'],
    brings: ['gofmt'],
    version: { args: ['version'] },
    homes: [...managed('go', 'go'), '~/.asdf/installs/golang/*/go', '/usr/local/go', '/usr/lib/go-*', '~/sdk/go*'],
    homeVariable: 'GOROOT',
    setup: 'uses: actions/setup-go',
  },
  plan: planGo,
  takesImports: true,
  isCompiled: true,
  environment: goEnvironment,
  cache: goCache,
  learner: async () => (await import('./learn/learner')).goLearner,
};
