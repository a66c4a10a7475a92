import { type FaultServer, latency, payments, type Script, startFaultServer } from 'keelson/testing';
import type { Backends } from './checkout.ts';

const LATENCY_MS = 10;

/** Wraps a server's healthy behaviour in a fault. */
export type Fault = (healthy: Script) => Script;

/** A catalogue and a payment server on real ports. Each side of the demo has a pair of its own. */
export class LocalBackends implements Backends {
  readonly catalogue: FaultServer;
  readonly payments: FaultServer;
  readonly #ledger = payments({ loseResponses: 0 });
  #token = 1;

  constructor(catalogue: FaultServer, payments: FaultServer) {
    this.catalogue = catalogue;
    this.payments = payments;
    this.inject({});
  }

  static async start(): Promise<LocalBackends> {
    return new LocalBackends(await startFaultServer(), await startFaultServer());
  }

  get catalogueUrl(): string {
    return this.catalogue.url;
  }

  get paymentsUrl(): string {
    return this.payments.url;
  }

  get requests(): number {
    return this.catalogue.attempts.length + this.payments.attempts.length;
  }

  /** Charges beyond the first for an order, from the payment server's own books. */
  get doubleCharges(): number {
    const { charges } = this.#ledger;
    return charges.length - new Set(charges.map((charge) => charge.body)).size;
  }

  async fetchToken(): Promise<string> {
    return String(this.#token);
  }

  expireToken(): void {
    this.#token++;
  }

  inject(faults: { catalogue?: Fault; payments?: Fault }): void {
    const product = { body: { priceCents: 8900 } };
    this.catalogue.play(this.#behindLogin(faults.catalogue?.(product) ?? product));
    this.payments.play(this.#behindLogin(faults.payments?.(this.#ledger) ?? this.#ledger));
  }

  async stop(): Promise<void> {
    await Promise.all([this.catalogue.stop(), this.payments.stop()]);
  }

  #behindLogin(script: Script): Script {
    return latency(LATENCY_MS, ({ state, headers }) => {
      // A server that died meanwhile finishes nothing.
      if (state !== 'open') return 500;
      return headers.get('authorization') === `Bearer ${this.#token}` ? script : 401;
    });
  }
}
