import { ignore } from '../callbacks.ts';
import { joinChunks } from './bytes.ts';
import type { SharedBody } from './shared-body.ts';
import type { BodyDemand, BodyHolder } from './watch.ts';

type Chunk = Uint8Array<ArrayBuffer>;

export type ByteStream = ReadableStream<Chunk>;

type Reader = ReadableStreamDefaultReader<Chunk>;

/** What a response's own class has, under the guard. */
export interface NativeBody {
  getBody(this: Response): ByteStream;
  clone(this: Response): Response;
}

/** A `response` is the caller's. The others are copies of ours, and a `spare` is given up when nobody reads the body. */
type Role = 'response' | 'copy' | 'spare';

/** Enough to see the end of an ordinary API response that nobody reads. */
const LOOK_AHEAD_BYTES = 64 * 1024;
/** How far a body that the browser may be reading is followed. */
const NATIVE_WATCH_BYTES = 8 * 2 ** 20;
/** Types that end, and are mostly small: Chromium buffers all of a body once it has been cloned. */
const DOCUMENT_TYPE = /^$|^(text\/(?!csv|event)|image|font)|[/+](json|xml|javascript)/;
/** A caller that reads the body starts within this many microtasks, also through ky. It then needs no look ahead. */
const READER_GRACE_TICKS = 100;

const NEXT_TICK = Promise.resolve();

const alreadyRead = (): TypeError => new TypeError('Body is unusable: Body has already been read');

/** Whether a stall can be ended if the response goes to `cache.put` or `respondWith`. See `BodyHolder.nativeReader`. */
const isWatchedNatively = ({ headers }: Response): boolean =>
  // Only a secure page or worker in Chromium has this.
  'userAgentData' in Object(globalThis.navigator) &&
  Number(headers.get('content-length')) <= NATIVE_WATCH_BYTES &&
  DOCUMENT_TYPE.test(headers.get('content-type') ?? '');

function isByteStream(stream: ByteStream): boolean {
  try {
    stream.getReader({ mode: 'byob' }).releaseLock();
    return true;
  } catch {
    return false;
  }
}

/** One response's share of a body, with its one reader. */
export class Branch {
  readonly shared: SharedBody;
  readonly role: Role;
  demand: BodyDemand = 'nobody';
  isCancelled = false;
  /** Node cancels a response's stream when a clone of it is collected, so a copy's must live as long. */
  readonly #response: Response;
  readonly #native: NativeBody;
  #reader: Reader | undefined;
  #stream: ByteStream | undefined;
  /** Lets the stream that was handed out hear of a failure even between two reads. */
  #controller: ReadableByteStreamController | undefined;

  constructor(response: Response, native: NativeBody, shared: SharedBody, role: Role) {
    this.#response = response;
    this.#native = native;
    this.shared = shared;
    this.role = role;
    shared.branches.push(this);
  }

  /** The native stream. Every clone replaces it. */
  get source(): ByteStream {
    return this.#native.getBody.call(this.#response);
  }

  /** What the caller gets as `body`. */
  get stream(): ByteStream {
    this.#stream ??= this.#makeStream();
    return this.#stream;
  }

