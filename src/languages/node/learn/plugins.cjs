// Finds the plugins that a snippet takes for granted, among those that the project's docs and tests register.
const { asPublished, packageOf, tryImport } = require('./modules.cjs');

/** One for each plugin of the project's own, with the plugins that every example registers before it. */
function pluginsIn(examples, packages) {
  const isOurs = ({ from }) => packages.some(({ name }) => name === packageOf(from));
  const plugins = new Map();
  for (const { registrations } of examples) {
    const before = [];
    for (const { method, ...imports } of registrations) {
      const [[host], [plugin]] = [asPublished(imports.host, packages), asPublished(imports.plugin, packages)];
      if (!host || !plugin || !isOurs(host) || !isOurs(plugin) || host.from === plugin.from) continue;
      const key = `${plugin.from.replace(/\.js$/, '')} ${plugin.member}`;
      const known = plugins.get(key) ?? { key, host, method, plugin, needs: before };
      plugins.set(key, { ...known, needs: known.needs.filter((need) => before.includes(need)) });
      before.push(key);
    }
  }
  return plugins;
}

function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** Registers it, and gives the statement that does so and the methods that it added. */
async function register({ host, method, plugin }, methods) {
  const [app, added] = [await tryImport(host), await tryImport(plugin)];
  if (!added.value || typeof app.value?.[method] !== 'function') return undefined;
  const present = () => {
    const holders = [app.value, app.value.prototype, attempt(() => app.value())];
    return methods.filter((name) => holders.some((holder) => attempt(() => name in holder)));
  };
  const before = present();
  attempt(() => app.value[method](added.value));
  const text = `${app.text}; ${added.text}; ${host.name}.${method}(${plugin.name})`;
  return { text, adds: present().filter((name) => !before.includes(name)) };
}

/** A plugin that only changes behaviour is known by its name. An everyday word must be called a plugin. */
function isNamedIn(report, { from, name }) {
  const word = name.replaceAll('$', '\\$');
  const asPlugin = new RegExp(`\\b${word}\\W{1,3}plugin|plugin[ :\`]{1,3}${word}\\b`, 'i');
  const isCoined = /[a-z][A-Z]/.test(name) && new RegExp(`(?<![.\\w])${word}\\b`, 'i').test(report);
  return isCoined || asPlugin.test(report) || (from.includes('/') && report.includes(from));
}

exports.pluginsFor = async function ({ pieces, methods, claimed, report }, examples, packages) {
  const plugins = pluginsIn(examples, packages);
  const code = pieces.join('\n');
  const isRegistered = ({ method, plugin }) => code.includes(`.${method}(${plugin.name}`) || code.includes(plugin.from);
  // Code that shows its own imports would show such a plugin too. The report may name it as a way round the bug.
  const isImplied = ({ host, plugin }) =>
    !["'", '"'].some((quote) => code.includes(quote + host.from + quote)) && isNamedIn(`${report}\n${code}`, plugin);
  const [texts, chosen] = [new Map(), new Set()];
  for (const entry of plugins.values()) {
    const { text, adds = [] } = (await register(entry, methods)) ?? {};
    if (!text || isRegistered(entry)) continue;
    texts.set(entry.key, text);
    const isNeeded = adds.length > 0 ? adds.some((name) => !claimed.includes(name)) : isImplied(entry);
    if (isNeeded) for (const key of [...entry.needs, entry.key]) chosen.add(key);
  }
  return [...chosen]
    .filter((key) => texts.has(key))
    .map((key) => ({ name: plugins.get(key).plugin.name, text: texts.get(key) }));
};
