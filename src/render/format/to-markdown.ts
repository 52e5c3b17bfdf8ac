import { type Block, type Line, merged, paragraph, type Span } from './document';
import { codeBlock, codeSpan, escapeMarkdown } from './markdown';
import { excerpt, oneLine, shortened } from './text';

/** A comment holds 65,536, and the action may add a hidden tally of an outsider's commands. */
export const COMMENT_CHARS = 64_000;
/** A step summary holds 1 MiB, and a character takes at most three bytes. */
export const SUMMARY_CHARS = 300_000;

interface Allowance {
  listingChars: number;
  spanChars: number;
  rows: number;
}

/** Tried in order until the text fits. */
const ALLOWANCES: Allowance[] = [
  { listingChars: 40_000, spanChars: 2_000, rows: 200 },
  { listingChars: 12_000, spanChars: 2_000, rows: 100 },
  { listingChars: 4_000, spanChars: 1_000, rows: 50 },
  { listingChars: 1_500, spanChars: 500, rows: 25 },
  { listingChars: 400, spanChars: 200, rows: 10 },
];
const LEAST: Allowance = { listingChars: 160, spanChars: 120, rows: 8 };

/** What a person skimming a thread is shown of a listing. The rest of it is one click away. */
const OPEN_LISTING = { lines: 16, chars: 2_000 };
const LEFT_OUT = 'Some of this is left out to fit.';

/** Markdown of at most `chars` characters. */
export function toMarkdown(blocks: Block[], chars: number): string {
  for (const allowance of ALLOWANCES) {
    const text = `${blocks.map((block) => write(block, allowance, true)).join('\n\n')}\n`;
    if (text.length <= chars) return text;
  }
  return withoutLongest(
    blocks.map((block) => write(block, LEAST, true)),
    chars,
  );
}

/** Whole blocks go, so that no fence or fold is left open. The first is the result, and stays. */
function withoutLongest(parts: string[], chars: number): string {
  let room = chars - LEFT_OUT.length - 1;
  const ranked = [...parts.entries()].sort(([a, first], [b, second]) =>
    a && b ? first.length - second.length : a - b,
  );
  const kept = new Set(ranked.filter(([, part]) => (room -= part.length + 2) >= 0).map(([index]) => index));
  return `${[...parts.filter((_, index) => kept.has(index)), LEFT_OUT].join('\n\n')}\n`;
}

function write(block: Block, allowance: Allowance, open: boolean): string {
  const text = (spans: Line): string => inline(spans, allowance.spanChars);
  switch (block.kind) {
    case 'paragraph':
      return text(block.line);
    case 'listing':
      return listing(block.text.replace(/\r?\n$/, ''), block.language, allowance, open);
    case 'list':
      return rows(block.items, allowance, (item) => `- ${text(item)}`);
    case 'table': {
      const row = (cells: Line[]): string =>
        `| ${cells.map((cell) => text(cell).replaceAll('|', '\\|')).join(' | ')} |`;
      const head = row(block.head.map((title) => [title]));
      return `${head}\n|${' --- |'.repeat(block.head.length)}\n${rows(block.rows, allowance, row)}`;
    }
    case 'fold': {
      const title = block.title.map((span) => html(span, allowance.spanChars)).join('');
      return details(
        title,
        ends(block.blocks, allowance)
          .map((inner) => write(inner, allowance, false))
          .join('\n\n'),
      );
    }
  }
}

/** The last blocks of a fold matter as much as the first: the command that reproduces a run is among them. */
function ends(blocks: Block[], { rows: count }: Allowance): Block[] {
  return blocks.length <= 2 * count
    ? blocks
    : [...blocks.slice(0, count), paragraph(LEFT_OUT), ...blocks.slice(-count)];
}

function rows<Row>(all: Row[], allowance: Allowance, written: (row: Row) => string): string {
  const more = all.length - allowance.rows;
  return all.slice(0, allowance.rows).map(written).join('\n') + (more > 0 ? `\n\nAnd ${more} more.` : '');
}

function listing(text: string, language: string, { listingChars }: Allowance, open: boolean): string {
  const long = excerpt(text, { lines: 2_000, chars: listingChars });
  if (!open) return codeBlock(long, language);
  const short = excerpt(text, { ...OPEN_LISTING, chars: Math.min(listingChars, OPEN_LISTING.chars) });
  if (short === long) return codeBlock(short, language);
  const title = long === text ? 'All of it' : 'More of it';
  return `${codeBlock(short, language)}\n\n${details(title, codeBlock(long, language))}`;
}

function details(titleHtml: string, markdown: string): string {
  return `<details><summary>${titleHtml}</summary>\n\n${markdown}\n\n</details>`;
}

function inline(spans: Line, chars: number): string {
  const parts = merged(spans).map((span) => markup(span, chars));
  // Two code spans that touch would read as one longer run of backticks.
  const apart = parts.map((part, index) =>
    part.startsWith('`') && parts[index - 1]?.endsWith('`') ? ` ${part}` : part,
  );
  return apart.join('').trim();
}

function markup(span: Span, chars: number): string {
  if (typeof span === 'string') return escapeMarkdown(shortened(span, chars));
  const text = shortened(span.text, chars);
  if (span.kind === 'strong') return `**${escapeMarkdown(text).trim()}**`;
  const label = span.kind === 'code' ? codeSpan(text) : escapeMarkdown(text);
  return span.url && /^https?:\/\/[\w\-.~:/?#=%+]+$/.test(span.url) ? `[${label}](${span.url})` : label;
}

/** A fold's title is HTML, in which Markdown means nothing. Users' words belong in its code spans. */
function html(span: Span, chars: number): string {
  const escaped = (text: string): string => oneLine(text, chars).replace(/[<>&"`@#]/g, (c) => `&#${c.charCodeAt(0)};`);
  return typeof span === 'string' ? escaped(span) : `<code>${escaped(span.text)}</code>`;
}
