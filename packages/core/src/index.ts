export type { CallOverrides } from './call/transport.ts';
export {
  type CallOptions,
  type Config,
  ConfigError,
  type ConfigIssue,
  type Duration,
  definePreset,
  type Explanation,
  type PresetName,
  presets,
  type Route,
} from './config/index.ts';
export type { DefaultResponse, Policy, Priority } from './config/policy.ts';
export type * from './events.ts';
export { type Gathered, gather, type Part, type PartOptions } from './gather.ts';
export type * from './hooks.ts';
export {
  type Delivery,
  type FallbackKind,
  type Reason,
  type RefusalReason,
  type ResilienceInfo,
  resilienceInfo,
} from './info.ts';
export { createResilience } from './instance.ts';
export { type LogOptions, logEvents } from './log/log-events.ts';
export type { LogFields, Logger } from './log/logger.ts';
export type * from './plugin.ts';
export { FALLBACK_HEADER } from './policies/fallback/layer.ts';
export type { Resilience } from './resilience.ts';
export type * from './snapshot.ts';
