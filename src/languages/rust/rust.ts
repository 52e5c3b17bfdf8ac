import { operand, rewritten } from '../plans';
import type { StepInput, Plan } from '../types';

const MAIN = /^(?:(?!\/\/).)*?\bfn\s+main\s*\(/m;
const COMMENT_OR_TEXT =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|\bb?r(#{0,9})"[^]*?(?:"\1|$)|"(?:\\[^]|[^"\\])*"?|'(?:\\.|[^'\\])'/g;
const NO_STD = /^#!\[no_std\]/m;
const ITEM =
  /^(?:#!?\[\] ?)*(?:$|(?:pub|use|fn|struct|enum|union|impl|trait|mod|type|static|extern|macro_rules)\b|(?:const|unsafe|async) \w)/;

export function planRust(input: StepInput): Plan {
  const code = withHiddenLines(input.code);
  const isTests = !MAIN.test(code) && bare(code).includes('#[test]');
  // Items may come in any order, so a prelude at the end shifts no line.
  const text = [isTests ? code : withMain(code), input.prelude].filter(Boolean).join('\n');
  const options = [
    `--edition=${input.step.edition ?? '2021'}`,
    '--crate-name=main',
    isTests ? '--test' : '--crate-type=bin',
  ];
  return {
    compile: [input.program, ...options, '-o', input.binary, operand(input.step.file)],
    run: [input.binary],
    files: rewritten(input, text),
  };
}

/** Documentation marks the lines that it hides with `#`, and then writes `##` for `#`. Other code has none outside strings. */
function withHiddenLines(code: string): string {
  if (!/^[ \t]*#(?: +[^[!\s]|$)/m.test(bare(code))) return code;
  return code.replace(/^([ \t]*)#(?=[ #]|$)/gm, (mark, indent: string, at: number) =>
    code[at + mark.length] === '#' ? indent : `${indent} `,
  );
}

/** Code with no `main` becomes the body of one, on the same lines, below the crate's own attributes. */
function withMain(code: string): string {
  if (MAIN.test(code)) return code;
  // Inside a function, items could not be reached by `crate::` or `super::`.
  if (holdsOnlyItems(code)) return `${code}\n${NO_STD.test(code) ? 'extern crate std as _; ' : ''}fn main() {}`;
  const lines = code.split('\n');
  const start = lines.findLastIndex((line) => /^(#!\[|extern crate |(pub )?mod \w+;)/.test(line)) + 1;
  const [opening, closing] = mainFor(code);
  const body = `${opening}${lines.slice(start).join('\n')}`;
  return [...lines.slice(0, start), body, closing].join('\n');
}

/** Documentation ends in `Ok(())`, with or without its type, or just uses `?`. */
function mainFor(code: string): [opening: string, closing: string] {
  const end = code.trimEnd().slice(-200);
  const fallible = 'fn main() -> Result<(), Box<dyn std::error::Error>> { ';
  if (/\bOk::<.*>\(\(\)\)$/.test(end)) return ['fn main() -> Result<(), impl std::fmt::Debug> { ', '}'];
  if (end.endsWith('Ok(())')) return [fallible, '}'];
  return /\)\?[;.)]/.test(code)
    ? [fallible, '; Ok(()) }']
    : ['fn main() { ', bare(code).trimEnd().endsWith(';') ? '}' : ';}'];
}

function bare(code: string): string {
  return code.replace(COMMENT_OR_TEXT, (found) => (found.startsWith('/') ? ' ' : '""'));
}

function holdsOnlyItems(code: string): boolean {
  let [depth, outer] = [0, ''];
  for (const character of bare(code)) {
    if (')]}'.includes(character)) depth--;
    if (depth === 0) outer += character;
    if ('([{'.includes(character)) depth++;
  }
  return outer.split(/[;}]/).every((part) => ITEM.test(part.replace(/\s+/g, ' ').trim()));
}
