import type { Limiter } from '@keelson/core/adapter';

/** A `Bottleneck` of version 2.19, local or clustered. */
export interface BottleneckInstance extends Limiter {
  clusterQueued(): Promise<number>;
}

/** bottleneck has no public way to read a limiter's settings. A contract test holds it to these fields. */
interface Internals {
  readonly datastore: string;
  readonly _store: {
    readonly storeOptions: { maxConcurrent: number | null; minTime: number; reservoir: number | null };
  };
}

export interface InstanceSettings {
  readonly maxConcurrent: number;
  /** It counts or spaces the starts of jobs, which a slot that passes from call to call would evade. */
  readonly paces: boolean;
  readonly isClustered: boolean;
}

export function isBottleneck(limiter: unknown): limiter is BottleneckInstance {
  const { clusterQueued, _store } = Object(limiter);
  return !!(clusterQueued && _store?.storeOptions);
}

export function settingsOf(limiter: BottleneckInstance): InstanceSettings {
  const { datastore, _store } = limiter as unknown as Internals;
  const { maxConcurrent, minTime, reservoir } = _store.storeOptions;
  return {
    maxConcurrent: maxConcurrent ?? Infinity,
    paces: minTime > 0 || reservoir !== null,
    isClustered: datastore !== 'local',
  };
}
