import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';

/** Milliseconds on a clock that all processes of a machine share. */
export const machineTime = (): number => Number(process.hrtime.bigint()) / 1e6;

/** Tells the judge who sends a request, and when. */
export function signedFetch(caller: string): typeof fetch {
  return (input, init) => {
    const headers = new Headers(init?.headers);
    headers.set('x-caller', caller);
    headers.set('x-sent-at', `${machineTime()}`);
    return fetch(input, { ...init, headers });
  };
}

export interface Visit {
  readonly path: string;
  readonly caller: string;
  readonly sentAt: number;
  readonly arrivedAt: number;
  /** Requests to this path that were open on its arrival, itself included. */
  readonly open: number;
}

/** The server that receives the calls. It answers after `?ms=`, or with `?ms=held` when it is told to. */
export class Judge {
  readonly #visits: Visit[] = [];
  readonly #open = new Map<string, number>();
  readonly #held: (() => void)[] = [];
  readonly #server: Server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url as string, this.origin);
    const path = pathname.slice(1);
    const open = this.open(path) + 1;
    const caller = request.headers['x-caller'] as string;
    this.#open.set(path, open);
    this.#visits.push({ path, caller, sentAt: Number(request.headers['x-sent-at']), arrivedAt: machineTime(), open });
    let isOpen = true;
    const end = (): void => {
      if (isOpen) this.#open.set(path, this.open(path) - 1);
      isOpen = false;
      response.end('ok');
    };
    response.on('close', end);
    if (searchParams.get('ms') === 'held') this.#held.push(end);
    else setTimeout(end, Number(searchParams.get('ms')));
  });

  static async start(): Promise<Judge> {
    const judge = new Judge();
    judge.#server.keepAliveTimeout = 0;
    await once(judge.#server.listen(0, '127.0.0.1'), 'listening');
    return judge;
  }

  get origin(): string {
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  open(path: string): number {
    return this.#open.get(path) ?? 0;
  }

  answerHeld(): void {
    for (const end of this.#held.splice(0)) end();
  }

  visits(path: string, { since = 0, caller }: { since?: number; caller?: string } = {}): Visit[] {
    return this.#visits.filter(
      (visit) => visit.path === path && visit.sentAt >= since && (!caller || visit.caller === caller),
    );
  }

  peak(path: string, since = 0): number {
    return this.visits(path, { since }).reduce((peak, { open }) => Math.max(peak, open), 0);
  }

  /** The most requests that were both sent and received within one span, so that no delay on the way can add any. */
  mostWithin(path: string, spanMs: number, since = 0): number {
    const visits = this.visits(path, { since });
    const within = (start: number): number =>
      visits.filter(({ sentAt, arrivedAt }) => sentAt >= start && arrivedAt < start + spanMs).length;
    return visits.reduce((most, { sentAt }) => Math.max(most, within(sentAt)), 0);
  }

  async close(): Promise<void> {
    this.#server.closeAllConnections();
    await once(this.#server.close(), 'close');
  }
}
