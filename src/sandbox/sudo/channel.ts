import type { Readable, Writable } from 'node:stream';
import { deserialize, serialize } from 'node:v8';
import { messageOf, NoticeError } from '../../receipt/error';

type Methods<T> = { [Name in keyof T]: (...words: never[]) => unknown };
type Failure = { message: string; code?: NoticeError['code'] };
type Frame = { id: number } & ({ method: string; words: unknown[] } | { value: unknown } | { failure: Failure });

const HEADER_BYTES = 4;

/** Calls in both directions between us and the supervisor, over the only descriptors that sudo keeps open. */
export class Channel<Theirs extends Methods<Theirs>> {
  /** Settles when the other side has gone. */
  readonly ended: Promise<void>;
  private readonly waiting = new Map<number, { resolve: (value: never) => void; reject: (error: Error) => void }>();
  private chunks: Buffer[] = [];
  private bytes = 0;
  private wantedBytes = HEADER_BYTES;
  private count = 0;
  private isOpen = true;

  constructor(
    input: Readable,
    private readonly output: Writable,
    private readonly ours: object,
  ) {
    output.on('error', () => undefined);
    input.on('error', () => undefined).on('data', (chunk: Buffer) => this.receive(chunk));
    this.ended = new Promise((resolve) => input.on('close', resolve)).then(() => {
      this.isOpen = false;
      for (const { reject } of this.waiting.values()) reject(new Error('the supervisor ended'));
    });
  }

  call<Name extends keyof Theirs & string>(
    method: Name,
    ...words: Parameters<Theirs[Name]>
  ): Promise<Awaited<ReturnType<Theirs[Name]>>> {
    return new Promise((resolve, reject) => {
      if (!this.isOpen) return reject(new Error('the supervisor ended'));
      this.waiting.set(++this.count, { resolve, reject });
      this.send({ id: this.count, method, words });
    });
  }

  private send(frame: Frame): void {
    const body = serialize(frame);
    const header = Buffer.alloc(HEADER_BYTES);
    header.writeUInt32BE(body.length);
    this.output.write(Buffer.concat([header, body]));
  }

  private receive(chunk: Buffer): void {
    this.chunks.push(chunk);
    this.bytes += chunk.length;
    while (this.bytes >= this.wantedBytes) {
      const unread = Buffer.concat(this.chunks);
      this.wantedBytes = HEADER_BYTES + unread.readUInt32BE();
      if (unread.length < this.wantedBytes) return;
      const frame = deserialize(unread.subarray(HEADER_BYTES, this.wantedBytes)) as Frame;
      this.chunks = [unread.subarray(this.wantedBytes)];
      this.bytes -= this.wantedBytes;
      this.wantedBytes = HEADER_BYTES;
      if ('method' in frame) void this.answer(frame.id, frame.method, frame.words);
      else this.settle(frame);
    }
  }

  private async answer(id: number, method: string, words: unknown[]): Promise<void> {
    try {
      this.send({
        id,
        value: await (this.ours as Record<string, (...words: unknown[]) => unknown>)[method]?.(...words),
      });
    } catch (error) {
      const code = error instanceof NoticeError ? error.code : undefined;
      this.send({ id, failure: { message: messageOf(error), code } });
    }
  }

  private settle(frame: { id: number } & ({ value: unknown } | { failure: Failure })): void {
    const caller = this.waiting.get(frame.id);
    this.waiting.delete(frame.id);
    if ('value' in frame) return caller?.resolve(frame.value as never);
    const { code, message } = frame.failure;
    caller?.reject(code ? new NoticeError(code, message) : new Error(message));
  }
}
