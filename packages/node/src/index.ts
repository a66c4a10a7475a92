export { inspectConfig, type LoadedConfig, type LoadOptions, loadConfig } from './config/load.ts';
export { type WatchOptions, watchConfig } from './config/watch.ts';
