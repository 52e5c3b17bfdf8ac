import type { Activity } from '../project/types';
import { terminalSafe } from '../render/format/text';

/* One line on stderr that is drawn over itself. Anything but a terminal gets nothing. */

const CLEAR = '\r\x1b[K';
const REDRAW_MS = 80;
const LOG_CHARS = 400;

/** What wants the line. The one that came last has it. */
const texts = new Set<() => string>();
let [drawn, questions] = ['', 0];
let timer: NodeJS.Timeout | undefined;

function draw(text: string): void {
  // A wide character would wrap the line, which then could not be cleared.
  const fitting = text.replace(/[^ -~]/g, ' ').slice(0, (process.stderr.columns || 80) - 1);
  if (fitting !== drawn) process.stderr.write(CLEAR + fitting);
  drawn = fitting;
}

function redraw(): void {
  draw(questions > 0 ? '' : ([...texts].at(-1)?.() ?? ''));
}

/** Shows a text, which is asked for anew several times a second, until the function that is returned is called. */
export function showOnLine(text: () => string): () => void {
  if (!process.stderr.isTTY || process.env.TERM === 'dumb') return () => undefined;
  texts.add(text);
  timer ??= setInterval(redraw, REDRAW_MS).unref();
  redraw();
  return () => {
    texts.delete(text);
    redraw();
  };
}

/** Makes way for a message. The line comes back beneath it. */
export function eraseLine(): void {
  draw('');
}

/** Keeps the line away until a question has been answered. */
export async function withoutLine<T>(ask: () => Promise<T>): Promise<T> {
  questions++;
  eraseLine();
  return ask().finally(() => questions--);
}

/** Such as "Setting up 1a2b3c4, 12 s: added 310 packages". */
export function startActivity(title: string): Activity {
  const startedMs = Date.now();
  let latest = '';
  return {
    log(text) {
      const line = text
        .slice(-LOG_CHARS)
        .trim()
        .split(/[\r\n]/)
        .at(-1);
      if (line) latest = line;
    },
    end: showOnLine(
      () => `${title}, ${Math.floor((Date.now() - startedMs) / 1000)} s${latest && `: ${terminalSafe(latest)}`}`,
    ),
  };
}
