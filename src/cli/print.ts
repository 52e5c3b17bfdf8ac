import type { Notice } from '../receipt/schema/notice';
import { terminalNotice } from '../render/terminal-notice';
import { terminalSafe } from '../render/format/text';

/** Colour on a terminal, unless NO_COLOR or FORCE_COLOR says otherwise. */
export function styleFor(stream: NodeJS.WriteStream): { colour: boolean } {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return { colour: false };
  return { colour: FORCE_COLOR ? FORCE_COLOR !== '0' : stream.isTTY === true && TERM !== 'dumb' };
}

/** A reader that stops early, as `head` does, is no fault of ours. */
export function print(text: string, stream: NodeJS.WriteStream = process.stdout): void {
  if (stream.listenerCount('error') === 0) {
    stream.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code !== 'EPIPE') throw error;
    });
  }
  stream.write(text.endsWith('\n') ? text : `${text}\n`);
}

export function printNotice(notice: Notice): void {
  const stream = 'message' in notice ? process.stderr : process.stdout;
  print(terminalNotice(notice, styleFor(stream)), stream);
}

export function warn(message: string): void {
  print(`echo-sandbox: ${terminalSafe(message)}`, process.stderr);
}

export function progress(message: string): void {
  print(terminalSafe(message), process.stderr);
}
