import { firstForEachName, foundIn, type Learner } from '../../learner';
import search from './search.sh';

export const javaLearner: Learner = {
  async learn({ log }, probe) {
    const names = foundIn(log, /^ +symbol: +(?:class|variable) ([A-Z]\w*)$|error: package ([A-Z]\w*) does not/gm);
    const found = names.length > 0 ? await probe.script(search, names) : [];
    return firstForEachName(found.map(([path = '']) => ({ name: path.replace(/.*\./, ''), text: `import ${path};` })));
  },
  statement: /^import \w+(\.\w+)+;$/,
};
