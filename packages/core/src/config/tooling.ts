// What `@keelson/node` and the command need to read, check and explain a config. None of it reaches a page's bundle.
export { compile } from './compile.ts';
export { DEFAULT_RETRY, DEFAULT_TIMEOUT, defaultTotalMs } from './defaults.ts';
export { toMilliseconds } from './duration.ts';
export { formatIssue, issueAt, type Keys, nearest, suggest } from './error.ts';
export { configFields, type Field, type ValueType } from './fields.ts';
export { MAX_EXTENDS_DEPTH } from './layers.ts';
export { isRecord } from './shapes.ts';
export { type Site, survey } from './survey.ts';
export { isRead, type Pattern } from './values.ts';
