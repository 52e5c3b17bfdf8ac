import { isWorkspacePath } from '../../receipt/path';
import { clip } from './lines';

/** One file of a block. */
export interface Named {
  path: string;
  text: string;
}

const EXTENSIONS =
  'py|pyi|[cm]?[jt]sx?|rb|php|p[lm]|lua|sql|sh|bash|go|mod|rs|java|c|cc|cpp|cxx|h|hpp|tcl|' +
  'jsonc?|ya?ml|toml|ini|cfg|conf|txt|csv|tsv|xml|html?|css|md|rst|dat|in|env|properties|vue|' +
  'svelte|astro|s[ac]ss|less|graphql|proto|tf|nix|vim|tex|ll|wat|hs|kt|swift|cs|jl';
const NAME = `(?:[\\w.-]*/)*(?:[\\w.-]*\\w\\.(?:${EXTENSIONS})|(?:Gem|Make|Rake|Docker)file)`;
const NAME_IN_TEXT = new RegExp(`(?<![\\w./:~\\\\-])${NAME}(?![\\w/(-]|[.:#]\\w)`, 'gi');
const NAME_COMMENT = new RegExp(
  `^(?:<\\?php +)?(?:#|//|--|;|/\\*|<!--)[ =*-]*(?:(?:@?file(?:name)?|in|contents? of|save as):? +)?\`?(${NAME})\`?:?[ =*-]*(?:\\*/|-->)?$`,
  'i',
);
const PRODUCT = /^(?:node|next|nuxt|vue|react|three|chart|express|p5|d3|highlight)\.js$/i;
const NAMING =
  /\b(?:save[ds]?|create[ds]?|files?|named|called|contents?|put|write|add|given|with|module|script|where|have|in|use this)\b/i;
/** What may stand round a name, which is `§` here. */
const PRESENTING = /\bhere(?: is|['’]s) (?:my |the )?`*§|§`* (?:looks like|contains)\b|\(`*§`*\)/i;
const USING =
  /\b(?:output|result|error|log|run(?:ning)?|ran|execut\w+|python3?|node|ruby|php|bash|gcc|rustc|javac|from|line)\b[^.,]{0,30}$/i;
const LABEL_CHARS = 200;

/** The file that the words before a block say it is: the name alone, or one name in a sentence about a file. */
export function nameInLabel(label: string): string | undefined {
  const line = label
    .slice(-LABEL_CHARS)
    .replace(/^(_+)(.*\w\.\w+?)\1(:?)$/, '$2$3')
    .replace(/\]\([^)]*\)|https?:\S+/g, ' ');
  const found = [...line.matchAll(NAME_IN_TEXT)].filter(([name]) => !PRODUCT.test(name));
  const [first] = found;
  if (!first || found.some(([name]) => name !== first[0])) return undefined;
  const [before, after] = [line.slice(0, first.index), line.slice(first.index + first[0].length)];
  const alone = (before + after).replace(/\b(?:and|then|the|my|a)\b|[^A-Za-z]/gi, '') === '';
  const saved = /\b(?:save|create|named|called)\b/i.test(before);
  const named =
    saved ||
    PRESENTING.test(`${before}§${after}`) ||
    (NAMING.test(before + after) && !USING.test(before) && after.length < 50 && !/\. +[A-Z]/.test(after));
  return alone || named ? toWorkspacePath(first[0]) : undefined;
}

/** The files of a block that starts with a comment naming one. Each later comment of that sort starts another. */
export function filesInComments(text: string): Named[] {
  const files: { path: string; lines: string[] }[] = [];
  const above: string[] = [];
  for (const line of text.replace(/\n$/, '').split('\n')) {
    const path = toWorkspacePath(NAME_COMMENT.exec(clip(line))?.[1]);
    if (path && !PRODUCT.test(path) && files.at(-1)?.path !== path) {
      // The comment is no part of a format that has no comments, or has others.
      const keeps = !/\.(?:json|csv|tsv|txt|dat|in|xml)$/i.test(path);
      files.push({ path, lines: [...above.splice(0), ...(keeps ? [line] : [])] });
    } else if (files.length > 0) files.at(-1)?.lines.push(line);
    else if (/^(?:#!.*|<\?php)?$/.test(line.trim())) above.push(line);
    else return [];
  }
  return files.map(({ path, lines }) => ({ path, text: `${lines.join('\n')}\n` }));
}

const WHOLE_NAME = new RegExp(`^/?${NAME}$`);

export function isFileName(word: string): boolean {
  return word.length <= LABEL_CHARS && WHOLE_NAME.test(word);
}

/** A path from the reporter's machine keeps only its last name. */
export function toWorkspacePath(typed: string | undefined): string | undefined {
  if (typed === undefined) return undefined;
  const path = /^[/~]/.test(typed) ? baseName(typed) : typed.replace(/^\.\//, '');
  return isWorkspacePath(path) && !path.startsWith('-') ? path : undefined;
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

export function stemOf(path: string): string {
  return baseName(path).replace(/\.\w+$/, '');
}
