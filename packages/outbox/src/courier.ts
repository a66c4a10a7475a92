import type { Resilience } from '@keelson/core';
import type { Sender } from './clients.ts';
import { deliver } from './delivery.ts';
import { asOutboxError, type OutboxError } from './error.ts';
import type { Entry } from './format.ts';
import type { Lane } from './lane.ts';
import { currentScope, type Settings } from './options.ts';
import type { Queue, Verdict } from './queue.ts';
import type { Records } from './records.ts';
import { judge } from './verdict.ts';

/** Keelson's timeouts end a request, but not a hook of the client that never returns. */
const LONGEST_DELIVERY_MS = 15 * 60_000;
/** A claim is renewed this often within its span, so that one late timer does not lose it. */
const RENEWALS_PER_CLAIM = 3;

export interface Parts {
  readonly settings: Settings;
  readonly records: Records;
  readonly queue: Queue;
  readonly resilience: Resilience;
  readonly report: (error: OutboxError) => void;
}

/** Delivers the writes of a lane, one after another. */
export class Courier {
  readonly #parts: Parts;
  readonly #send: Sender;
  readonly #inFlight = new Set<AbortController>();
  isStopped = false;

  constructor(parts: Parts, send: Sender) {
    this.#parts = parts;
    this.#send = send;
  }

  /** Goes on until the lane is empty, held or failing, or its user has left. Never rejects. */
  async drain(lane: Lane): Promise<void> {
    const { settings, queue, report } = this.#parts;
    try {
      while (!this.isStopped && currentScope(settings) === lane.scope) {
        const entry = await queue.claim(lane);
        if (!entry) return;
        lane.sending = entry.idempotency.key;
        const verdict = await this.#attempt(entry);
        lane.sending = undefined;
        const isOurs = await queue.settle(entry.id, verdict);
        if (verdict.state === 'kept') return lane.backOff();
        lane.reset();
        if (isOurs) this.announce(entry, verdict.state, verdict.status);
      }
    } catch (error) {
      lane.backOff();
      report(asOutboxError(error, 'client'));
    }
  }

  announce(
    { dependency, idempotency }: Entry,
    state: 'queued' | 'delivered' | 'rejected' | 'expired',
    status?: number,
  ): void {
    this.#parts.resilience.emit('outbox', { dependency, idempotencyKey: idempotency.key, state, status });
  }

  /** The writes in flight stay queued. */
  abort(): void {
    for (const controller of this.#inFlight) controller.abort();
  }

  async #attempt(entry: Entry): Promise<Verdict> {
    const { settings, records, queue, report } = this.#parts;
    const controller = new AbortController();
    const giveUpAt = performance.now() + LONGEST_DELIVERY_MS;
    const heartbeat = setInterval(() => {
      if (performance.now() > giveUpAt) controller.abort();
      else queue.renew(entry.id).catch(report);
    }, settings.takeOverAfterMs / RENEWALS_PER_CLAIM);
    heartbeat.unref?.();
    this.#inFlight.add(controller);
    try {
      const body = await records.body(entry.id);
      // A body that is gone was discarded a moment ago. Its write must not go out empty.
      if (this.isStopped || body?.length !== entry.bodyBytes) return { state: 'kept' };
      return judge(entry, await deliver(entry, body, this.#send, settings, controller.signal), Date.now());
    } catch (error) {
      if (!this.isStopped) report(asOutboxError(error, 'client'));
      return { state: 'kept', isInDoubt: true };
    } finally {
      clearInterval(heartbeat);
      this.#inFlight.delete(controller);
    }
  }
}
