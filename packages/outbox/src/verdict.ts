import type { ResilienceInfo } from '@keelson/core';
import { advisedHold } from './entry.ts';
import type { Entry } from './format.ts';
import type { Verdict } from './queue.ts';

/** Besides 5xx, answers that say "not now": the credentials may be renewed, or the dependency is busy. */
const PASSING_STATUSES = [401, 407, 408, 425, 429];

/** How long a server may still be at work on a request whose answer never came. */
const STILL_RUNNING_MS = 5 * 60_000;

export interface Report {
  readonly status: number | undefined;
  readonly endedOnPage?: boolean;
  /** Absent if Keelson did not see the call. */
  readonly info?: ResilienceInfo;
}

export function judge(entry: Entry, { status, endedOnPage, info }: Report, now: number): Verdict {
  const kept: Verdict = {
    state: 'kept',
    status,
    isInDoubt: info?.delivery === 'unknown',
    hold: advisedHold(info, now),
  };
  if (status === undefined || status >= 500 || PASSING_STATUSES.includes(status)) return kept;
  // That may be a receipt or a sign-in form. A dead letter loses nothing either way.
  if (endedOnPage) return { state: 'rejected', status, isInDoubt: true };
  if (status >= 200 && status < 300) return { state: 'delivered', status };
  // A 409 is a true conflict, unless it may be about an earlier request with this key.
  const mayStillRun = kept.isInDoubt || now - (entry.doubtAt ?? -Infinity) < STILL_RUNNING_MS;
  return status === 409 && mayStillRun ? kept : { state: 'rejected', status, isInDoubt: kept.isInDoubt };
}
