import { randomUUID } from 'node:crypto';
import type { Config } from 'keelson';
import { afterAll, afterEach, beforeAll, beforeEach, expect, vi } from 'vitest';
import { Judge, machineTime } from './judge.ts';
import { MemberProcess } from './member-process.ts';
import { RedisServer } from './redis-server.ts';

export const TEST_TIMEOUT_MS = 60_000;

type Dependency = Omit<NonNullable<Config['dependencies']>[string], 'baseUrl'>;

/** Time is real here, since Redis and other processes keep it too. Tests wait for a state, not for a while. */
export function eventually(check: () => unknown): Promise<unknown> {
  return vi.waitFor(check, { timeout: 25_000, interval: 40 });
}

/** A Redis for the enclosing suite, and a new judge and fleet name for each of its tests. */
export class Rig {
  redis!: RedisServer;
  judge!: Judge;
  name = '';

  constructor() {
    beforeAll(async () => {
      this.redis = await RedisServer.start();
    });
    beforeEach(async () => {
      this.name = randomUUID();
      this.judge = await Judge.start();
      await this.redis.start();
    });
    afterEach(() => this.judge.close());
    afterAll(() => this.redis.stop());
  }

  /** Each dependency is a path of the judge. */
  config(dependencies: Record<string, Dependency>): Config {
    const entries = Object.entries(dependencies).map(([name, policy]) => [
      name,
      { baseUrl: `${this.judge.origin}/${name}`, ...policy },
    ]);
    return { retry: false, timeout: { total: '25s' }, dependencies: Object.fromEntries(entries) };
  }

  url(dependency: string, ms: number | 'held' = 0): string {
    return `${this.judge.origin}/${dependency}?ms=${ms}`;
  }
}

type Four = [MemberProcess, MemberProcess, MemberProcess, MemberProcess];

/** Adds four processes, which join anew in each test. */
export class FleetRig extends Rig {
  members = [] as unknown as Four;

  constructor() {
    super();
    beforeEach(() => {
      const revive = (name: string, index: number): MemberProcess =>
        this.members[index]?.isAlive ? this.members[index] : new MemberProcess(name, this.redis.port);
      this.members = ['a', 'b', 'c', 'd'].map(revive) as Four;
    });
    afterEach(async () => {
      await this.redis.start();
      const alive = this.members.filter(({ isAlive }) => isAlive);
      for (const member of alive) member.signal('SIGCONT');
      const left = Promise.all(alive.map((member) => member.ask('leave')));
      const answering = setInterval(() => this.judge.answerHeld(), 20);
      await left.finally(() => clearInterval(answering));
      expect(this.members.map(({ stderr }) => stderr).join('')).toBe('');
    }, TEST_TIMEOUT_MS);
    afterAll(() => Promise.all(this.members.map((member) => member.kill())));
  }

  async join(config: Config, members: readonly MemberProcess[] = this.members): Promise<void> {
    await Promise.all(members.map((member) => member.ask('join', config, { name: this.name })));
    await this.allReport({ state: 'shared' }, members);
  }

  async load(url: string, callers: number, members: readonly MemberProcess[] = this.members): Promise<void> {
    await Promise.all(members.map((member) => member.ask('load', url, callers)));
  }

  async allReport(wanted: object, members: readonly MemberProcess[] = this.members): Promise<void> {
    await eventually(async () => {
      for (const member of members) expect(await member.ask('report')).toMatchObject(wanted);
    });
  }

  /** Waits until each member has had `count` more requests received. */
  async allServed(path: string, count: number, members: readonly MemberProcess[] = this.members): Promise<void> {
    const since = machineTime();
    await eventually(() => {
      for (const { name } of members) {
        expect(this.judge.visits(path, { since, caller: name }).length, name).toBeGreaterThanOrEqual(count);
      }
    });
  }
}
