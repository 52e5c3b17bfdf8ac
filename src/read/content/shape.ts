// What code's outline says about it, in any language.
import { bareCode, indentOf, type Line } from './lines';
import { anyOf } from './patterns';
import { SIGNS } from './signs';

const IMPORT = /^\s*(?:import|from|use|require\w*|#include|package|extern crate)\b|\brequire\(|^#!\/|^<\?php/;
export const PRINT = /\b(?:print\w*|puts|echo|say|console\.\w+|var_dump|cout|assert\w*|dd|dump)\b|^pp? |\.show\(/;
const ELISION = /^\s*(?:\.{3,}|…|\[\.\.\.\]|<snip>)[;,]?$|\{ \.\.\. \}|, \.\.\.;$|\.\w+\(\.\.\.\)$/;
/** In these languages three dots before a closing mark are never syntax. */
const NO_ELLIPSIS = ['javascript', 'typescript', 'rust', 'java', 'go', 'php'];
const ELLIPSIS = /[\s({=]\.{3,} ?(?:[;,)}]|$)/;
const TEST = anyOf(
  /^\s*(?:#\[(?:\w+::)?test\b|@\w*Test\b|func Test)/,
  /^\s*(?:(?:async |public )?(?:def|function) test|(?:it|test|describe)\(["'])/,
);
export const DECLARATION = anyOf(
  /^(?:from |import |use |package |declare\(|#|@|[)\]}]|end$|\{$|<\?php|"""|''')/,
  /^(?:(?:async|export|default|pub|public|abstract|final|local) )*(?:def|class|function|fn|func|sub|module|namespace)[ *]/,
  /^(?:export |pub )?(?:interface|type|struct|enum|trait|impl) /,
);
/** These could fail as they load, so they act, but a block of nothing else has no call that would show a bug. */
const DEFINITION = anyOf(
  DECLARATION,
  /^(?:export|module\.exports|exports\.|impl|where|extern|unsafe (?:fn|impl|trait)|pub|mod|static|public|private|macro_rules)\b/,
  /^(?:const|let|var) [\w$]+ = (?:async )?(?:function\b|(?:\([^()]*\)|\w+) ?=>)/,
);
/** In C, C++ and Go: what may stand outside a function. */
const AT_FILE_LEVEL = anyOf(
  /^(?:#|[)}]|\{$|(?:template|class|struct|union|enum|namespace|using|typedef|extern|package|import|func|type|var)\b)/,
  /^(?!(?:else|return|for|if|while|switch|do)\b)[\w:<>,*& ]+[ *&][\w:]+ ?\([^;]*(?:\{.*\}|[^;]|(?:void|[\w*&] \w+)\);)$/,
);
const HAS_STATEMENTS_IN_MAIN = ['c', 'cpp', 'go'];

export function spoken(lines: readonly Line[]): string[] {
  return lines.filter(({ kind, text }) => kind !== 'quiet' || text.startsWith('#!/')).map(({ text }) => text);
}

export function imports(lines: readonly Line[]): boolean {
  return spoken(lines).some((line) => IMPORT.test(line));
}

/** It brings what it needs or shows what it finds, as code that was written to be run does. */
export function isSelfContained(lines: readonly Line[]): boolean {
  return spoken(lines).some((line) => IMPORT.test(line) || PRINT.test(line));
}

export function hasHoles(lines: readonly Line[], language: string): boolean {
  const hole = NO_ELLIPSIS.includes(language) ? anyOf(ELISION, ELLIPSIS) : ELISION;
  return language !== 'python' && spoken(lines).some((line) => hole.test(bareCode(line)));
}

/** Whether the code defines something, and holds no statement, main function or test that would use it. */
export function onlyDefines(lines: readonly Line[], language: string): boolean {
  const code = spoken(lines);
  if (code.some((line) => TEST.test(line)) || hasMain(code, language)) return false;
  const outer = [code[0]?.trimStart() ?? '', ...outermost(code)].filter(
    (line) =>
      !/^[)\]}]+[,;]?$/.test(line) && (!IMPORT.test(line) || PRINT.test(line) || /^(?:module\.)?exports?\b/.test(line)),
  );
  if (HAS_STATEMENTS_IN_MAIN.includes(language)) return outer.every((line) => AT_FILE_LEVEL.test(line));
  return outer.length > 0 && outer.every((line) => DEFINITION.test(line) && !/[;}] ?[\w.]+\(|^\}\)?\(/.test(line));
}

/** Whether the code does something when it runs, and does not just define things. */
export function acts(lines: readonly Line[], language: string): boolean {
  if (SIGNS[language]?.main) return hasMain(lines.map(({ text }) => text).filter(Boolean), language);
  return outermost(spoken(lines)).some(
    (line) => !DECLARATION.test(line) || (/[;}] ?\w+\(/.test(line) && !line.endsWith('}')),
  );
}

/** A loose Java test counts only at the block's own margin. */
function hasMain(code: string[], language: string): boolean {
  const main = SIGNS[language]?.main;
  return main !== undefined && [...code, ...outermost(code)].some((line) => main.test(line));
}

export function outermost(code: string[]): string[] {
  const margin = code.reduce((least, line) => Math.min(least, indentOf(line)), Infinity);
  return code.filter((line) => indentOf(line) === margin).map((line) => line.trimStart());
}
