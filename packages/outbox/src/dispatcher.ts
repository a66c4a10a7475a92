import type { Courier, Parts } from './courier.ts';
import { asOutboxError } from './error.ts';
import type { Entry } from './format.ts';
import { Lane } from './lane.ts';
import { currentScope } from './options.ts';
import { heldForMs, type LaneName } from './queue.ts';

/** Nothing announces what another process stored, or that another user has signed in. */
const LOOK_EVERY_MS = 5000;

const idOf = ({ scope, dependency }: LaneName): string => JSON.stringify([scope, dependency]);

/** Decides when each lane is tried: at the start, after a wait, on reconnecting, and when its dependency answers. */
export class Dispatcher {
  readonly #parts: Parts;
  readonly #courier: Courier;
  readonly #lanes = new Map<string, Lane>();
  readonly #removePlugin: () => void;
  /** Ends the loop's next wait, or its present one. */
  #wake = (): void => {};
  #loopScope: string | undefined;
  #stopListening: (() => void) | undefined;

  constructor(parts: Parts, courier: Courier) {
    this.#parts = parts;
    this.#courier = courier;
    this.#removePlugin = parts.resilience.use({ close: () => this.#stop() });
    globalThis.addEventListener?.('online', this.#onOnline);
    void this.#loop();
  }

  wake(): void {
    this.#wake();
  }

  isSending(name: LaneName, key: string): boolean {
    return this.#lanes.get(idOf(name))?.sending === key;
  }

  /** A write was stored. One that only waits for its turn is a reason to try the earlier ones soon. */
  noteQueued(name: LaneName): void {
    const known = this.#lanes.get(idOf(name));
    if (known) this.#hasten(known);
    else this.#laneOf(name).backOff();
    this.#wake();
  }

  /** Tries each lane of the caller's scope now, in the caller's async context. */
  async flush(): Promise<void> {
    const firsts = await this.#survey();
    const scope = currentScope(this.#parts.settings);
    const own = [...firsts.keys()].filter((lane) => lane.scope === scope);
    await Promise.all(
      own.map(async (lane) => {
        // A try that is under way may have begun before the caller's reason to flush.
        await lane.running;
        await this.#run(lane);
      }),
    );
  }

  async close(): Promise<void> {
    this.#removePlugin();
    this.#courier.abort();
    await Promise.all([...this.#lanes.values()].map((lane) => lane.running));
  }

  #stop(): void {
    this.#courier.isStopped = true;
    globalThis.removeEventListener?.('online', this.#onOnline);
    this.#listen(false);
    this.#wake();
  }

  /** One loop, so that deliveries run in the async context of `start()`, and not under some caller's deadline. */
  async #loop(): Promise<void> {
    while (!this.#courier.isStopped) {
      const woken = new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
      const waitMs = await this.#startDueLanes().catch((error) => {
        if (!this.#courier.isStopped) this.#parts.report(asOutboxError(error, 'client'));
        return LOOK_EVERY_MS;
      });
      const timer = setTimeout(this.#wake, Math.ceil(waitMs));
      // What is stored is safe, and no reason for a process to stay.
      timer.unref?.();
      await woken;
      clearTimeout(timer);
    }
  }

  /** Gives the time until there is more to do. */
  async #startDueLanes(): Promise<number> {
    const firsts = await this.#survey();
    if (firsts.size === 0) return LOOK_EVERY_MS;
    this.#loopScope = currentScope(this.#parts.settings);
    let waitMs = LOOK_EVERY_MS;
    for (const [lane, first] of firsts) {
      if (lane.scope !== this.#loopScope || lane.running) continue;
      const dueInMs = Math.max(lane.dueInMs, heldForMs(first, Date.now()));
      if (dueInMs === 0) void this.#run(lane);
      else waitMs = Math.min(waitMs, dueInMs);
    }
    return waitMs;
  }

  /** Expires what is overdue, and gives the first write of each lane. */
  async #survey(): Promise<Map<Lane, Entry>> {
    const known = [...this.#lanes];
    const { expired, queue } = await this.#parts.queue.expire();
    for (const entry of expired) this.#courier.announce(entry, 'expired', entry.status);
    const firsts = new Map<Lane, Entry>();
    for (const entry of queue) {
      const lane = this.#laneOf(entry);
      if (!firsts.has(lane)) firsts.set(lane, entry);
    }
    for (const [id, lane] of known) if (!firsts.has(lane) && !lane.running) this.#lanes.delete(id);
    this.#listen(this.#lanes.size > 0 && !this.#courier.isStopped);
    return firsts;
  }

  #laneOf(name: LaneName): Lane {
    const lane = this.#lanes.get(idOf(name)) ?? new Lane(name);
    this.#lanes.set(idOf(name), lane);
    return lane;
  }

  #run(lane: Lane): Promise<void> {
    lane.running ??= this.#courier.drain(lane).then(() => {
      lane.running = undefined;
      this.#wake();
    });
    return lane.running;
  }

  /** Only while writes wait, so that healthy calls pay nothing. */
  #listen(isWanted: boolean): void {
    if (isWanted) {
      this.#stopListening ??= this.#parts.resilience.on('call', ({ result, dependency }) => {
        const scope = result === 'success' && currentScope(this.#parts.settings);
        const lane = scope && this.#lanes.get(idOf({ scope, dependency }));
        if (lane) this.#hasten(lane);
      });
    } else {
      this.#stopListening?.();
      this.#stopListening = undefined;
    }
  }

  /** Runs in a caller's async context. On a server, that may be the only one in which its user's scope is current. */
  #hasten(lane: Lane): void {
    if (lane.hasten()) this.#wake();
    if (lane.scope !== this.#loopScope && lane.dueInMs === 0) void this.#run(lane);
  }

  readonly #onOnline = (): void => {
    for (const lane of this.#lanes.values()) lane.reset();
    this.#wake();
  };
}
