export { compile, type Rules } from './compile.ts';
export * from './defaults.ts';
export { type Duration, toMilliseconds } from './duration.ts';
export { ConfigError, type ConfigIssue } from './error.ts';
export type { Explanation } from './explain.ts';
export { definePreset } from './layers.ts';
export { type PresetName, presets } from './presets.ts';
export type { CallOptions, Config, Route } from './schema.ts';
