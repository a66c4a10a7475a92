import type { CallOptions, Config, Resilience, ResilienceInfo } from 'keelson';

export interface CallInit {
  readonly method?: string;
  readonly headers?: Record<string, string>;
  /** A function stands for a stream that can be read once, which each client takes in its own form. */
  readonly body?:
    | string
    | FormData
    | Blob
    | URLSearchParams
    | Uint8Array<ArrayBuffer>
    | (() => AsyncIterable<Uint8Array>);
  readonly signal?: AbortSignal;
  readonly resilience?: CallOptions | false;
  /** Node's clients keep a copy of an upload in case of a redirect, unless redirects are off. */
  readonly redirects?: false;
}

/**
 * How a call ended, judged only by the client's own types: a status, or its kind of error. A refusal is the client's
 * network error. Anything foreign to the client is `other`, with its message.
 */
export type End = number | 'cancel' | 'timeout' | 'network' | `other: ${string}`;

export interface Outcome {
  readonly end: End;
  readonly text?: string;
  readonly headers?: Headers;
  readonly info: ResilienceInfo | undefined;
  /** The client's own response or error. */
  readonly native: unknown;
}

export interface OpenBody {
  /** The next piece, or `undefined` at the end. */
  read(): Promise<string | undefined>;
  cancel(): void;
}

export interface Client {
  /** Makes a call and reads its whole body. Never rejects. */
  call(url: string, init?: CallInit): Promise<Outcome>;
  /** Resolves once a successful response starts, and leaves its body to the test. */
  open(url: string, init?: CallInit): Promise<OpenBody>;
}

/** Stands between Keelson and the network. */
export interface Transport {
  /** Sees each request go out. The function it returns is called when the transport has settled it. */
  readonly watch?: (signal: AbortSignal | undefined) => () => void;
  /** Answers 204 from memory, for tests that need very many calls. */
  readonly inMemory?: boolean;
}

export interface ClientKind {
  readonly name: string;
  /** Installs Keelson once for each entry. `undefined` installs it with no argument, and an empty list not at all. */
  create(installs: readonly (Resilience | Config | undefined)[], transport?: Transport): Client;
}

export function openBody(stream: ReadableStream<Uint8Array> | null): OpenBody {
  if (!stream) throw new Error('The response has no body');
  const reader = stream.getReader();
  return {
    read: async () => {
      const { value } = await reader.read();
      return value && new TextDecoder().decode(value);
    },
    cancel: () => void reader.cancel(),
  };
}

export function webStream(source: AsyncIterable<Uint8Array>): ReadableStream<Uint8Array> {
  return (ReadableStream as unknown as { from(source: unknown): ReadableStream<Uint8Array> }).from(source);
}
