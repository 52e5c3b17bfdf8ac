import { spawnSync } from 'node:child_process';
import { fstatSync, writeFileSync } from 'node:fs';
import { constants } from 'node:os';
import { NoticeError } from '../../receipt/error';
import type { Interactive, ProcessSpec, Program } from '../../sandbox/types';

export type ExecSpec = Omit<ProcessSpec, 'onStdout' | 'onStderr'>;

type Output = NodeJS.WriteStream & { fd: number };

const PASSED_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGUSR1', 'SIGUSR2'] as const;
/** After these, whoever sent them expects us to go, so a program that ignores them is killed. */
const FINAL_SIGNALS: NodeJS.Signals[] = ['SIGTERM', 'SIGHUP'];
const READER_GONE = ['EPIPE', 'ECONNRESET', 'EIO', 'ERR_STREAM_DESTROYED'];
const GRACE_MS = 3000;
/** The device number of /dev/null. */
const NULL_DEVICE = 0x103;

/** Joins our own streams, signals and terminal to the program's. The terminal itself never enters the sandbox. */
export class Streams {
  /** Set when we ended the program ourselves, for a reason that is no limit. */
  forcedStatus?: number;
  /** The program was told to stop, whatever it then exited with. */
  wasInterrupted = false;
  private readonly aborter = new AbortController();
  private readonly undo: (() => void)[] = [];

  async attach(spec: ExecSpec): Promise<ProcessSpec> {
    const [input, output, errors] = [fstatSync(0), fstatSync(1), fstatSync(2)];
    const hasInput = !input.isCharacterDevice() || input.rdev !== NULL_DEVICE;
    const onDevices = hasInput && input.isCharacterDevice() && output.isCharacterDevice();
    const isTerminal = onDevices && (await import('node:tty').then(({ isatty }) => isatty(0) && isatty(1)));
    const interactive: Interactive = {
      merged: output.dev === errors.dev && output.ino === errors.ino,
      terminal: isTerminal ? terminalSize() : undefined,
      onStart: (program) => {
        this.passSignals(program);
        if (isTerminal) this.shareTerminal(program);
        if (hasInput) this.passInput(program);
        else program.endInput();
      },
    };
    return {
      ...spec,
      env: isTerminal ? { TERM: process.env.TERM ?? 'xterm', ...spec.env } : spec.env,
      interactive,
      signal: this.aborter.signal,
      onStdout: (chunk) => this.write(process.stdout, chunk),
      onStderr: (chunk) => this.write(process.stderr, chunk),
    };
  }

  detach(): void {
    for (const undo of this.undo.splice(0)) undo();
  }

  private write(stream: Output, chunk: Buffer): Promise<void> {
    if (stream.listenerCount('error') === 0) stream.on('error', () => undefined);
    return new Promise((resolve, reject) => {
      writeWhole(stream, chunk, (error) => {
        if (error && !READER_GONE.includes(error.code ?? '')) {
          const fault = `The output could not be written (${error.message})`;
          return reject(new NoticeError('bad-input', `${fault}. Free some space, or send it elsewhere.`));
        }
        // The reader has gone, as `head` does, and outside a sandbox SIGPIPE would end the program.
        if (error) this.end('SIGPIPE');
        resolve();
      });
    });
  }

  private end(signal: NodeJS.Signals): void {
    this.forcedStatus ??= 128 + constants.signals[signal];
    this.aborter.abort();
  }

  private passInput(program: Program): void {
    const { stdin } = process;
    stdin.on('data', (chunk: Buffer) => {
      stdin.pause();
      void program.write(chunk).then((isRead) => isRead && stdin.resume());
    });
    for (const event of ['end', 'error']) stdin.on(event, () => program.endInput());
    this.undo.unshift(() => {
      if (stdin.isTTY && stdin.isRaw) stdin.setRawMode(false);
      stdin.destroy();
    });
  }

  private passSignals(program: Program): void {
    for (const signal of PASSED_SIGNALS) {
      const pass = (): void => {
        program.signal(signal);
        this.wasInterrupted ||= !signal.startsWith('SIGUSR');
        if (!FINAL_SIGNALS.includes(signal)) return;
        const grace = setTimeout(() => this.end(signal), GRACE_MS);
        this.undo.push(() => clearTimeout(grace));
      };
      process.on(signal, pass);
      this.undo.push(() => process.off(signal, pass));
    }
  }

  /** In raw mode each key goes to the sandbox's own terminal, which echoes it and makes Ctrl-C a signal. */
  private shareTerminal(program: Program): void {
    const resize = (): void => program.resize(terminalSize().rows, terminalSize().columns);
    process.stdin.setRawMode(true);
    // Node's raw mode still adds a carriage return to each newline, which the sandbox's terminal has done already.
    spawnSync('/bin/stty', ['-opost'], { stdio: ['inherit', 'ignore', 'ignore'] });
    process.stdout.on('resize', resize);
    this.undo.push(() => process.stdout.off('resize', resize));
  }
}

/** When a disk fills up, Node's stream for a file drops the rest of the chunk in silence. */
function writeWhole(stream: Output, chunk: Buffer, done: (error?: NodeJS.ErrnoException | null) => void): void {
  if (!fstatSync(stream.fd).isFile()) return void stream.write(chunk, done);
  try {
    writeFileSync(stream.fd, chunk);
    done();
  } catch (error) {
    done(error as NodeJS.ErrnoException);
  }
}

function terminalSize(): { rows: number; columns: number } {
  return { rows: process.stdout.rows || 24, columns: process.stdout.columns || 80 };
}
