import { INFO, type ResilienceInfo } from '../info.ts';
import type { Flight } from '../transport.ts';
import { Branch, type ByteStream, type NativeBody } from './branch.ts';
import { decodeText, joinChunks } from './bytes.ts';
import { SharedBody } from './shared-body.ts';

// A response is guarded in place, by a prototype between it and its class. Wrapping its stream in a new Response
// would lose `url`, `type` and `redirected`, and cost more than everything else that Keelson does for a call.

const BRANCH = Symbol('keelson.body');

type Guarded = Response & { [BRANCH]: Branch };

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
    get body() {
      const branch = (this as Guarded)[BRANCH];
      return branch.shared.showsNativeBody ? branch.source : branch.stream;
    },
    get ok() {
      (this as Guarded)[BRANCH].shared.showsNativeBody = false;
      return Reflect.get(native, 'ok', this);
    },
    clone() {
      return guard(this[BRANCH].cloneResponse(), this[BRANCH].shared);
    },
    text() {
      return this[BRANCH].readAll(toText);
    },
    json() {
      return this[BRANCH].readAll(toJson);
    },
    bytes() {
      return this[BRANCH].readAll(joinChunks);
    },
    arrayBuffer() {
      return this[BRANCH].readAll((chunks) => joinChunks(chunks).buffer);
    },
    blob() {
      return this[BRANCH].readAll((chunks) => reparse(this, chunks).blob());
    },
    formData() {
      return this[BRANCH].readAll((chunks) => reparse(this, chunks).formData());
    },
  };
  // A subclass keeps the methods that it overrides.
  for (let level = native; level && !Object.hasOwn(level, 'bodyUsed'); level = Object.getPrototypeOf(level)) {
    for (const name of Reflect.ownKeys(level)) Reflect.deleteProperty(members, name);
  }
  return Object.setPrototypeOf(members, native);
}

/** What is needed to guard the responses of one class. */
interface Kind extends NativeBody {
  readonly guarded: object;
}

const kinds = new WeakMap<Response, Kind>();

function kindOf(response: Response): Kind {
  const native: Response = Object.getPrototypeOf(response);
  let kind = kinds.get(native);
  if (!kind) {
    let owner = native;
    while (owner && !Object.hasOwn(owner, 'body')) owner = Object.getPrototypeOf(owner);
    kind = {
      guarded: guardedPrototype(native),
      getBody: Object.getOwnPropertyDescriptor(owner, 'body')?.get as Kind['getBody'],
      clone() {
        return native.clone.call(this);
      },
    };
    kinds.set(native, kind);
  }
  return kind;
}

function guard(response: Response, shared: SharedBody, kind: Kind = kindOf(response)): Guarded {
  // In this order. The other way round, V8 can give every response a hidden class of its own, and every use of it is slow.
  (response as Guarded)[BRANCH] = new Branch(response, kind, shared, 'response');
  return Object.setPrototypeOf(response, kind.guarded);
}

/** `undefined` for a test's stand-in, a sealed response or a proxy, before whose body no prototype can stand. */
function guardableKind(response: Response, body: ByteStream): Kind | undefined {
  try {
    const kind = kindOf(response);
    return kind.getBody.call(response) === body && !body.locked && Object.isExtensible(response) ? kind : undefined;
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
  else if (!awaitsHandOver) branch.lookAheadIfUnread();
  return response;
}

/** The caller is about to get this response. It and all its clones get their info, if it is a guarded one. */
export function handOverIfGuarded(response: Response, info: ResilienceInfo): boolean {
  const branch = (response as Partial<Guarded>)[BRANCH];
  if (!branch) return false;
  branch.shared.info = info;
  branch.lookAheadIfUnread();
  return true;
}

/**
 * Until `ok` is next read, `body` is the native stream. ky looks at `body` and then at `ok` before its caller gets the
 * response, and a guarded stream made for that look would cost more than all the rest of Keelson.
 */
export function showNativeBody(response: Response): Response {
  const branch = (response as Partial<Guarded>)[BRANCH];
  // A subclass may have an `ok` of its own.
  if (branch && response.constructor === Response) branch.shared.showsNativeBody = true;
  return response;
}

/** `undefined` if the body is larger than `maxBytes`. The response stays unread. */
export async function copyResponseBody(
  response: Response,
  maxBytes: number,
): Promise<Uint8Array<ArrayBuffer> | undefined> {
  if (BRANCH in response) return (response as Guarded)[BRANCH].copy(maxBytes);
  return response.body ? undefined : new Uint8Array();
}
