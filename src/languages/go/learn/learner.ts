import { firstForEachName, foundIn, type Learner } from '../../learner';
import search from './search.sh';

export const goLearner: Learner = {
  async learn({ log, pieces, packages, claimed }, probe) {
    const names = foundIn(log, /: undefined: (\w+)$/gm).filter((name) => !claimed.includes(name));
    const uses = foundIn(pieces.join('\n'), /(?<![\w.])([a-z]\w*\.[A-Z]\w*)/g);
    // Code from inside the project's own package names its functions with no package before them.
    const unqualified = names.filter((name) => /^[A-Z]/.test(name));
    const asked = [
      ...names.flatMap((name) => uses.find((use) => use.startsWith(`${name}.`)) ?? []),
      ...unqualified.map((name) => `.${name}`),
    ];
    const found = asked.length > 0 ? await probe.script(search, [packages[0] ?? '', ...asked]) : [];
    const imports = found.map(([name = '', path = '']) => {
      const alias = path.split('/').at(-1) === name ? '' : `${name} `;
      return { name: name === '.' ? (unqualified[0] ?? '') : name, text: `import ${alias}"${path}"` };
    });
    return firstForEachName(imports);
  },
  statement: /^import (\w+ |\. )?"\w[\w./~-]*"$/,
};
