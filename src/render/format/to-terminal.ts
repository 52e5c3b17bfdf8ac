import { type Block, type Line, merged, plainText, type Span, type Tone } from './document';
import { oneLine, printable, withoutLogCommands } from './text';

export interface Style {
  colour: boolean;
}

const [BOLD, DIM, RED, GREEN, YELLOW, CYAN] = ['1', '2', '31', '32', '33', '36'];
const TONES: Record<Tone, string> = {
  good: `${BOLD};${GREEN}`,
  bad: `${BOLD};${RED}`,
  warning: `${BOLD};${YELLOW}`,
  neutral: BOLD,
};
const DIFF_COLOURS: Record<string, string | undefined> = { '-': RED, '+': GREEN, '@': CYAN };
const SPAN_CHARS = 4_000;

/** Terminal text that ends in a newline. A fold is shown open. */
export function toTerminal(blocks: Block[], style: Style): string {
  return withoutLogCommands(sequence(blocks, style));
}

/** An empty line shows where a program's text, or a table, ends and our words go on. */
function sequence(blocks: Block[], style: Style): string {
  const gap = (index: number): string => (blocks[index - 1] && blocks[index - 1]?.kind !== 'paragraph' ? '\n' : '');
  return blocks.map((block, index) => `${gap(index)}${write(block, style)}\n`).join('');
}

function write(block: Block, style: Style): string {
  switch (block.kind) {
    case 'paragraph':
      return inline(block.line, style);
    case 'listing': {
      const text = printable(block.text).replace(/\n$/, '');
      return block.language === 'diff'
        ? text.replace(/^.+/gm, (row) => paint(row, DIFF_COLOURS[row[0] ?? ''], style))
        : text;
    }
    case 'list':
      return block.items.map((item) => `  - ${inline(item, style)}`).join('\n');
    case 'table':
      return columns([block.head.map((title) => [title]), ...block.rows], style);
    case 'fold': {
      const title = paint(`${oneLine(plainText(block.title), SPAN_CHARS)}:`, DIM, style);
      return `${title}\n${sequence(block.blocks, style).slice(0, -1)}`;
    }
  }
}

function columns(rows: Line[][], style: Style): string {
  const width = (cell: Line = []): number =>
    oneLine(plainText(cell), SPAN_CHARS).replace(/\p{Emoji_Presentation}/gu, '  ').length;
  const widths = (rows[0] ?? []).map((_, column) => rows.reduce((most, row) => Math.max(most, width(row[column])), 0));
  const written = rows.map((row) => {
    const cells = row.map(
      (cell, column) => inline(cell, style, true) + ' '.repeat((widths[column] ?? 0) - width(cell)),
    );
    return `  ${cells.join('  ')}`.trimEnd();
  });
  return [paint(written[0] ?? '', DIM, style), ...written.slice(1)].join('\n');
}

function inline(spans: Line, style: Style, bare = false): string {
  const written = (span: Span): string => {
    if (typeof span === 'string') return oneLine(span, SPAN_CHARS);
    const text = oneLine(span.text, SPAN_CHARS);
    if (span.kind === 'strong') return paint(text, TONES[span.tone ?? 'neutral'], style);
    if (span.kind === 'link' || span.bare || bare) return text;
    return style.colour ? paint(text, CYAN, style) : `\`${text}\``;
  };
  return merged(spans).map(written).join('');
}

function paint(text: string, codes: string | undefined, { colour }: Style): string {
  return colour && codes ? `\x1b[${codes}m${text}\x1b[0m` : text;
}
