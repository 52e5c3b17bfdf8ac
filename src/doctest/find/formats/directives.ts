// Sphinx's directives that hold code. MyST and reStructuredText spell them differently, and mean the same.
import { DEFAULT_GROUP, type PageBlock } from './block';

const CODE = ['code', 'code-block', 'sourcecode', 'code-cell'];
/** Each with the info string that says the same. Every example has a fresh sandbox, so nothing needs cleaning up. */
const TESTS = new Map([
  ['doctest', 'pycon'],
  ['testsetup', 'python run'],
  ['testcode', 'python run'],
  ['testoutput', 'output'],
  ['testcleanup', 'text'],
]);
const OPTION = /^:([\w-]+):(?: |$)/;

export function holdsCode(directive: string): boolean {
  return CODE.includes(directive) || TESTS.has(directive);
}

/** The block that a directive stands for. `body` holds its options and then its code. */
export function fromDirective(name: string, argument: string, body: PageBlock): PageBlock {
  const lines = body.text.split('\n');
  const options = new Map<string, string>();
  let start = 0;
  for (let found; (found = OPTION.exec(lines[start] ?? '')); start++) {
    options.set(found[1] ?? '', found.input.slice(found[0].length));
  }
  // What a program prints may start with an empty line, so only the one that ends the options goes.
  if (lines[start]?.trim() === '' && start < lines.length - 1 && (start > 0 || !body.fence)) start++;
  const block = { ...body, text: lines.slice(start).join('\n'), textLine: body.textLine + start };
  const info = TESTS.get(name);
  if (info === undefined) return { ...block, info: argument };
  return {
    ...block,
    // The condition is Python, which only the project's own Sphinx can answer.
    info: options.has('skipif') ? `${info} skip` : info,
    groups: argument.match(/[^\s,]+/g) ?? [DEFAULT_GROUP],
    isSetup: name === 'testsetup',
    options: options.get('options') ?? '',
  };
}
