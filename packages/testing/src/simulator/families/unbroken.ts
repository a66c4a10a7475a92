import { elastic, queueing } from '../servers.ts';
import { atLeast, atMost, drawService, drawWorkforce, type Family, noHarm, troubledBy } from './family.ts';

// Nothing is down: a bare client gets every answer that there is to get.

export const pause: Family = {
  summary: 'The server stops for up to 6 s, and then answers all that it was sent.',
  draw(dice) {
    const { plan, latencyMs } = drawService(dice, { troubleSeconds: dice.between(0.5, 6), rate: dice.between(8, 150) });
    return {
      ...plan,
      server: (world) => (exchange) => {
        const stoppedMs = world.troubled() ? plan.window[1] * 1000 - world.now() : 0;
        exchange.respond(stoppedMs + world.latency(latencyMs), 200);
      },
      rule: noHarm,
    };
  },
};

export const slowdown: Family = {
  summary: 'The server slows to as much as 3.5 s, whatever its load.',
  draw(dice) {
    const latencyMs = dice.between(10, 300);
    const { plan } = drawService(dice, { troubleSeconds: dice.between(10, 40), rate: dice.between(2, 80), latencyMs });
    return { ...plan, server: troubledBy({ latencyMs: dice.between(3 * latencyMs, 3500) }, latencyMs), rule: noHarm };
  },
};

export const thinSlowdown: Family = {
  summary: 'The server slows to as much as 3.5 s, whatever its load, just as a few calls a second become many.',
  draw(dice) {
    const latencyMs = dice.between(10, 200);
    const shape = { troubleSeconds: dice.between(15, 50), rate: dice.between(0.4, 3), latencyMs };
    const { plan, stream } = drawService(dice, shape);
    return {
      ...plan,
      traffic: [{ ...stream, surge: stream.rate * dice.between(1, 12) }],
      server: troubledBy({ latencyMs: dice.between(1000, 3500) }, latencyMs),
      rule: noHarm,
    };
  },
};

export const slightOverload: Family = {
  summary: 'For up to 40 s, calls come at up to a tenth more than the server can do. Its backlog stays short.',
  draw(dice) {
    const { capacity, ...workforce } = drawWorkforce(dice);
    const shape = { troubleSeconds: dice.between(20, 40), rate: capacity * dice.between(0.3, 0.7) };
    const { plan, stream } = drawService(dice, shape);
    const traffic = [{ ...stream, surge: capacity * dice.between(1.02, 1.1) }];
    return { ...plan, traffic, server: queueing(workforce), rule: noHarm };
  },
};

export const slowQueries: Family = {
  summary: 'Slow calls join the quick ones on the same path.',
  draw(dice) {
    const latencyMs = dice.between(10, 100);
    const shape = { troubleSeconds: dice.between(5, 25), rate: dice.between(2, 40), latencyMs };
    const { plan, stream } = drawService(dice, shape);
    const slowCalls = { ...stream, rate: 0, surge: stream.rate * dice.between(0.3, 5) };
    const slowMs = dice.between(800, 3500);
    return {
      ...plan,
      traffic: [stream, slowCalls],
      server: elastic((_, exchange) => ({ latencyMs: exchange.stream === slowCalls ? slowMs : latencyMs })),
      rule: noHarm,
    };
  },
};

export const surge: Family = {
  summary: 'A surge leaves up to 4 s of backlog, which the server works off in time.',
  draw(dice) {
    const { capacity, ...workforce } = drawWorkforce(dice);
    const troubleSeconds = dice.between(1, 12);
    const rate = capacity * dice.between(0.3, 0.7);
    const { plan, stream } = drawService(dice, { troubleSeconds, rate, aftermathSeconds: 18 });
    const backlogSeconds = dice.between(0.5, 4);
    const traffic = [{ ...stream, surge: capacity * (1 + backlogSeconds / troubleSeconds) }];
    return { ...plan, traffic, server: queueing(workforce), rule: noHarm };
  },
};

export const connectionPool: Family = {
  summary: 'Bursts of calls wait for up to 5 s for one of a few connections, inside the HTTP client.',
  draw(dice) {
    const connections = dice.oneOf(2, 6, 6, 16);
    const latencyMs = dice.between(60, 400);
    const capacity = (1000 * connections) / latencyMs;
    const rate = capacity * dice.between(0.05, 0.4);
    const { plan, stream } = drawService(dice, { troubleSeconds: 20, rate, latencyMs });
    const bursts = [0, 12].map((offset) => ({
      atSecond: plan.window[0] + offset,
      calls: Math.ceil(capacity * dice.between(1, 5)),
    }));
    const server = elastic(() => ({ latencyMs }));
    return { ...plan, connections, traffic: [{ ...stream, bursts }], server, rule: noHarm };
  },
};

export const badTenant: Family = {
  summary: 'One tenant, known by its path or its credential, makes most of the calls, and all of them fail.',
  draw(dice) {
    const latencyMs = dice.between(10, 200);
    const shape = { troubleSeconds: dice.between(10, 30), rate: dice.between(1, 8), latencyMs };
    const { plan, stream } = drawService(dice, shape);
    const others = { ...stream, url: 'https://api.test/tenants/{id}/items', role: 'bystander' } as const;
    const bad = dice.oneOf(
      { url: 'https://api.test/tenants/0/items' },
      { url: others.url, headers: { authorization: 'Bearer suspended' } },
    );
    return {
      ...plan,
      traffic: [others, { ...stream, ...bad, rate: 0, surge: stream.rate * dice.between(4, 30) }],
      server: elastic((_, exchange) => ({ latencyMs, status: exchange.stream.role ? 200 : 500 })),
      rule: () => [atLeast('bystander', 95), atMost('totalLoad', 1.6)],
    };
  },
};
