import { type LeaseTerms, lease } from '@keelson/core/adapter';
import Bottleneck from 'bottleneck';
import type { Lease, Lessor } from '../leased-slots.ts';
import type { Link } from './link.ts';

export interface ClusterLease extends Lease {
  /** The job's id in Redis, by which it is renewed and freed, over whichever link is then up. */
  readonly job: string;
}

export interface Declaration {
  /** What this process's config says. */
  readonly limit: number;
  /** What it holds, or would if it could. */
  readonly demand: number;
  readonly isShort: boolean;
  readonly jobs: readonly string[];
  /** How long the declaration stands, unless it is renewed. */
  readonly standsMs: number;
  /** How long its jobs do: as long, and a rate limit's window on top. */
  readonly expirationMs: number;
}

export interface Standing {
  readonly limit: number;
  /** The slots that the whole fleet holds, dead processes included. */
  readonly leased: number;
  readonly demand: number;
  /** Declared jobs that Redis does not have. */
  readonly lost: readonly string[];
}

interface Job {
  doRun(): void;
  doExecute(chained: null, clearGlobalState: () => boolean, run: () => void, free: () => void): void;
}

/** The parts of bottleneck 2.19.5 that are used here. The version is pinned, and a contract test holds it to them. */
interface Internals {
  readonly _store: { clientId: string; heartbeat?: NodeJS.Timeout; __free__(job: string): Promise<unknown> };
  readonly connection: { readonly limiters: Record<string, unknown> };
  _run(index: string, job: Job): void;
  channel(): string;
  channel_client(): string;
}

/** The keys that bottleneck keeps for a limiter, and one more for the declarations. */
export const KEYS: readonly string[] = [
  'settings',
  'job_weights',
  'job_expirations',
  'job_clients',
  'client_running',
  'client_num_queued',
  'client_last_registered',
  'client_last_seen',
  'declarations',
];

/** What bottleneck lacks: renewing a job, and agreeing on a limit. It never grants a slot. */
const RENEW = `
local ${KEYS.join(', ')} = unpack(KEYS)
local client, channel, is_first, mine = ARGV[1], ARGV[2], ARGV[3] == 'true', cjson.decode(ARGV[4])
if redis.call('exists', settings) == 0 then return { err = 'LOST Redis has lost a limit' } end

local held, lost = {}, {}
for _, job in ipairs(mine.jobs) do
  held[job] = true
  if redis.call('hexists', job_weights, job) == 1 then
    redis.call('zadd', job_expirations, now + mine.expirationMs, job)
  else
    table.insert(lost, job)
  end
end

-- What an earlier link left behind: its queue, and grants or returns that were lost on the way.
if is_first then
  redis.call('hset', client_num_queued, client, 0)
  local owners = redis.call('hgetall', job_clients)
  for i = 1, #owners, 2 do
    if owners[i + 1] == client and not held[owners[i]] then redis.call('zadd', job_expirations, 0, owners[i]) end
  end
end

redis.call('hset', declarations, client, cjson.encode({ now + mine.standsMs, mine.limit, mine.demand }))
local limit, demand = mine.limit, 0
local all = redis.call('hgetall', declarations)
for i = 1, #all, 2 do
  local stands_until, its_limit, its_demand = unpack(cjson.decode(all[i + 1]))
  if stands_until < now then
    redis.call('hdel', declarations, all[i])
  else
    limit, demand = math.min(limit, its_limit), demand + its_demand
  end
end

-- The keys outlive every lease, and go when nobody uses the limit any more.
local stored = redis.call('hmget', settings, 'maxConcurrent', 'running', 'groupTimeout')
local keep_ms = math.max(tonumber(stored[3]), 2 * mine.expirationMs)
redis.call('hset', settings, 'maxConcurrent', limit, 'groupTimeout', keep_ms)
for _, key in ipairs(KEYS) do redis.call('pexpire', key, keep_ms) end

local free = limit - tonumber(stored[2])
if free > 0 and (mine.isShort or limit > tonumber(stored[1])) then redis.call('publish', channel, 'capacity:' .. free) end
return { limit, demand, lost }`;

function nothing(): void {}

