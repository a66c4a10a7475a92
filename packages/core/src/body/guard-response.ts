import type { Flight } from '../call/transport.ts';
import { ignore } from '../emitter.ts';
import { INFO, type ResilienceInfo } from '../info.ts';
import { decodeText, joinChunks } from './bytes.ts';
import { alreadyRead, type ByteStream, type Reader, SharedBody } from './shared-body.ts';

// A response is guarded in place, by a prototype between it and its class. Wrapping its stream in a new Response
// would lose `url`, `type` and `redirected`, and cost more than everything else that Keelson does for a call.

/** Enough to see the end of an ordinary API response that nobody reads. */
const LOOK_AHEAD_BYTES = 64 * 1024;
/** A caller that reads the body starts within this many microtasks, also through ky. It then needs no look ahead. */
const READER_GRACE_TICKS = 100;

const BRANCH = Symbol('keelson.body');

type Guarded = Response & { [BRANCH]: Branch };

/** One response's share of a body. */
class Branch {
  readonly #response: Response;
  readonly #kind: Kind;
  readonly shared: SharedBody;
  isBeingChecked = false;
  /** Node cancels a response's stream when a clone of it is collected, so ours must live as long. */
  readonly #copies: Response[] = [];
  #stream: ByteStream | undefined;

  constructor(response: Response, kind: Kind, shared: SharedBody) {
    this.#response = response;
    this.#kind = kind;
    this.shared = shared;
    shared.addBranch(() => this.#source());
  }

  endCheck(): void {
    if (this.isBeingChecked) void this.lookAheadIfUnread();
    this.isBeingChecked = false;
  }

  get stream(): ByteStream {
    if (this.isBeingChecked) return this.#source();
    this.#stream ??= this.#makeStream();
    return this.#stream;
  }

  clone(): Response {
    // A body that has failed can only be made to fail again, and the native clone would throw.
    if (this.shared.hasFailed) return guard(new Response('', this.#response), this.shared);
    if (this.#stream?.locked) throw alreadyRead();
    return guard(this.#kind.native.clone.call(this.#response), this.shared);
  }

  async readWhole<Value>(convert: (bytes: Uint8Array<ArrayBuffer>[]) => Value | Promise<Value>): Promise<Value> {
    this.shared.throwIfFailed();
    // Our readers never let go, so a body that has been read is locked, and `open` refuses it.
    if (this.#stream?.locked) throw alreadyRead();
    return convert((await this.shared.readAll(this.shared.open(this.#source()), 'whole', Infinity)) ?? []);
  }

  /** Reads through a clone, which leaves the response usable even by native code such as `cache.put`. */
  async copy(maxBytes: number): Promise<Uint8Array<ArrayBuffer> | undefined> {
    this.shared.throwIfFailed();
    const copy = this.#kind.native.clone.call(this.#response);
    this.#copies.push(copy);
    const reader = this.shared.open(copy.body as ByteStream);
    if (maxBytes < Infinity) this.shared.spareReaders.push(reader);
    const chunks = await this.shared.readAll(reader, 'ahead', maxBytes);
    if (!chunks) this.shared.cancel(reader);
    return chunks && joinChunks(chunks);
  }

  async lookAheadIfUnread(): Promise<void> {
    for (let tick = 0; tick < READER_GRACE_TICKS && !this.shared.isTouched; tick++) await undefined;
    if (this.shared.isTouched || !this.shared.watch.isOpen) return;
    // Native code has taken the body, and nothing tells when it is done.
    if (this.#source().locked) this.shared.watch.expect('nobody');
    else await this.copy(LOOK_AHEAD_BYTES).catch(ignore);
  }

  #source(): ByteStream {
    return this.#kind.getBody?.call(this.#response) as ByteStream;
  }

  #makeStream(): ByteStream {
    const shared = this.shared;
    const source = this.#source();
    if (source.locked && !shared.hasFailed) return source;
    let reader: Reader | undefined;
    let isCancelled = false;
    const underlying = {
      // What came from the network is always bytes, and asking is dear.
      type: this.#response.type !== 'default' || isByteStream(source) ? 'bytes' : undefined,
      start: (controller: ReadableByteStreamController) => shared.controllers.push(controller),
      pull: async (controller: ReadableByteStreamController) => {
        reader ??= shared.open(this.#source());
        const chunk = await shared.read(reader);
        if (isCancelled) return;
        if (chunk) return controller.enqueue(chunk);
        controller.close();
        controller.byobRequest?.respond(0);
      },
      cancel: (reason: unknown) => {
        isCancelled = true;
        if (shared.hasFailed) return;
        const wasTouched = shared.isTouched;
        shared.cancel(reader ?? shared.open(this.#source()), reason);
        shared.isTouched = wasTouched;
        if (--shared.branches === 0) shared.watch.discard();
      },
    };
    return new ReadableStream(underlying as UnderlyingByteSource, { highWaterMark: 0 });
  }
}

function isByteStream(stream: ByteStream): boolean {
  try {
    stream.getReader({ mode: 'byob' }).releaseLock();
    return true;
  } catch {
    return false;
  }
}

const toText = (chunks: Uint8Array[]): string =>
  decodeText(chunks.length === 1 ? (chunks[0] as Uint8Array) : joinChunks(chunks));

const toJson = (chunks: Uint8Array[]): unknown => JSON.parse(toText(chunks));

function guardedPrototype(native: Response): object {
  const reparse = ({ headers }: Response, chunks: Uint8Array[]): Response =>
    new Response(joinChunks(chunks), { headers });
  const members: Partial<Response> & { [INFO]?: ResilienceInfo } & ThisType<Guarded> = {
    get [INFO]() {
      return (this as Guarded)[BRANCH].shared.info;
    },
    get ok() {
      const response = this as Guarded;
      response[BRANCH].endCheck();
      return response.status >= 200 && response.status < 300;
    },
    get body() {
      return (this as Guarded)[BRANCH].stream;
    },
    clone() {
      return this[BRANCH].clone();
    },
    text() {
      return this[BRANCH].readWhole(toText);
    },
    json() {
      return this[BRANCH].readWhole(toJson);
    },
    bytes() {
      return this[BRANCH].readWhole(joinChunks);
    },
    arrayBuffer() {
      return this[BRANCH].readWhole((chunks) => joinChunks(chunks).buffer);
    },
    blob() {
      return this[BRANCH].readWhole((chunks) => reparse(this, chunks).blob());
    },
    formData() {
      return this[BRANCH].readWhole((chunks) => reparse(this, chunks).formData());
    },
  };
  // A subclass keeps the methods that it overrides.
  for (let level = native; level && !Object.hasOwn(level, 'bodyUsed'); level = Object.getPrototypeOf(level)) {
    for (const name of Reflect.ownKeys(level)) Reflect.deleteProperty(members, name);
  }
  return Object.setPrototypeOf(members, native);
}

/** What is needed to guard the responses of one class. */
interface Kind {
  readonly native: Response;
  readonly guarded: object;
  readonly getBody: ((this: Response) => ByteStream) | undefined;
}

const kinds = new WeakMap<Response, Kind>();

function kindOf(response: Response): Kind {
  const native: Response = Object.getPrototypeOf(response);
  let kind = kinds.get(native);
  if (!kind) {
    let owner = native;
    while (owner && !Object.hasOwn(owner, 'body')) owner = Object.getPrototypeOf(owner);
    kind = { native, guarded: guardedPrototype(native), getBody: Object.getOwnPropertyDescriptor(owner, 'body')?.get };
    kinds.set(native, kind);
  }
  return kind;
}

function guard(response: Response, shared: SharedBody, kind: Kind = kindOf(response)): Guarded {
  const guarded: Guarded = Object.setPrototypeOf(response, kind.guarded);
  guarded[BRANCH] = new Branch(response, kind, shared);
  return guarded;
}

/** `undefined` for a test's stand-in, a sealed response or a proxy, before whose body no prototype can stand. */
function guardableKind(response: Response, body: ByteStream): Kind | undefined {
  try {
    const kind = kindOf(response);
    return kind.getBody?.call(response) === body && !body.locked && Object.isExtensible(response) ? kind : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Puts the body, if there is one, under the flight's idle timeout and slot. Returns the same response.
 * With `awaitsHandOver`, the wait for a reader starts at `handOverIfGuarded`, which makes it shorter and cheaper.
 */
export function guardResponse(response: Response, flight: Flight, awaitsHandOver = false): Response {
  const { body } = response;
  if (!body?.getReader || BRANCH in response) return response;
  const kind = guardableKind(response, body);
  const branch = kind && guard(response, new SharedBody(flight.stream()), kind)[BRANCH];
  if (!branch) flight.stream().standBack();
  else if (!awaitsHandOver) void branch.lookAheadIfUnread();
  return response;
}

/**
 * The caller is about to get this response. It and all its clones get their info, if it is a guarded one.
 * `isCheckedFirst` is for a client that first sees whether there is a body, without using it, and then reads `ok`.
 * The hand-over waits for that, and saves making a stream that nobody may want.
 */
export function handOverIfGuarded(response: Response, info: ResilienceInfo, isCheckedFirst: boolean): boolean {
  const branch = (response as Partial<Guarded>)[BRANCH];
  if (!branch) return false;
  branch.shared.info = info;
  branch.isBeingChecked = true;
  if (!isCheckedFirst) branch.endCheck();
  return true;
}

/** `undefined` if the body is larger than `maxBytes`. The response stays unread. */
export async function copyResponseBody(
  response: Response,
  maxBytes: number,
): Promise<Uint8Array<ArrayBuffer> | undefined> {
  if (BRANCH in response) return (response as Guarded)[BRANCH].copy(maxBytes);
  return response.body ? undefined : new Uint8Array();
}
