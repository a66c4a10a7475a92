import { ignore } from '../emitter.ts';
import type { ResilienceInfo } from '../info.ts';
import type { BodyDemand, BodyWatch } from './watch.ts';

export type ByteStream = ReadableStream<Uint8Array<ArrayBuffer>>;

export type Reader = ReadableStreamDefaultReader<Uint8Array<ArrayBuffer>>;

type Chunk = Uint8Array<ArrayBuffer> | undefined;

export const alreadyRead = (): TypeError => new TypeError('Body has already been read');

interface Remains {
  readonly watch: BodyWatch;
  readonly streams: readonly ByteStream[];
}

/** Made on first use, since React Native has no such class, and no streamed bodies either. */
let dropped: FinalizationRegistry<Remains> | undefined;

function release({ watch, streams }: Remains): void {
  // One that native code is still reading is locked, and refuses.
  for (const stream of streams) stream.cancel().catch(ignore);
  watch.end();
}

function weakly(listener: (error: unknown) => void): (error: unknown) => void {
  const reference = new WeakRef(listener);
  return (error) => reference.deref()?.(error);
}

/** One web body under watch, with all the readers of its response and of that response's clones. */
export class SharedBody {
  /** Responses whose holder may still read. When the last is cancelled, the connection is closed. */
  branches = 0;
  /** Somebody has begun to read. */
  isTouched = false;
  info: ResilienceInfo | undefined;
  readonly watch: BodyWatch;
  /** Of the streams that were handed out. They hear of a failure even between two reads. */
  readonly controllers: { error(reason: unknown): void }[] = [];
  /** Of copies that are only nice to have. They are given up when nobody reads the body. */
  readonly spareReaders: Reader[] = [];
  readonly #readers = new Set<Reader>();
  readonly #pending: BodyDemand[] = [];
  readonly #sources: (() => ByteStream)[] = [];
  #failure: { error: unknown } | undefined;

  constructor(watch: BodyWatch) {
    this.watch = watch;
    this.#tighten();
  }

  readonly #abort = (error: unknown): void => {
    this.#failure = { error };
    for (const controller of this.controllers) controller.error(error);
    // Left unlocked beside a cancelled clone, a stream makes Node's fetch throw an unhandled rejection on abort.
    for (const source of this.#sources) if (!source().locked) this.#readers.add(source().getReader());
    // A custom fetch may ignore its signal. Cancelling ends the pending reads whatever it does.
    for (const reader of this.#readers) reader.cancel(error).catch(ignore);
  };

  #tighten(): void {
    this.watch.onFailure = this.#abort;
    this.watch.onUnattended = () => this.#loosen();
  }

  /** Lets a response that its caller has dropped be collected, which closes its connection as in a bare fetch. */
  #loosen(): void {
    const { watch } = this;
    for (const reader of this.spareReaders.splice(0)) this.cancel(reader);
    watch.onUnattended = undefined;
    watch.onFailure = weakly(this.#abort);
    dropped ??= new FinalizationRegistry(release);
    dropped.unregister(this);
    dropped.register(this, { watch, streams: this.#sources.map((source) => source()) }, this);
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
    if (stream.locked) throw alreadyRead();
    const reader = stream.getReader();
    this.isTouched = true;
    this.#readers.add(reader);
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

  /** `undefined` once the body has passed `maxBytes`, or the reader is cancelled. */
  async readAll(reader: Reader, demand: BodyDemand, maxBytes: number): Promise<Uint8Array<ArrayBuffer>[] | undefined> {
    const chunks = [];
    this.#want(demand);
    try {
      for (let length = 0; length <= maxBytes; ) {
        const chunk = this.#take(reader, (await reader.read()).value);
        if (!chunk) return this.#readers.has(reader) ? chunks : undefined;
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
    this.#readers.delete(reader);
    // Not awaited: one branch of a tee stays pending until the other is cancelled too.
    reader.cancel(reason).catch(ignore);
  }

  #take(reader: Reader, chunk: Chunk): Chunk {
    this.throwIfFailed();
    // A cancelled reader also reads "done", which says nothing about the source.
    if (!chunk && this.#readers.has(reader)) this.watch.end();
    return chunk;
  }

  /** Returns the first failure, which every reader gets. */
  #fail(error: unknown): unknown {
    this.watch.end(error);
    this.#failure ??= { error };
    return this.#failure.error;
  }

  #want(demand: BodyDemand): void {
    if (!this.watch.onUnattended) this.#tighten();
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
