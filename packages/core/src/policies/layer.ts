import type { Attempt } from '../call/attempt.ts';
import type { Outcome } from '../call/outcome.ts';

/** Never throws and never rejects: whatever happens is an outcome. */
export type Send = (attempt: Attempt) => Promise<Outcome>;

/** A policy. It keeps no state of its own: that lives with the call's dependency. */
export type Layer = (next: Send) => Send;
