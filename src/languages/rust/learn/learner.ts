import type { Learner } from '../../learner';

const SUGGESTED_USE = /^ *\d+ +\+ +use ([\w:]+);$/gm;

/** The compiler knows every crate in reach, and says what to import. The project's own item comes first. */
export const rustLearner: Learner = {
  learn: ({ log, packages }) =>
    log.split(/^error/m).flatMap((error) => {
      const paths = [...error.matchAll(SUGGESTED_USE)].map(([, path = '']) => path);
      const isOwn = (path: string): boolean =>
        packages.some((name) => path.startsWith(`${name.replaceAll('-', '_')}::`));
      const path = paths.find(isOwn) ?? paths[0];
      return path ? [{ name: path.replace(/.*:/, ''), text: `use ${path};` }] : [];
    }),
  statement: /^use \w+(::\w+)+;$/,
};
