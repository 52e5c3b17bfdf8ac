import type { Learner } from '../../learner';
import freeNames from './free_names.py';
import main from './main.py';
import projectImports from './project_imports.py';

export const pythonLearner: Learner = {
  learn: (question, probe) =>
    probe.program(
      'python3',
      [
        { path: 'learn.py', text: main },
        { path: 'free_names.py', text: freeNames },
        { path: 'project_imports.py', text: projectImports },
      ],
      question,
    ),
  statement: /^(from [\w.]+ import \w+|import [\w.]+)( as \w+)?$/,
};