  get nativeReader(): BodyHolder['nativeReader'] {
    if (this.role !== 'response' || this.#reader || !this.source.locked) return undefined;
    return isWatchedNatively(this.#response) ? 'watched' : 'unwatched';
  }

  /** Not yet guarded. */
  cloneResponse(): Response {
    // A body that has failed can only be made to fail again, and the native clone would throw.
    if (this.shared.failure) return new Response('', this.#response);
    if (this.#stream?.locked) throw alreadyRead();
    return this.#native.clone.call(this.#response);
  }

  /** Gives `convert` the chunks up to the end, up to `maxBytes` or up to a cancellation. A body that was cut throws. */
  async readAll<Value>(convert: (chunks: Chunk[]) => Value | Promise<Value>, maxBytes = Infinity): Promise<Value> {
    this.shared.throwIfFailed();
    if (this.#stream?.locked) throw alreadyRead();
    const reader = this.#open();
    const chunks = [];
    try {
      for (let length = 0; length <= maxBytes;) {
        this.#want(this.role === 'response' ? 'whole' : this.shared.nativeReader === 'watched' ? 'stream' : 'ahead');
        const chunk = this.#take((await reader.read()).value);
        if (!chunk) break;
        length += chunk.byteLength;
        chunks.push(chunk);
        if (length > maxBytes) this.cancel();
      }
    } catch (error) {
      this.#fail(error);
    }
    this.#want('nobody');
    return convert(chunks);
  }

  /** Reads through a clone, which leaves the response usable even by native code such as `cache.put`. */
  async copy(maxBytes: number): Promise<Chunk | undefined> {
    this.shared.throwIfFailed();
    const copy = this.#branchOff(maxBytes < Infinity ? 'spare' : 'copy');
    return copy.readAll((chunks) => (copy.isCancelled ? undefined : joinChunks(chunks)), maxBytes);
  }

  lookAheadIfUnread(): void {
    // Once the browser has taken a body it cannot be cloned, and nothing tells that it is about to.
    const early = isWatchedNatively(this.#response) && !this.source.locked && this.#branchOff('spare');
    let ticks = 0;
    const poll = (): void => {
      const { shared } = this;
      if (shared.isTouched || !shared.watch?.isOpen) {
        if (early) early.source.cancel().catch(ignore);
      } else if (ticks++ < READER_GRACE_TICKS) void NEXT_TICK.then(poll);
      else if (early) early.readAll(ignore, NATIVE_WATCH_BYTES).catch(ignore);
      // Native code has taken the body, and nothing tells when it is done.
      else if (this.source.locked) shared.report();
      else this.copy(LOOK_AHEAD_BYTES).catch(ignore);
    };
    poll();
  }

  cancel(reason?: unknown): void {
    this.isCancelled = true;
    // Not awaited: one branch of a tee stays pending until the other is cancelled too.
    this.#reader?.cancel(reason).catch(ignore);
  }

  /** A custom fetch may ignore its signal. Cancelling ends a pending read whatever it does. */
  abort(error: unknown): void {
    this.#controller?.error(error);
    // Left unlocked beside a cancelled clone, a stream makes Node's fetch throw an unhandled rejection on abort.
    if (!this.source.locked) this.#reader = this.source.getReader();
    this.cancel(error);
  }

  #branchOff(role: Role): Branch {
    return new Branch(this.#native.clone.call(this.#response), this.#native, this.shared, role);
  }

  /** Our readers never let go, so a body is read once. */
  #lock(): Reader {
    if (this.#reader) throw alreadyRead();
    this.#reader = this.source.getReader();
    return this.#reader;
  }

  #open(): Reader {
    const reader = this.#lock();
    this.shared.isTouched = true;
    return reader;
  }

  #want(demand: BodyDemand): void {
    this.demand = demand;
    this.shared.report();
  }

  #take(chunk: Chunk | undefined): Chunk | undefined {
    this.shared.throwIfFailed();
    // A cancelled reader also reads "done", which says nothing about the source.
    if (!chunk && !this.isCancelled) this.shared.end();
    return chunk;
  }

  #fail(error: unknown): void {
    this.shared.end({ error });
    this.shared.throwIfFailed();
  }

  #makeStream(): ByteStream {
    const { shared, source } = this;
    if (source.locked && !shared.failure) return source;
    let reader: Reader | undefined;
    const underlying = {
      // What came from the network is always bytes, and asking is dear.
      type: this.#response.type !== 'default' || isByteStream(source) ? 'bytes' : undefined,
      start: (controller: ReadableByteStreamController) => {
        this.#controller = controller;
      },
      pull: async (controller: ReadableByteStreamController) => {
        shared.throwIfFailed();
        reader ??= this.#open();
        this.#want('stream');
        let chunk: Chunk | undefined;
        try {
          chunk = this.#take((await reader.read()).value);
        } catch (error) {
          this.#fail(error);
        }
        this.#want('nobody');
        if (this.isCancelled) return;
        if (chunk) return controller.enqueue(chunk);
        controller.close();
        controller.byobRequest?.respond(0);
      },
      cancel: (reason: unknown) => {
        if (shared.failure) return;
        reader ??= this.#lock();
        this.cancel(reason);
        shared.discardIfUnwanted();
      },
    };
    return new ReadableStream(underlying as UnderlyingByteSource, { highWaterMark: 0 });
  }
}
