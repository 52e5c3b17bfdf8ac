import type { Learner } from '../../learner';
import imports from '../imports.cjs';
import calls from './calls.cjs';
import { usesIn } from './free-names';
import main from './main.cjs';
import modules from './modules.cjs';
import plugins from './plugins.cjs';
import projectImports from './project-imports.cjs';

const NAME = String.raw`[A-Za-z_$][\w$]*`;
const CLAUSE = String.raw`(?:${NAME}|\* as ${NAME}|\{ ${NAME}(?: as ${NAME})? \})`;
const IMPORT = String.raw`import (?:${CLAUSE} from )?'(?:node:)?@?\w[\w./@-]*'`;

/** For a plugin: the project, the plugin, and the call that registers one with the other. */
const STATEMENT = new RegExp(String.raw`^${IMPORT}(?:; ${IMPORT}; ${NAME}\.${NAME}\(${NAME}\))?$`);

/** A bundler lets one file both `import` and `require`. */
const REQUIRE = {
  name: 'require',
  text: "import { createRequire } from 'node:module'; globalThis.require = createRequire(process.cwd() + '/')",
};

export const nodeLearner: Learner = {
  learn: async (question, probe) => [
    ...(question.missing.includes('require') ? [REQUIRE] : []),
    ...(await probe.program(
      'node',
      [
        { path: 'learn.cjs', text: main },
        { path: 'imports.cjs', text: imports },
        { path: 'calls.cjs', text: calls },
        { path: 'modules.cjs', text: modules },
        { path: 'plugins.cjs', text: plugins },
        { path: 'project-imports.cjs', text: projectImports },
      ],
      { ...question, ...usesIn(question.pieces, question.language) },
    )),
  ],
  statement: { test: (text) => text === REQUIRE.text || STATEMENT.test(text) },
};
