export { backPool } from './borrowed/back-pool.ts';
export type { BottleneckInstance } from './borrowed/instance.ts';
export { type Fleet, joinFleet } from './fleet.ts';
export type { FleetOptions, RedisClient } from './options.ts';
export type { FleetLimitSnapshot, FleetSnapshot } from './snapshot.ts';
