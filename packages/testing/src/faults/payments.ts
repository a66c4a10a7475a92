import { type Attempt, type Reply, requireRange, requireWhole, type Script } from './script.ts';
import { networkError } from './steps.ts';

export interface Charge {
  /** `ch_1`, `ch_2` and so on. */
  readonly id: string;
  readonly idempotencyKey: string | undefined;
  readonly body: string;
}

export interface PaymentOptions {
  /** How many of the first successful responses never arrive. 1 unless given. */
  readonly loseResponses?: number;
  /** What the client gets in place of a lost response, such as `hang()` or 502. `networkError()` unless given. */
  readonly lostAs?: Script;
  /** How long a charge takes. Meanwhile its key is answered with 409. */
  readonly processingMs?: number;
  /** `Idempotency-Key` unless given. */
  readonly header?: string;
}

export type Payments = ((attempt: Attempt) => Promise<Script>) & {
  /** The money that was taken. Two entries for one order are a double charge. */
  readonly charges: readonly Charge[];
};

/**
 * An endpoint that commits a charge and then loses its response. A known key gets the first charge again, a key in
 * progress 409, and a known key with another body 422. Without a key, every attempt charges.
 */
export function payments({
  loseResponses = 1,
  lostAs = networkError(),
  processingMs = 0,
  header = 'Idempotency-Key',
}: PaymentOptions = {}): Payments {
  requireWhole('loseResponses', loseResponses, 0);
  requireRange('processingMs', processingMs, 0);
  const charges: Charge[] = [];
  const byKey = new Map<string, { readonly body: string; charge?: Charge }>();
  let lost = 0;

  const deliver = (reply: Reply): Script => (lost++ < loseResponses ? lostAs : reply);

  async function charge({ headers, body }: Attempt): Promise<Script> {
    const idempotencyKey = headers.get(header) || undefined;
    const known = idempotencyKey && byKey.get(idempotencyKey);
    if (known) {
      if (known.body !== body) return { status: 422, body: { error: 'The key was used with another body' } };
      if (!known.charge) return { status: 409, body: { error: 'The first request with this key is still running' } };
      return deliver({ status: 201, headers: { 'idempotent-replayed': 'true' }, body: { id: known.charge.id } });
    }
    if (idempotencyKey) byKey.set(idempotencyKey, { body });
    if (processingMs > 0) await new Promise((resolve) => setTimeout(resolve, processingMs));
    const committed = { id: `ch_${charges.length + 1}`, idempotencyKey, body };
    charges.push(committed);
    if (idempotencyKey) byKey.set(idempotencyKey, { body, charge: committed });
    return deliver({ status: 201, body: { id: committed.id } });
  }

  return Object.assign(charge, { charges });
}
