import { fstatSync, writeFileSync } from 'node:fs';
import { EXIT_REFUSED } from '../receipt/exit';
import type { Notice } from '../receipt/schema/notice';
import { terminalNotice } from '../render/terminal-notice';
import { terminalSafe } from '../render/format/text';
import { eraseLine } from './progress-line';

/** Colour on a terminal, unless NO_COLOR or FORCE_COLOR says otherwise. */
export function styleFor(stream: NodeJS.WriteStream): { colour: boolean } {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return { colour: false };
  return { colour: FORCE_COLOR ? FORCE_COLOR !== '0' : stream.isTTY === true && TERM !== 'dumb' };
}

type Stream = NodeJS.WriteStream & { fd: number };

export function print(text: string, stream: Stream = process.stdout): void {
  eraseLine();
  const whole = text.endsWith('\n') ? text : `${text}\n`;
  const onError = (error: unknown): void => failToWrite(stream, error as NodeJS.ErrnoException);
  if (stream.listenerCount('error') === 0) stream.on('error', onError);
  try {
    // When a disk fills up, Node's stream for a file drops the rest of the text in silence.
    if (fstatSync(stream.fd).isFile()) writeFileSync(stream.fd, whole);
    else stream.write(whole);
  } catch (error) {
    onError(error);
  }
}

/** Output that was lost is our failure, whatever the command found. A reader that stops early, as `head` does, is none. */
function failToWrite(stream: Stream, { code, message }: NodeJS.ErrnoException): void {
  if (code === 'EPIPE') return;
  process.once('exit', () => (process.exitCode = EXIT_REFUSED));
  if (stream === process.stdout)
    warn(`The output could not be written (${message}). Free some space, or send it elsewhere.`);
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
