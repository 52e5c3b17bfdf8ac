// Finds the plugins that a snippet takes for granted, among those that the project's docs and tests register.
const path = require('path');
const { callsIn } = require('./calls.cjs');
const { asPublished, packageOf, tryImport } = require('./modules.cjs');

/** One for each plugin of the project's own, with the examples that register it and what all of them register first. */
function pluginsIn(examples, packages) {
  const plugins = new Map();
  for (const example of examples) {
    const before = [];
    for (const { method, ...imports } of example.registrations) {
      const [[host], [plugin]] = [asPublished(imports.host, packages), asPublished(imports.plugin, packages)];
      if (![host, plugin].every((one) => isOurs(one, packages)) || host.from === plugin.from) continue;
      const key = `${plugin.from.replace(/\.js$/, '')} ${plugin.member}`;
      const { needs = before, users = [], ...known } = plugins.get(key) ?? { key, host, method, plugin };
      plugins.set(key, { ...known, needs: needs.filter((need) => before.includes(need)), users: [...users, example] });
      before.push(key);
    }
  }
  return plugins;
}

function isOurs(found, packages) {
  return found !== undefined && packages.some(({ name }) => name === packageOf(found.from));
}

function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** Registers it, and gives the statement that does so, and which of the methods it added and which it replaced. */
async function register({ host, method, plugin }, methods) {
  const [app, added] = [await tryImport(host), await tryImport(plugin)];
  if (!added.value || typeof app.value?.[method] !== 'function') return undefined;
  const current = () => {
    const holders = [app.value, app.value.prototype, attempt(() => app.value())];
    return methods.map((name) => holders.map((holder) => attempt(() => holder[name])).filter(Boolean));
  };
  const before = current();
  attempt(() => app.value[method](added.value));
  const after = current();
  const changed = methods.filter((_, at) => after[at].some((value) => !before[at].includes(value)));
  return {
    text: `${app.text}; ${added.text}; ${host.name}.${method}(${plugin.name})`,
    adds: changed.filter((name) => before[methods.indexOf(name)].length === 0),
    replaces: changed.filter((name) => before[methods.indexOf(name)].length > 0),
  };
}

/** A plugin that only changes behaviour is known by its name. An everyday word must be called a plugin. */
function isNamedIn(report, { from, name }) {
  const word = name.replaceAll('$', '\\$');
  const asPlugin = new RegExp(`\\b${word}\\W{1,3}plugin|plugin[ :\`]{1,3}${word}\\b`, 'i');
  const isCoined = /[a-z][A-Z]/.test(name) && new RegExp(`(?<![.\\w])${word}\\b`, 'i').test(report);
  return isCoined || asPlugin.test(report) || (from.includes('/') && report.includes(from));
}

/**
 * For each call that no test makes without a plugin, the plugin whose own test makes it most often. That must
 * replace the method, unless the call is of the project itself.
 */
function pluginsForCalls(code, plugins, examples) {
  const tests = new Map(examples.filter(({ isDoc }) => !isDoc).map((one) => [one, callsIn(one.text)]));
  const plain = new Set(
    [...tests].flatMap(([{ registrations }, { forms, words }]) =>
      registrations.length > 0 ? [] : [...forms, ...words],
    ),
  );
  const added = new Set(plugins.flatMap(({ adds }) => adds));
  return [...new Set(callsIn(code).forms)].flatMap((form) => {
    const [, name, word] = /^([\w$]+)(?::(\w+))?/.exec(form);
    if (plain.has(word ?? form) || added.has(name)) return [];
    // A test may loop over its words, and so not have them in the call.
    const timesIn = (some) =>
      some.flatMap((test) => tests.get(test)?.[word ? 'words' : 'forms'] ?? []).filter((one) => one === (word ?? form))
        .length;
    const ownTimes = ({ users, plugin }) =>
      timesIn(users.filter(({ file }) => path.basename(file).startsWith(path.basename(plugin.from, '.js'))));
    const [best] = plugins
      .filter(({ host, replaces }) => replaces.includes(name) || (name === host.name && !word))
      .filter((one) => ownTimes(one) > 0)
      .sort((a, b) => ownTimes(b) - ownTimes(a));
    return best ?? [];
  });
}

/** Modules such as locales, which examples import only for their effect, and which code then names in a string. */
function modulesNamedIn(code, examples, packages) {
  const imported = examples.flatMap(({ effects }) => effects.flatMap((found) => asPublished(found, packages)[0] ?? []));
  const folders = imported.filter((found) => isOurs(found, packages)).map(({ from }) => path.dirname(from));
  const names = callsIn(code).strings.flatMap((text) => (/^[a-z][\w-]{1,20}$/i.test(text) ? text.toLowerCase() : []));
  return [...new Set(folders.filter((folder) => folder.includes('/') && code.includes(path.basename(folder))))]
    .flatMap((folder) => [...new Set(names)].map((name) => `${folder}/${name}`))
    .filter((from) => !code.includes(from) && attempt(() => require.resolve(from)))
    .map((from) => ({ name: from, text: `import '${from}'` }));
}

exports.pluginsFor = async function ({ pieces, methods, claimed, report }, examples, packages) {
  const code = pieces.join('\n');
  const plugins = [];
  for (const entry of pluginsIn(examples, packages).values()) {
    // Code that never names the project calls the methods of some other library.
    const isUsed = [entry.host.name, entry.host.from].some((name) => code.includes(name));
    const registered = isUsed && (await register(entry, methods));
    if (registered) plugins.push({ ...entry, ...registered });
  }
  // Code that shows its own imports would show these too. The report may name a plugin as a way round the bug.
  const showsImports = packages.some(({ name }) => ["'", '"'].some((quote) => code.includes(quote + name + quote)));
  const implied = showsImports
    ? []
    : [
        ...plugins.filter(({ adds, plugin }) => adds.length === 0 && isNamedIn(`${report}\n${code}`, plugin)),
        ...pluginsForCalls(code, plugins, examples),
      ];
  const needed = plugins.filter((one) => implied.includes(one) || one.adds.some((name) => !claimed.includes(name)));
  const isRegistered = ({ method, plugin }) => code.includes(`.${method}(${plugin.name}`) || code.includes(plugin.from);
  const keys = new Set(needed.filter((one) => !isRegistered(one)).flatMap(({ needs, key }) => [...needs, key]));
  const chosen = [...keys].flatMap((key) => plugins.filter((one) => one.key === key && !isRegistered(one)));
  return [
    ...chosen.map(({ plugin, text }) => ({ name: plugin.name, text })),
    ...(showsImports ? [] : modulesNamedIn(code, examples, packages)),
  ];
};
