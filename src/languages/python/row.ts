import { managed } from '../find/installs';
import type { Language } from '../types';
import { mayHoldExpression, planPython, pythonDriver, pythonEnvironment } from './python';

export const python: Language = {
  name: 'python',
  title: 'Python',
  fences: ['python', 'py', 'python3', 'py3'],
  extensions: ['.py'],
  fileFor: () => 'main.py',
  hello: "print('ok')",
  tool: {
    commands: ['python3', 'python'],
    brings: ['pip', 'pip3', 'pytest', 'ipython'],
    version: { args: ['-V'] },
    where: ['-Ic', 'import sys; print(sys.executable)'],
    homes: [
      ...managed('Python', 'python'),
      '$PYENV_ROOT/versions/*',
      '~/.pyenv/versions/*',
      '~/.local/share/uv/python/*',
    ],
    setup: 'uses: actions/setup-python',
  },
  plan: planPython,
  takesImports: true,
  environment: pythonEnvironment,
  driver: pythonDriver,
  mayEcho: mayHoldExpression,
  learner: async () => (await import('./learn/learner')).pythonLearner,
};
