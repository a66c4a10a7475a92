import { type Endpoint, ScriptedEndpoint } from './endpoint.ts';
import type { Wire } from './respond.ts';
import type { Script } from './script.ts';

export interface MockEndpoint extends Endpoint {
  /** The resolver of an msw handler: `http.get(url, endpoint.resolver)`. */
  readonly resolver: (info: { request: Request }) => Promise<Response>;
}

/**
 * Plays a script through msw, version 2 or 3. Its waits follow fake timers.
 *
 * @example
 * const prices = mockEndpoint(sequence(503, { body: { price: 12 } }));
 * server.use(http.get('https://api.example.com/prices', prices.resolver));
 */
export function mockEndpoint(script: Script = 200): MockEndpoint {
  return new MswEndpoint(script);
}

// Only web standards cross to msw, so the kit imports no copy of it and cannot clash with the user's.
class MswEndpoint extends ScriptedEndpoint implements MockEndpoint {
  readonly resolver = ({ request }: { request: Request }): Promise<Response> =>
    new Promise((resolve, reject) => {
      const { method, url } = request;
      // Spread first: msw 2 patches the Headers constructor, and a direct copy comes out empty.
      const headers = new Headers([...request.headers]);
      const arrival = { method, url, headers, reusedConnection: false, body: chunksOf(request) };
      this.serve(arrival, new ResponseWire(request, resolve)).catch(reject);
    });
}

async function* chunksOf(request: Request): AsyncIterable<Uint8Array> {
  // A clone, because the user's own msw listeners may read the request too.
  if (request.body) yield new Uint8Array(await request.clone().arrayBuffer());
}

class ResponseWire implements Wire {
  readonly #departure = new AbortController();
  readonly signal: AbortSignal = this.#departure.signal;
  /** Held because a Request's signal stops following its source once the Request is collected. */
  readonly request: Request;
  readonly #answer: (response: Response) => void;
  #body: ReadableStreamDefaultController<Uint8Array> | undefined;
  #onDrained = (): void => {};

  constructor(request: Request, answer: (response: Response) => void) {
    this.request = request;
    this.#answer = answer;
    if (request.signal.aborted) this.#leave();
    else request.signal.addEventListener('abort', () => this.#leave(), { once: true });
  }

  async send(status: number, headers: Headers, body: Uint8Array<ArrayBuffer> | undefined): Promise<void> {
    this.#answer(new Response(body, { status, headers }));
  }

  begin(status: number, headers: Headers): void {
    const body = new ReadableStream<Uint8Array>({
      start: (controller) => {
        this.#body = controller;
      },
      pull: () => this.#onDrained(),
      cancel: () => this.#leave(),
    });
    this.#answer(new Response(body, { status, headers }));
  }

  write(chunk: Uint8Array<ArrayBuffer>): Promise<void> {
    return new Promise((resolve) => {
      if (chunk.length === 0) return resolve();
      this.#onDrained = resolve;
      this.#body?.enqueue(chunk);
    });
  }

  end(): void {
    this.#body?.close();
  }

  drop(): void {
    if (this.#body) afterThisTask(() => this.#body?.error(new TypeError('terminated')));
    else this.#answer(Response.error());
  }

  #leave(): void {
    this.#departure.abort();
    // A real fetch fails its body on abort; msw leaves that to the handler.
    this.#body?.error(this.request.signal.reason);
    this.#answer(Response.error());
    this.#onDrained();
  }
}

// msw 3 loses the headers when a body fails in the task that wrote it. A message, as fake timers leave those alone.
function afterThisTask(action: () => void): void {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    action();
  };
  port2.postMessage(undefined);
}
