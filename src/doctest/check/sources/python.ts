import type { Example } from '../../types';
import { SPELLINGS, withClaims } from './claims';
import helperSource from './examples.py';
import { codesOf, helper, type Source, withHeader } from './source';

const { file, literal } = helper('py', helperSource);
const LOAD = `exec(__import__("pathlib").Path(${literal}).read_text(), {})`;

export function pythonSource(example: Example, earlier: Example[]): Source {
  const { code, statements, claims, imports, page, docstring, awaits } = example;
  const { module } = page;
  const setup = earlier.some((each) => each.setup) ? undefined : example.setup;
  if (statements) {
    const names = module && ['globals()', ...[module.name, module.folders, docstring].map((it) => JSON.stringify(it))];
    const first = names ? `${LOAD}; _examples.enter(${names.join(', ')})` : setup;
    if (!first) return { code: codesOf(statements) };
    return { code: [first, ...codesOf(statements)], isPrepared: true, files: names ? [file] : [] };
  }
  const header = [...(setup ? [setup] : []), ...imports, ...(claims.length > 0 ? [LOAD] : [])];
  const text = withHeader(withClaims(code, claims, SPELLINGS.python), header);
  // As a cell of a session it may await, and `pass` keeps its last value from being shown.
  return { code: awaits ? [`${text}\npass`] : text, files: claims.length > 0 ? [file] : [] };
}
