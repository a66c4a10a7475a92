import { ignore } from '../emitter.ts';
import type { BodyDemand, BodyWatch } from './watch.ts';

export type ByteStream = ReadableStream<Uint8Array<ArrayBuffer>>;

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
  readonly #sources: (() => ByteStream)[] = [];
  #failure: { error: unknown } | undefined;

  constructor(watch: BodyWatch) {
    this.watch = watch;
    watch.onFailure = (error) => {
      this.#failure = { error };
      // Left unlocked beside a cancelled clone, a stream makes Node's fetch throw an unhandled rejection on abort.
      for (const source of this.#sources) if (!source().locked) this.#readers.push(source().getReader());
      // A custom fetch may ignore its signal. Cancelling ends the pending reads whatever it does.
      for (const reader of this.#readers) reader.cancel(error).catch(ignore);
    };
  }

  /** Counts one more response. Its source is a function, since every clone replaces it. */
  addBranch(source: () => ByteStream): void {
    this.branches++;
    this.#sources.push(source);
  }

  get hasFailed(): boolean {
    return this.#failure !== undefined;
  }

  throwIfFailed(): void {
    if (this.#failure) throw this.#failure.error;
  }

  open(stream: ByteStream): Reader {
    this.throwIfFailed();
    const reader = stream.getReader();
    this.isTouched = true;
    this.#readers.push(reader);
    return reader;
  }

  /** `undefined` at the end. A body that was cut short always throws. */
  async read(reader: Reader): Promise<Chunk> {
    this.#want('stream');
    try {
      return this.#take(reader, (await reader.read()).value);
    } catch (error) {
      throw this.#fail(error);
    } finally {
      this.#stopWanting('stream');
    }
  }

  /** `undefined` once the body has passed `maxBytes`. */
  async readAll(reader: Reader, demand: BodyDemand, maxBytes: number): Promise<Uint8Array<ArrayBuffer>[] | undefined> {
    const chunks = [];
    this.#want(demand);
    try {
      for (let length = 0; length <= maxBytes; ) {
        const chunk = this.#take(reader, (await reader.read()).value);
        if (!chunk) return chunks;
        length += chunk.byteLength;
        chunks.push(chunk);
        this.#report();
      }
      return undefined;
    } catch (error) {
      throw this.#fail(error);
    } finally {
      this.#stopWanting(demand);
    }
  }

  cancel(reader: Reader, reason?: unknown): void {
    this.#readers.splice(this.#readers.indexOf(reader), 1);
    // Not awaited: one branch of a tee stays pending until the other is cancelled too.
    reader.cancel(reason).catch(ignore);
  }

  #take(reader: Reader, chunk: Chunk): Chunk {
    this.throwIfFailed();
    // A cancelled reader also reads "done", which says nothing about the source.
    if (!chunk && this.#readers.includes(reader)) this.watch.end();
    return chunk;
  }

  /** Returns the first failure, which every reader gets. */
  #fail(error: unknown): unknown {
    this.watch.end(error);
    this.#failure ??= { error };
    return this.#failure.error;
  }

  #want(demand: BodyDemand): void {
    this.#pending.push(demand);
    this.#report();
  }

  #stopWanting(demand: BodyDemand): void {
    if (!this.watch.isOpen) return;
    this.#pending.splice(this.#pending.indexOf(demand), 1);
    this.#report();
  }

  #report(): void {
    this.watch.expect(this.#pending.find((demand) => demand !== 'ahead') ?? this.#pending[0] ?? 'nobody');
  }
}
