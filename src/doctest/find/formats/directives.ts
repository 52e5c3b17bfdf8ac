// Sphinx's directives that hold code. MyST and reStructuredText spell them differently, and mean the same.
import { DEFAULT_GROUP, type PageBlock } from './block';

const CODE = ['code', 'code-block', 'sourcecode', 'code-cell', 'code-tab'];
/** Each with the info string that says the same. Every example has a fresh sandbox, so nothing needs cleaning up. */
const TESTS = new Map([
  ['doctest', 'pycon'],
  ['testsetup', 'python run'],
  ['testcode', 'python run'],
  ['testoutput', 'output'],
  ['testcleanup', 'text'],
]);
/** Each option starts with a colon and may go on over indented lines. MyST also takes YAML between rules. */
const OPTIONS = /^(?::[\w-]+:(?: .*)?\n(?: +\S.*\n)*)+|^---\n(?:.*\n){0,50}?---\n/;

export function holdsCode(directive: string): boolean {
  return CODE.includes(directive) || TESTS.has(directive);
}

/** Moves each `testoutput` up to the last `testcode` of its group, since other blocks may stand between them. */
export function withOutputsAtCode(blocks: PageBlock[]): PageBlock[] {
  const lastCode = new Map<string, PageBlock[]>();
  const runs: PageBlock[][] = [];
  for (const block of blocks) {
    const group = block.groups?.[0] ?? '';
    const code = block.directive === 'testoutput' ? lastCode.get(group) : undefined;
    if (code) code.push(block);
    else runs.push([block]);
    if (block.directive === 'testcode') lastCode.set(group, runs.at(-1) ?? []);
  }
  return runs.flat();
}

/** The block that a directive stands for. `body` holds its options and then its code. */
export function fromDirective(name: string, argument: string, body: PageBlock): PageBlock {
  const lines = body.text.split('\n');
  const options = OPTIONS.exec(body.text)?.[0] ?? '';
  const option = (key: string): string | undefined =>
    new RegExp(`^:?${key}:(.*(?:\\n +\\S.*)*)`, 'm').exec(options)?.[1];
  let start = options.split('\n').length - 1;
  // What a program prints may start with an empty line, so only the one that ends the options goes.
  if (lines[start]?.trim() === '' && start < lines.length - 1 && (start > 0 || !body.fence)) start++;
  const block = { ...body, text: lines.slice(start).join('\n'), textLine: body.textLine + start };
  const info = TESTS.get(name);
  if (info === undefined) return { ...block, info: argument };
  return {
    ...block,
    // The condition is Python, which only the project's own Sphinx can answer.
    info: option('skipif') === undefined ? info : `${info} skip`,
    groups: argument.match(/[^\s,]+/g) ?? [DEFAULT_GROUP],
    directive: name,
    options: option('options') ?? '',
  };
}
