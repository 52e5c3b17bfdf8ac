import type { Learner } from '../../learner';
import { usesIn } from './free-names';
import main from './main.cjs';
import modules from './modules.cjs';
import plugins from './plugins.cjs';
import projectImports from './project-imports.cjs';

const NAME = String.raw`[A-Za-z_$][\w$]*`;
const FROM = String.raw`'(?:node:)?@?\w[\w./@-]*'`;
const IMPORT = String.raw`import (?:${NAME}|\* as ${NAME}|\{ ${NAME}(?: as ${NAME})? \}) from ${FROM}`;
const REQUIRE = String.raw`const ${NAME} = require\(${FROM}\)(?:\.${NAME})?`;
const ONE = `(?:${IMPORT}|${REQUIRE})`;

export const nodeLearner: Learner = {
  files: [
    { path: 'learn.cjs', text: main },
    { path: 'modules.cjs', text: modules },
    { path: 'plugins.cjs', text: plugins },
    { path: 'project-imports.cjs', text: projectImports },
  ],
  analyse: usesIn,
  statement: new RegExp(String.raw`^${ONE}(?:; ${ONE}; ${NAME}\.${NAME}\(${NAME}\))?$`),
};
