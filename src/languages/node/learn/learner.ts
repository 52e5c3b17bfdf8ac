import type { Learner } from '../../learner';
import imports from '../imports.cjs';
import { usesIn } from './free-names';
import main from './main.cjs';
import modules from './modules.cjs';
import plugins from './plugins.cjs';
import projectImports from './project-imports.cjs';

const NAME = String.raw`[A-Za-z_$][\w$]*`;
const CLAUSE = String.raw`(?:${NAME}|\* as ${NAME}|\{ ${NAME}(?: as ${NAME})? \})`;
const IMPORT = String.raw`import ${CLAUSE} from '(?:node:)?@?\w[\w./@-]*'`;

export const nodeLearner: Learner = {
  learn: (question, probe) =>
    probe.program(
      'node',
      [
        { path: 'learn.cjs', text: main },
        { path: 'imports.cjs', text: imports },
        { path: 'modules.cjs', text: modules },
        { path: 'plugins.cjs', text: plugins },
        { path: 'project-imports.cjs', text: projectImports },
      ],
      { ...question, ...usesIn(question.pieces, question.language) },
    ),
  // For a plugin: the project, the plugin, and the call that registers one with the other.
  statement: new RegExp(String.raw`^${IMPORT}(?:; ${IMPORT}; ${NAME}\.${NAME}\(${NAME}\))?$`),
};