export interface LimiterOwner {
  /** Names the limit in Redis. */
  readonly id: string;
  /** Names this process's part in it, alike over every link. */
  readonly clientId: string;
  readonly expirationMs: number;
  declaration(): Declaration;
  /** Another process, which holds `usable` slots, waits for more. */
  onRival(usable: number): void;
  giveBack(job: string): void;
}

/** One limit's clustered bottleneck, for the life of one link. */
export class ClusterLimiter implements Lessor<ClusterLease> {
  readonly #link: Link;
  readonly #owner: LimiterOwner;
  readonly #limiter: Bottleneck;
  readonly #internals: Internals;
  readonly #ready: Promise<unknown>;
  #isFirst = true;
  /** The id of the job that is being started. */
  #starting = '';

  constructor(link: Link, owner: LimiterOwner) {
    const { limit, expirationMs } = owner.declaration();
    const { connection } = link;
    const limiter = new Bottleneck({ id: owner.id, connection, maxConcurrent: limit, timeout: 2 * expirationMs });
    const internals = limiter as unknown as Internals;
    this.#link = link;
    this.#owner = owner;
    this.#limiter = limiter;
    this.#internals = internals;
    internals._store.clientId = owner.clientId;
    // Stock, a timer would end the job at its first expiration, renewed or not, and keep the process alive till then.
    internals._run = (index, job) => {
      this.#starting = index;
      job.doRun();
      job.doExecute(
        null,
        () => true,
        nothing,
        () => owner.giveBack(index),
      );
    };
    // `renew` stands in for the heartbeat, which keeps a process alive for a request that nobody waits for any more.
    this.#ready = limiter.ready().then(() => clearInterval(internals._store.heartbeat));
    limiter.on('error', (error) => link.fail(error));
    limiter.on('message', (message) => {
      const [clientId, usable] = message.split(' ');
      if (clientId !== owner.clientId) owner.onRival(Number(usable));
    });
  }

  async lease({ weight, priority }: LeaseTerms): Promise<ClusterLease> {
    let job = '';
    const schedule = (terms: LeaseTerms, hold: () => Promise<void>): Promise<void> =>
      this.#limiter.schedule(terms, () => {
        job = this.#starting;
        return hold();
      });
    const giveBack = await lease({ schedule }, { weight, priority, expiration: this.#owner.expirationMs });
    return { weight, job, giveBack };
  }

  free(job: string): void {
    this.#internals._store.__free__(job).catch((error) => this.#link.fail(error));
  }

  askForTurn(usable: number): void {
    this.#limiter.publish(`${this.#owner.clientId} ${usable}`).catch((error) => this.#link.fail(error));
  }

  async renew(): Promise<Standing> {
    await this.#ready;
    const [[limit, demand, lost], leased] = await Promise.all([
      this.#declare(this.#owner.declaration()),
      // Also has bottleneck take back what has expired.
      this.#limiter.running(),
    ]);
    return { limit, leased, demand, lost };
  }

  /** Takes no more grants. bottleneck's own `disconnect` leaves a rejection unhandled if the link is down. */
  stopListening(): void {
    const channels = [this.#internals.channel(), this.#internals.channel_client()];
    for (const channel of channels) delete this.#internals.connection.limiters[channel];
    this.#link.unsubscribe(channels);
  }

  /** Spares the others from keeping to this process's limit, from waiting for its turn, and from its margin. */
  withdraw(): Promise<unknown> {
    const declaration = this.#owner.declaration();
    const expirationMs = declaration.expirationMs - declaration.standsMs;
    return Promise.all([
      this.#declare({ ...declaration, standsMs: -1, expirationMs }),
      this.#link.client.zadd(this.#key('client_last_seen'), 'XX', 0, this.#owner.clientId),
    ]);
  }

  #declare(declaration: Declaration): Promise<[limit: number, demand: number, lost: string[]]> {
    const keys = KEYS.map((name) => this.#key(name));
    const values = [this.#owner.clientId, this.#internals.channel(), `${this.#isFirst}`, JSON.stringify(declaration)];
    this.#isFirst = false;
    return this.#link.run(RENEW, keys, values);
  }

  #key(name: string): string {
    return `b_${this.#owner.id}_${name}`;
  }
}
