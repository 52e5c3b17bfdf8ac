import type { Chain, Example } from '../../types';
import { SPELLINGS, withClaims } from './claims';
import rubyHelper from './examples.rb';
import { nodeSources } from './node';
import { pythonSource } from './python';
import { isShell, shellSource } from './shell';
import { codesOf, helper, type Source, withHeader } from './source';

/** What runs for each example of a chain. */
export function sourcesOf(chain: Chain): Source[] {
  const onNode = nodeSources(chain);
  return chain.map((example, index) => {
    if (isShell(example)) return shellSource(example, chain);
    if (example.language === 'python') return pythonSource(example, chain.slice(0, index));
    return onNode.get(example) ?? otherSource(example);
  });
}

function otherSource({ code, statements, claims, imports }: Example): Source {
  if (statements) return { code: codesOf(statements) };
  if (claims.length === 0) return { code: withHeader(code, imports) };
  const { file, literal } = helper('rb', rubyHelper);
  return {
    code: withHeader(withClaims(code, claims, SPELLINGS.ruby), [`require ${literal}`, ...imports]),
    files: [file],
  };
}
