/**
 * Everything that users read is built from these parts, and then written as Markdown or as terminal text. A string is
 * always text, wherever it came from: only the two writers make markup, so only they have to be right about escaping.
 */

export type Tone = 'good' | 'bad' | 'warning' | 'neutral';

export type Span =
  | string
  | { kind: 'strong'; text: string; tone?: Tone }
  /** `bare` drops the backticks that a terminal with no colour would show. */
  | { kind: 'code'; text: string; bare?: true; url?: string }
  | { kind: 'link'; text: string; url: string };

export type Line = Span[];

export type Block =
  | { kind: 'paragraph'; line: Line }
  | { kind: 'listing'; text: string; language: string }
  | { kind: 'list'; items: Line[] }
  | { kind: 'table'; head: string[]; rows: Line[][] }
  | { kind: 'fold'; title: Line; blocks: Block[] };

type Words = Span | Line;

/** A template whose values may be spans or whole lines. */
export function line(words: TemplateStringsArray, ...values: (Words | number)[]): Line {
  return words.flatMap((text, index) => {
    const value = values[index] ?? '';
    return [text, typeof value === 'number' ? String(value) : value].flat();
  });
}

export function say(words: TemplateStringsArray, ...values: (Words | number)[]): Block {
  return paragraph(line(words, ...values));
}

export function paragraph(words: Words): Block {
  return { kind: 'paragraph', line: [words].flat() };
}

export function listing(text: string, language = 'text'): Block {
  return { kind: 'listing', text, language };
}

export function list(items: Line[]): Block[] {
  return items.length > 0 ? [{ kind: 'list', items }] : [];
}

export function table(head: string[], rows: Words[][]): Block {
  return { kind: 'table', head, rows: rows.map((row) => row.map((cell) => [cell].flat())) };
}

export function fold(title: Words, blocks: Block[]): Block[] {
  return blocks.length > 0 ? [{ kind: 'fold', title: [title].flat(), blocks }] : [];
}

export function strong(text: string, tone?: Tone): Span {
  return { kind: 'strong', text, tone };
}

export function code(text: string): Span {
  return { kind: 'code', text };
}

/** A hash or a commit, which people copy. */
export function identifier(text: string, url?: string): Span {
  return { kind: 'code', text, bare: true, url };
}

export function link(text: string, url: string | undefined): Span {
  return url ? { kind: 'link', text, url } : text;
}

/** The parts that are present, with a separator between them. */
export function joined(parts: (Words | undefined | false)[], separator: string): Line {
  return parts.flatMap((part) => (part ? [separator, part].flat() : [])).slice(1);
}

const NAMED_ITEMS = 12;

/** "a, b and c". A long series ends in a count. */
export function series(items: Words[]): Line {
  const more = items.length - NAMED_ITEMS;
  const shown = more > 1 ? [...items.slice(0, NAMED_ITEMS), `${more} more`] : items;
  return joined([shown.length > 1 && joined(shown.slice(0, -1), ', '), shown.at(-1)], ' and ');
}

/** A sentence in which `backticks` mark code, as in a notice's message or a table of options. */
export function prose(text: string): Line {
  return text.split(/`([^`]+)`/).map((part, index) => (index % 2 === 1 ? code(part) : part));
}

/** Neighbouring strings as one, so that no writer sees half of a word. */
export function merged(spans: Line): Line {
  const result: Line = [];
  for (const span of spans) {
    const last = result.at(-1);
    if (typeof span === 'string' && typeof last === 'string') result[result.length - 1] = last + span;
    else if (span !== '') result.push(span);
  }
  return result;
}

export function plainText(spans: Line): string {
  return spans.map((span) => (typeof span === 'string' ? span : span.text)).join('');
}
