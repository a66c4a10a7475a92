import { ignore } from '../emitter.ts';
import type { BodyDemand, BodyWatch } from './watch.ts';

export type Reader = ReadableStreamDefaultReader<Uint8Array<ArrayBuffer>>;

type Chunk = Uint8Array<ArrayBuffer> | undefined;

/** One web body under watch, with all the readers of its response and of that response's clones. */
export class SharedBody {
  /** Responses whose holder may still read. When the last is cancelled, the connection is closed. */
  branches = 0;
  /** Somebody has begun to read. */
  isTouched = false;
  readonly watch: BodyWatch;
  readonly #readers: Reader[] = [];
  readonly #pending: BodyDemand[] = [];
  #failure: { error: unknown } | undefined;

  constructor(watch: BodyWatch) {
    this.watch = watch;
    watch.onFailure = (error) => {
      this.#failure = { error };
      // A custom fetch may ignore its signal. Cancelling ends the pending reads whatever it does.
      for (const reader of this.#readers) reader.cancel(error).catch(ignore);
    };
  }

  open(stream: ReadableStream<Uint8Array<ArrayBuffer>>): Reader {
    const reader = stream.getReader();
    this.isTouched = true;
    this.#readers.push(reader);
    if (this.#failure) reader.cancel().catch(ignore);
    return reader;
  }

  /** `undefined` at the end. A body that was cut short always throws. */
  async read(reader: Reader, demand: BodyDemand): Promise<Chunk> {
    this.#pending.push(demand);
    this.#report();
    let chunk: Chunk;
    try {
      chunk = (await reader.read()).value;
    } catch (error) {
      this.watch.end(error);
      this.#failure ??= { error };
    }
    this.#pending.splice(this.#pending.indexOf(demand), 1);
    if (this.#failure) throw this.#failure.error;
    // A cancelled reader also reads "done", which says nothing about the source.
    if (!chunk && this.#readers.includes(reader)) this.watch.end();
    else this.#report();
    return chunk;
  }

  /** `undefined` once the body has passed `maxBytes`. */
  async readAll(reader: Reader, demand: BodyDemand, maxBytes: number): Promise<Uint8Array<ArrayBuffer>[] | undefined> {
    const chunks = [];
    let length = 0;
    for (let chunk = await this.read(reader, demand); chunk; chunk = await this.read(reader, demand)) {
      length += chunk.byteLength;
      if (length > maxBytes) return undefined;
      chunks.push(chunk);
    }
    return chunks;
  }

  cancel(reader: Reader, reason?: unknown): void {
    this.#readers.splice(this.#readers.indexOf(reader), 1);
    // Not awaited: one branch of a tee stays pending until the other is cancelled too.
    reader.cancel(reason).catch(ignore);
  }

  #report(): void {
    this.watch.expect(this.#pending.find((demand) => demand !== 'ahead') ?? this.#pending[0] ?? 'nobody');
  }
}
