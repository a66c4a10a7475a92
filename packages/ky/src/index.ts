import type { CallOverrides, Config, Resilience } from '@keelson/core';
import { runnerFor } from '@keelson/core/adapter';
import type { Hooks } from 'ky';
import { enlisting, refusingKy1 } from './take-over.ts';

declare module 'ky' {
  interface Options {
    /** This call's own policy. `false` leaves the call to ky, with ky's retries and timeout. */
    resilience?: CallOverrides | false;
  }
}

/**
 * Hooks that put a ky 2 instance under the policies of an instance or a config.
 *
 * @example
 * const api = ky.extend({ hooks: resilienceHooks({ extends: 'browser' }) });
 */
export function resilienceHooks(source?: Resilience | Config): Hooks {
  const runner = runnerFor(source);
  return { init: [enlisting(runner)], beforeRequest: [refusingKy1()] };
}
