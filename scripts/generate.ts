// Writes what is derived from other files: the JSON Schemas, the docs' tables and our own workflow.
// With --check it only compares.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import * as z from 'zod';
import { receiptSchema } from '../src/receipt/schema/receipt';
import { fileSchema } from '../src/settings/schema';
import { TABLES } from './tables';

function jsonSchema(schema, title) {
  return `${JSON.stringify({ title, ...z.toJSONSchema(schema, { io: 'input' }) }, null, 2)}\n`;
}

function withTables(path) {
  return readFileSync(path, 'utf8').replace(
    /(<!-- table:([\w-]+) -->\n)[^]*?(<!-- \/table -->)/g,
    (_, start, name, end) => {
      if (!TABLES[name]) throw new Error(`${path} asks for the table "${name}", which scripts/tables.ts does not have`);
      return `${start}\n${TABLES[name]}\n\n${end}`;
    },
  );
}

/** This repository answers `/run` with the kit's own workflow, and the action as it stands on the default branch. */
function ownWorkflow() {
  const checkout = / +- uses: actions\/checkout@.*\n.*\n.*\n/.exec(readFileSync('.github/workflows/ci.yml', 'utf8'))[0];
  const kit = readFileSync('workflows/run.yml', 'utf8').replace(/^ *#.*\n/gm, '');
  const own = kit.replaceAll('YOUR_ORG/echo-sandbox@v1', './').replaceAll('    steps:\n', `    steps:\n${checkout}`);
  return `# Made from workflows/run.yml by "npm run generate".\n${own}`;
}

const pages = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const wanted = {
  'schemas/receipt.json': jsonSchema(receiptSchema, 'An echo-sandbox receipt'),
  'schemas/settings.json': jsonSchema(fileSchema, 'echo-sandbox settings'),
  '.github/workflows/run.yml': ownWorkflow(),
  ...Object.fromEntries(pages.map((path) => [path, withTables(path)])),
};

for (const [path, text] of Object.entries(wanted)) {
  if (existsSync(path) && readFileSync(path, 'utf8') === text) continue;
  if (process.argv.includes('--check')) {
    console.error(`${path} is out of date. Run "npm run generate" and commit it.`);
    process.exitCode = 1;
  } else {
    writeFileSync(path, text);
  }
}
