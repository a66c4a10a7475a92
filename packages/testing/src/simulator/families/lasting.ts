import { elastic, failing, fixedWindow, queueing, timeSharing, tokenBucket } from '../servers.ts';
import { atLeast, atMost, drawDown, drawService, drawWorkforce, type Family, troubledBy } from './family.ts';

// Trouble that outlasts the caller's deadline.

const FAIR_ATTEMPTS = 4;
// Past this share of failures, retries mostly add load.
const MOST_WORTH_RETRYING = 0.6;
const LEEWAY_PER_100 = 3;

export const partial: Family = {
  summary: 'A share of the requests fail, each by itself.',
  draw(dice) {
    const shape = { troubleSeconds: dice.between(20, 40), rate: dice.between(5, 80) };
    const { plan, stream, latencyMs } = drawService(dice, shape);
    const share = 1 - dice.between(0.12, 0.95);
    const retriesHelp = stream.method === 'GET' && share <= MOST_WORTH_RETRYING;
    return {
      ...plan,
      server: failing(latencyMs, share),
      rule: ({ bare, chance }) => [
        atMost('lost', LEEWAY_PER_100 + (retriesHelp ? 100 * share ** FAIR_ATTEMPTS + chance : bare)),
        atMost('load', 2.5),
      ],
    };
  },
};

export const brokenItems: Family = {
  summary: 'Failures are correlated by item: some always get a 500, so retries cannot help and the rest are fine.',
  draw(dice) {
    const shape = { troubleSeconds: dice.between(15, 30), rate: dice.between(5, 80) };
    const { plan, stream, latencyMs } = drawService(dice, shape);
    const share = dice.between(0.1, 0.8);
    return {
      ...plan,
      traffic: [
        { ...stream, surge: stream.rate * (1 - share), role: 'bystander' },
        { ...stream, rate: 0, surge: stream.rate * share },
      ],
      server: elastic((_, exchange) => ({ latencyMs, status: exchange.stream.role ? 200 : 500 })),
      rule: ({ bare }) => [atMost('lost', bare), atMost('load', 2.5)],
    };
  },
};

export const outage: Family = {
  summary: 'The server is down or silent for about a minute.',
  draw(dice) {
    const { plan, latencyMs } = drawService(dice, { troubleSeconds: dice.between(50, 90), rate: dice.between(15, 80) });
    return {
      ...plan,
      server: troubledBy(dice.oneOf(drawDown(dice), drawDown(dice), 'hang'), latencyMs),
      rule: ({ bare }) => [atMost('lost', bare), atMost('load', 0.2), atMost('timeToFail', 100)],
    };
  },
};

export const overload: Family = {
  summary: 'Calls come at up to three times what the server can do, which queues them or shares its time among them.',
  needsAdaptive: true,
  draw(dice) {
    const { capacity, ...workforce } = drawWorkforce(dice);
    const { plan, stream } = drawService(dice, { troubleSeconds: dice.between(40, 60), rate: 0.6 * capacity });
    return {
      ...plan,
      capacity,
      clients: dice.oneOf(1, 1, 4),
      traffic: [{ ...stream, surge: capacity * dice.between(1.5, 3) }],
      server: dice.oneOf(queueing, timeSharing)(workforce),
      rule: () => [atLeast('goodput', 85), atMost('timeToFail', 2000)],
    };
  },
};

export const quota: Family = {
  summary: 'Calls come at up to twice a quota.',
  needsAdaptive: true,
  draw(dice) {
    const perSecond = Math.round(dice.between(10, 60));
    const latencyMs = 50;
    const { plan, stream } = drawService(dice, { troubleSeconds: dice.between(5, 30), rate: perSecond / 2, latencyMs });
    return {
      ...plan,
      traffic: [{ ...stream, surge: perSecond * dice.between(1.2, 2) }],
      server: dice.oneOf(
        fixedWindow({ latencyMs, calls: perSecond, perMs: 1000 }),
        fixedWindow({ latencyMs, calls: 5 * perSecond, perMs: 5000 }),
        tokenBucket({ latencyMs, rate: perSecond, size: perSecond }),
      ),
      rule: ({ best }) => [atMost('lost', best + LEEWAY_PER_100), atMost('totalLoad', 1.2)],
    };
  },
};

export const strayThrottles: Family = {
  summary: 'A share of the requests get a 429, whatever their rate.',
  draw(dice) {
    const { plan, latencyMs } = drawService(dice, { troubleSeconds: dice.between(20, 60), rate: dice.between(2, 60) });
    const share = dice.between(0.1, 0.5);
    return {
      ...plan,
      server: elastic((world) =>
        world.troubled() && world.chance(share) ? { latencyMs: 5, status: 429 } : { latencyMs },
      ),
      rule: ({ bare }) => [atMost('lost', bare), atMost('load', 2.5)],
    };
  },
};

export const silentQuota: Family = {
  summary: 'Calls come at up to three times a quota with a long window, whose 429s give no advice.',
  draw(dice) {
    const [perSecond, seconds] = [dice.between(3, 40), dice.oneOf(5, 10)];
    const latencyMs = 50;
    const { plan, stream } = drawService(dice, {
      troubleSeconds: dice.between(15, 50),
      rate: perSecond / 2,
      latencyMs,
    });
    return {
      ...plan,
      traffic: [{ ...stream, surge: perSecond * dice.between(1.5, 3) }],
      server: fixedWindow({ latencyMs, calls: Math.round(perSecond * seconds), perMs: 1000 * seconds, advice: 'none' }),
      rule: ({ bare }) => [atMost('lost', bare), atMost('load', 2.5)],
    };
  },
};
