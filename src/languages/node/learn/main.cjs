// Finds an import for each name that a snippet lacks. See ../../learner.ts for the question and the answer.
const fs = require('fs');
const { isBuiltin } = require('module');
const { asPublished, folderOf, packageOf, statementOf, tryImport } = require('./modules.cjs');
const { pluginsFor } = require('./plugins.cjs');
const { readExamples } = require('./project-imports.cjs');

const USUAL_MODULES = ['util', 'events', 'assert', 'fs', 'stream'].map((name) => `node:${name}`);
const USUAL_PACKAGES = Object.entries({ _: 'lodash', moment: 'moment', axios: 'axios', React: 'react', R: 'ramda' });
/** A test runner gives these. */
const NOT_IMPORTED = /^(describe|it|test|expect|jest|vi|(before|after)(Each|All)?|require|module|exports)$/;

const question = JSON.parse(fs.readFileSync(process.argv.pop(), 'utf8'));
const packages = question.packages.map((name) => ({ name, folder: folderOf(name) })).filter(({ folder }) => folder);
const apart = packages.map(({ folder }) => folder).filter((folder) => !folder.startsWith(question.tree));
const examples = question.paths.length > 0 ? [] : readExamples([question.tree ?? [], apart].flat());

function answer(learned) {
  fs.writeSync(1, `${JSON.stringify(learned)}\n`);
}

/** How the docs, or else the tests, import a name. The package's main entry is first, and then the commonest way. */
function importsOf(name, inDocs) {
  const all = examples
    .flatMap(({ isDoc, imports }) => (isDoc === inDocs ? imports.filter((found) => found.name === name) : []))
    .flatMap((found) => asPublished(found, packages));
  const counts = new Map();
  const keyOf = ({ from, member }) => `${from} ${member}`;
  for (const found of all) counts.set(keyOf(found), (counts.get(keyOf(found)) ?? 0) + 1);
  const distinct = [...new Map(all.map((found) => [keyOf(found), found])).values()];
  const isMain = ({ from }) => packages.some(({ name }) => name === from);
  return distinct.sort((a, b) => isMain(b) - isMain(a) || counts.get(keyOf(b)) - counts.get(keyOf(a)));
}

/** From the surest to the least sure. */
function candidates({ name, members, isCalled }) {
  const whole = (from) => ({ name, from, member: 'default' });
  const member = (from) => ({ name, from, member: name });
  const plain = (text) => text.toLowerCase().replace(/^@.*\/|^node-|[.-]?js$|[^a-z\d]/g, '');
  const names = packages.map((one) => one.name);
  const isAbbreviated = (from) => new RegExp(`^${[...plain(name)].join('.*')}`).test(plain(from));
  return [
    ...importsOf(name, true),
    ...names.filter((from) => plain(from) === plain(name)).map(whole),
    ...names.map(member),
    ...importsOf(name, false),
    ...(members.length > 0 || isCalled ? [whole(isBuiltin(name) ? `node:${name}` : name)] : []),
    ...USUAL_PACKAGES.filter(([usual]) => usual === name).map(([, from]) => whole(from)),
    ...(members.length > 0 ? names.filter(isAbbreviated).map(whole) : []),
    ...(isCalled ? USUAL_MODULES.map(member) : []),
  ];
}

function fits({ members, isCalled }, value) {
  if (isCalled) return typeof value === 'function';
  return members.length === 0 || members.some((member) => member in Object(value));
}

async function importFor(use) {
  let unfit;
  for (const found of candidates(use)) {
    const { text, value } = await tryImport(found);
    if (value !== undefined && fits(use, value)) return { text };
    // The project's own name is right even when all that the snippet asks of it comes from a plugin.
    if (value !== undefined && packages.some(({ name }) => name === use.name && name === found.from))
      unfit ??= { text };
  }
  return unfit ?? thirdParty(use);
}

/** Only a package that is well known, or that the project's tests import. Docs also import made-up ones. */
function thirdParty({ name, members, isCalled }) {
  const usual = USUAL_PACKAGES.filter(([one]) => one === name).map(([, from]) => ({ from, member: 'default' }));
  const isAbsent = ({ from }) => /^@?\w/.test(from) && !isBuiltin(from) && !folderOf(packageOf(from));
  const { from, member } = [...usual, ...importsOf(name, false)].find(isAbsent) ?? {};
  if (!from || (members.length === 0 && !isCalled)) return undefined;
  return { text: statementOf({ name, from, member }), package: packageOf(from) };
}

async function completePaths() {
  for (const path of question.paths) {
    for (const from of ['', '.js', '.mjs', '/index.js'].map((ending) => path + ending)) {
      if (!(await import(from).catch(() => undefined))) continue;
      answer({ name: path, text: statementOf({ name: 'all', from, member: '*' }) });
      break;
    }
  }
}

async function findImports() {
  const seen = question.missing.map((name) => ({ name, members: [], isCalled: false }));
  const uses = new Map([...seen, ...question.uses].map((use) => [use.name, use]));
  const isFree = ({ name }) => /^[\w$]+$/.test(name) && !(name in globalThis) && !NOT_IMPORTED.test(name);
  for (const use of [...uses.values()].filter(isFree)) {
    const found = await importFor(use);
    if (found) answer({ name: use.name, ...found });
  }
  for (const plugin of await pluginsFor(question, examples, packages)) answer(plugin);
}

// What a module prints or throws as it loads is no part of the answer, and a timer of its own must not keep us waiting.
process.stdout.write = () => true;
process.on('uncaughtException', () => {});
(question.paths.length > 0 ? completePaths() : findImports()).finally(() => process.exit());
