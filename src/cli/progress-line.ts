import type { Progress } from '../doctest/check/check';

const CLEAR = '\r\x1b[K';
const REDRAW_MS = 80;

interface ProgressLine {
  show: (progress: Progress) => void;
  clear: () => void;
  /** Keeps the line out of the way of a message or a question. */
  around: <T>(speak: (text: string) => T) => (text: string) => T;
}

/** One line that is drawn over itself. Anything but a terminal gets nothing. */
export function progressLine(stream: NodeJS.WriteStream): ProgressLine {
  const isTerminal = stream.isTTY && process.env.TERM !== 'dumb';
  let [text, drawn, speaking] = ['', '', 0];
  let timer: NodeJS.Timeout | undefined;
  const draw = (next: string): void => {
    if (next !== drawn) stream.write(CLEAR + next.slice(0, (stream.columns || 80) - 1));
    drawn = next;
  };
  return {
    show({ done, total, failing, again }) {
      if (!isTerminal) return;
      const failures = failing > 0 ? `, ${failing} failing` : '';
      text = again ? `Running the failures again: ${done}/${total}` : `Checking examples: ${done}/${total}${failures}`;
      if (timer) return;
      draw(text);
      timer = setInterval(() => draw(speaking > 0 ? '' : text), REDRAW_MS).unref();
    },
    clear() {
      clearInterval(timer);
      draw('');
    },
    around: (speak) => (message) => {
      draw('');
      speaking++;
      const result = speak(message);
      void Promise.allSettled([result]).then(() => speaking--);
      return result;
    },
  };
}
