import { type Incident, type IncidentName, standardIncidents, type Workload } from 'keelson/testing/simulator';

// Standard incidents at other speeds and sizes. Their targets come with the scaling.

const CORE: IncidentName[] = ['healthy', 'flaky', 'outage', 'blackhole', 'brownout', 'overload', 'tail'];

const SCALES: Record<string, [Workload, IncidentName[]]> = {
  quick: [{ latencyMs: 10, rate: 140 }, [...CORE, 'latencyShift', 'dip', 'shedding', 'fleet10']],
  busy: [{ latencyMs: 10, rate: 600 }, ['outage', 'slugOutage', 'deadRoute', 'dip', 'rateLimit', 'rateBucket']],
  large: [{ latencyMs: 400, rate: 210 }, ['healthy', 'blackhole', 'brownout', 'latencyShift', 'overload', 'fleet100']],
  medium: [{ latencyMs: 300, rate: 20 }, ['burstFinite', 'mixedOneRoute', 'overload', 'priority', 'dip', 'rateBucket']],
  slow: [
    { latencyMs: 1000, rate: 35 },
    [...CORE, 'burst', 'latencyShift', 'dip', 'priority', 'fleet10', 'rateLimit', 'paymentSilent'],
  ],
  sparse: [
    { latencyMs: 400, rate: 3 },
    [...CORE, 'blip', 'latencyShift', 'slugOutage', 'deadRoute', 'rateLimit', 'rateBucket', 'paymentSilent'],
  ],
  wide: [
    { latencyMs: 100, rate: 70, spread: 1 },
    [...CORE, 'burst', 'blip', 'mixedRoutes', 'latencyShift', 'dip', 'priority', 'fleet10'],
  ],
  even: [{ spread: 0.02 }, ['healthy', 'overload', 'tail']],
  writes: [{ method: 'POST' }, ['outage', 'blackhole', 'latencyShift', 'overload']],
};

export const scaledVariants: readonly Incident[] = Object.entries(SCALES).flatMap(([scale, [workload, names]]) => {
  const incidents = standardIncidents(workload);
  return names.map((name) => ({ ...incidents[name], name: `${name}.${scale}` }));
});
