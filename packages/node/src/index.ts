export { inspectConfig, type LoadedConfig, type LoadOptions, loadConfig } from './config/load.ts';
export { type WatchOptions, watchConfig } from './config/watch.ts';
export { type FailureReply, failureReply } from './deadline/failure-reply.ts';
export { type DeadlineMiddleware, type DeadlineOptions, deadlineMiddleware } from './deadline/middleware.ts';
export { timeLeftMs, withDeadline, withoutDeadline } from './deadline/with-deadline.ts';
