import { apt } from '../find/installs';
import { preludeFile, UNBUFFERED } from '../plans';
import type { StepInput, Language, Plan } from '../types';

export const sql: Language = {
  name: 'sql',
  title: 'SQL',
  fences: ['sql', 'sqlite', 'sqlite3'],
  extensions: ['.sql'],
  fileFor: () => 'main.sql',
  hello: "select 'ok';",
  tool: { title: 'SQLite', commands: ['sqlite3'], version: { args: ['-version'] }, setup: apt('sqlite3') },
  plan: planSql,
};

/** SQL steps share one database, so that a block can query the tables of the one before. The prelude runs once. */
function planSql(input: StepInput): Plan {
  const { assets, args } = preludeFile(input.isFirst ? input : {}, 'prelude.sql', (path) => [`.read ${path}`]);
  const read = `.read ${JSON.stringify(`./${input.step.file}`)}`;
  return { run: [...UNBUFFERED, input.program, '-batch', '/tmp/.main.db', ...args, read], assets };
}
