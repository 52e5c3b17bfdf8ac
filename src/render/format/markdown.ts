import { oneLine, printable } from './text';

/**
 * GitHub finds mentions, references and emoji after it has parsed the Markdown, where a backslash no longer helps. It
 * leaves only code alone, so a word that could act in any way is shown as code.
 */
const ACTIVE = [
  /[\\`*~|<>&[\]]/, // markup
  /(?<![a-z\d])_|_(?![a-z\d])/i, // emphasis, which an underscore inside a word is not
  /[@#]|gh-\d/i, // mentions, references and headings
  /:\/\/|www\.|mailto:|xmpp:/i, // links
  /:[\w+-]*:/, // emoji and log commands
  /\$(?!\d)/, // mathematics, which a price is not
  /^\/run/i, // our own command
];

/** cmark-gfm counts at most 80 backticks round a span and 255 in a fence, so a longer run could end either. */
const SPAN_BACKTICKS = /(`{40})`+/g;
const FENCE_BACKTICKS = /(`{240})`+/g;

/** Any text as one line of Markdown that shows it and does nothing else. */
export function escapeMarkdown(text: string): string {
  return oneLine(text)
    .replace(/\S+/g, (word) => (ACTIVE.some((pattern) => pattern.test(word)) ? wordAsCode(word) : word))
    .replace(/^ +/, ' ')
    .replace(/^( ?)([-+=])/, '$1\\$2')
    .replace(/^( ?\d+)([.)])(?= |$)/, '$1\\$2')
    .replace(/!$/, '\\!');
}

function wordAsCode(word: string): string {
  const stop = /[.,;]$/.test(word) ? word.slice(-1) : '';
  return codeSpan(word.slice(0, word.length - stop.length)) + stop;
}

export function codeSpan(text: string): string {
  const content = oneLine(text).replace(SPAN_BACKTICKS, '$1…') || ' ';
  const ticks = '`'.repeat(longestBackticks(content) + 1);
  const padding = /^[` ]|[` ]$/.test(content) && content.trim() ? ' ' : '';
  return `${ticks}${padding}${content}${padding}${ticks}`;
}

/** GitHub draws these fences as diagrams or offers them as edits. */
const DRAWN = ['mermaid', 'math', 'geojson', 'topojson', 'stl', 'suggestion'];

export function codeBlock(text: string, language = 'text'): string {
  const content = printable(text).replace(FENCE_BACKTICKS, '$1…').replace(/\n$/, '');
  const fence = '`'.repeat(Math.max(3, longestBackticks(content) + 1));
  const info = /^[a-z][a-z\d+-]{0,19}$/.test(language) && !DRAWN.includes(language) ? language : 'text';
  return `${fence}${info}\n${content}\n${fence}`;
}

function longestBackticks(text: string): number {
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}
