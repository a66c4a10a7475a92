import type { Server } from '../incident.ts';
import { type Answer, answer, elastic, queueing } from '../servers.ts';
import {
  atMost,
  drawDown,
  drawService,
  drawWorkforce,
  type Family,
  ITEMS,
  type Rule,
  ridesOut,
  troubledBy,
} from './family.ts';

// Trouble that ends well inside the caller's deadline.

export const restart: Family = {
  summary: 'The server is down for up to 5 s.',
  draw(dice) {
    const { plan, latencyMs } = drawService(dice, { troubleSeconds: dice.between(0.3, 5), rate: dice.between(8, 200) });
    return { ...plan, server: troubledBy(drawDown(dice), latencyMs), rule: ridesOut };
  },
};

export const bothRestart: Family = {
  summary: 'The client restarts while the server is down, so it meets the outage with no history.',
  draw(dice) {
    const troubleSeconds = dice.between(0.5, 5);
    const { plan, latencyMs } = drawService(dice, { troubleSeconds, rate: dice.between(4, 150) });
    return {
      ...plan,
      clients: dice.oneOf(1, 1, 4),
      clientRestarts: [plan.window[0] + troubleSeconds * dice.between(0.01, 0.6)],
      server: troubledBy(drawDown(dice), latencyMs),
      rule: ridesOut,
    };
  },
};

/** Down for the first `downMs` of every `periodMs`, while the window is open. */
function downAgainAndAgain(down: Answer, downMs: number, periodMs: number, latencyMs: number): Server {
  return elastic((world) => (world.troubled() && world.now() % periodMs < downMs ? down : { latencyMs }));
}

export const sparseRestart: Family = {
  summary: 'The server is down for up to 3 s in every 30, and calls are few.',
  draw: (dice) => ({
    seconds: 600,
    window: [20, 600],
    traffic: [{ url: ITEMS, rate: dice.between(0.3, 3) }],
    server: downAgainAndAgain(drawDown(dice), dice.between(500, 3000), 30_000, 60),
    rule: ridesOut,
  }),
};

/** With a new outage every few seconds, the first requests of each are spent on noticing it. */
const ridesOutEach: Rule = ({ best }) => [atMost('lost', best), atMost('totalLoad', 2)];

export const flapping: Family = {
  summary: 'The server is down for up to 2 s, every few seconds.',
  draw(dice) {
    const { plan, latencyMs } = drawService(dice, { troubleSeconds: dice.between(15, 40), rate: dice.between(4, 80) });
    const downMs = dice.between(200, 2000);
    const server = downAgainAndAgain(drawDown(dice), downMs, downMs + dice.between(1500, 5000), latencyMs);
    return { ...plan, server, rule: ridesOutEach };
  },
};

export const failureBursts: Family = {
  summary: 'Failures are correlated in time: they come at random, in spells of up to about a second.',
  draw(dice) {
    const { plan, latencyMs } = drawService(dice, { troubleSeconds: dice.between(15, 40), rate: dice.between(5, 100) });
    const down = drawDown(dice);
    const meanSpellMs = dice.between(50, 500);
    const meanQuietMs = meanSpellMs * dice.between(3, 15);
    // Drawn in advance, so that every client meets the same spells.
    const spells: { readonly fromMs: number; readonly toMs: number }[] = [];
    for (let fromMs = plan.window[0] * 1000; fromMs < plan.window[1] * 1000;) {
      const toMs = fromMs + meanSpellMs * dice.between(0.3, 2.3);
      spells.push({ fromMs, toMs });
      fromMs = toMs + meanQuietMs * dice.between(0.3, 2.3);
    }
    const isFailing = (atMs: number) => spells.some(({ fromMs, toMs }) => atMs >= fromMs && atMs < toMs);
    const server = elastic((world) => (isFailing(world.now()) ? down : { latencyMs }));
    return { ...plan, server, rule: ridesOutEach };
  },
};

export const slowStart: Family = {
  summary: 'The server is down for up to 3 s, and comes back with cold caches and a fraction of its speed.',
  draw(dice) {
    const { capacity, ...warm } = drawWorkforce(dice);
    const downSeconds = dice.between(0.5, 3);
    const coldSeconds = dice.between(2, 8);
    const shape = { troubleSeconds: downSeconds + coldSeconds, rate: capacity * dice.between(0.2, 0.5) };
    const { plan } = drawService(dice, { ...shape, aftermathSeconds: 18 });
    const down = drawDown(dice);
    const started = queueing({ ...warm, degraded: { ...warm, latencyMs: warm.latencyMs * dice.between(2, 5) } });
    const server: Server = (world) => {
      const serve = started(world);
      const isDown = () => world.troubled() && world.now() < (plan.window[0] + downSeconds) * 1000;
      return (exchange) => (isDown() ? answer(world, exchange, down) : serve(exchange));
    };
    return { ...plan, server, rule: ridesOut };
  },
};

export const dropped: Family = {
  summary: 'For up to 4 s, reads vanish without an answer.',
  draw(dice) {
    const latencyMs = dice.between(10, 200);
    const shape = { troubleSeconds: dice.between(0.5, 4), rate: dice.between(8, 150), latencyMs, method: 'GET' };
    return { ...drawService(dice, shape).plan, server: troubledBy('hang', latencyMs), rule: ridesOut };
  },
};

const JOB_ITEMS = 1500;

export const jobRestart: Family = {
  summary: 'The server is down for up to 4 s under a job, whose workers take the next item as soon as one fails.',
  draw(dice) {
    const job = { workers: Math.round(dice.between(1, 32)), items: JOB_ITEMS };
    const latencyMs = dice.between(20, 200);
    const usualSeconds = (job.items * latencyMs) / job.workers / 1000;
    const start = 0.3 * usualSeconds;
    return {
      seconds: Math.ceil(1.2 * usualSeconds + 40),
      window: [start, start + dice.between(0.3, 4)],
      patienceMs: 30_000,
      traffic: [{ url: ITEMS, method: dice.oneOf('GET', 'PUT', 'POST'), rate: 0, job }],
      server: troubledBy(drawDown(dice), latencyMs),
      rule: ridesOut,
    };
  },
};
