import pRetry from 'p-retry';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';

const FAILURE = new Error('failed');
const failing = () =>
  vi.fn(async (_attempt: number): Promise<never> => {
    throw FAILURE;
  });

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe('p-retry', () => {
  it('numbers attempts from 1, sets no timer with a minTimeout of 0, and rejects with the very error', async () => {
    const attempt = failing();
    await expect(pRetry(attempt, { retries: 2, minTimeout: 0 })).rejects.toBe(FAILURE);
    expect(attempt.mock.calls).toEqual([[1], [2], [3]]);
  });

  it('does not ask shouldRetry about the last attempt, which is why the loop has one to spare', async () => {
    const shouldRetry = vi.fn(() => true);
    await expect(pRetry(failing(), { retries: 2, minTimeout: 0, shouldRetry })).rejects.toBe(FAILURE);
    expect(shouldRetry).toHaveBeenCalledTimes(2);
  });

  it('waits for shouldRetry, and stops when it says no', async () => {
    const attempt = failing();
    const shouldRetry = () =>
      new Promise<boolean>((resolve) => setTimeout(resolve, 500, attempt.mock.calls.length < 2));
    const ended = pRetry(attempt, { retries: 9, minTimeout: 0, shouldRetry }).catch((error) => error);
    await vi.advanceTimersByTimeAsync(499);
    expect(attempt).toHaveBeenCalledTimes(1);
    await vi.runAllTimersAsync();
    expect(attempt).toHaveBeenCalledTimes(2);
    expect(await ended).toBe(FAILURE);
  });

  it('leaves an error as it is, so that one can stand in for every failure', async () => {
    const keys = Reflect.ownKeys(FAILURE);
    await pRetry(failing(), { retries: 1, minTimeout: 0 }).catch(() => {});
    expect(Reflect.ownKeys(FAILURE)).toEqual(keys);
  });

  it('never retries a TypeError of its own accord, which is why outcomes are not thrown at it', async () => {
    const attempt = vi.fn(() => Promise.reject(new TypeError('Unknown to p-retry')));
    await expect(pRetry(attempt, { retries: 2, minTimeout: 0 })).rejects.toThrow(TypeError);
    expect(attempt).toHaveBeenCalledOnce();
  });
});
