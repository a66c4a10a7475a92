import { renameSync, rmSync, symlinkSync } from 'node:fs';
import { createResilience, type ResilienceEvents } from '@keelson/core';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { enterFolder, writeFiles } from './folder.fixture.ts';
import { type WatchOptions, watchConfig } from './watch.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const look = (times = 2) => vi.advanceTimersByTime(times * 500);

function watch(file: string, options?: WatchOptions) {
  const resilience = createResilience();
  const stop = watchConfig(resilience, file, { variables: {}, ...options });
  const events: ResilienceEvents['config'][] = [];
  resilience.on('config', (event) => events.push(event));
  return { resilience, stop, events, policy: () => resilience.explain('GET', 'https://a.test').policy };
}

it('applies the file at once, and again when one that it extends changes, keeping the overrides', () => {
  enterFolder({ 'app.yaml': 'extends: base.mjs', 'base.mjs': 'export default { priority: "low" }' });
  const { policy, events } = watch('app.yaml', { overrides: { beforeAttempt() {} } });
  look(5);
  expect(policy().priority).toBe('low');
  writeFiles({ 'base.mjs': 'export default { priority: "high" }' });
  look(5);
  expect(policy()).toMatchObject({ priority: 'high', beforeAttempt: true });
  expect(events).toEqual([{ applied: true }]);
});

it.each([
  ['is invalid', () => writeFiles({ 'app.yaml': 'priority: top' }), 'app.yaml:1: priority = "top"'],
  ['is emptied', () => writeFiles({ 'app.yaml': '' }), 'is empty'],
  ['is removed', () => rmSync('app.yaml'), 'no such file'],
  ['drops a limit to pass it', () => writeFiles({ 'app.yaml': 'retry: { attempts: 3 }' }), 'limits.maxAttempts'],
])('reports once and changes nothing when the file %s, then recovers', (_, spoil, problem) => {
  enterFolder({ 'app.yaml': 'priority: low\nlimits: { maxAttempts: 2 }' });
  const { policy, events } = watch('app.yaml');
  spoil();
  look(6);
  expect(events).toEqual([{ applied: false, problem: expect.stringContaining(problem) }]);
  expect(policy().priority).toBe('low');
  writeFiles({ 'app.yaml': 'priority: critical' });
  look();
  expect(policy().priority).toBe('critical');
});

it('waits for a file that is named before it exists', () => {
  enterFolder({ 'app.yaml': '{}' });
  const { policy } = watch('app.yaml');
  writeFiles({ 'app.yaml': 'extends: ./later.yaml' });
  look();
  writeFiles({ 'later.yaml': 'priority: low' });
  look();
  expect(policy().priority).toBe('low');
});

it('does not load a file that is still being written', () => {
  enterFolder({ 'app.yaml': '{}' });
  const { policy, events } = watch('app.yaml');
  for (const text of ['retry: false\n', 'retry: false\npriority: low\n']) {
    writeFiles({ 'app.yaml': text });
    look(1);
  }
  expect(events).toEqual([]);
  look(1);
  expect(policy()).toMatchObject({ retry: false, priority: 'low' });
});

it('follows a link that is re-pointed, as in a mounted ConfigMap', () => {
  enterFolder({ 'v1/app.yaml': 'priority: low', 'v2/app.yaml': 'priority: high' });
  symlinkSync('v1', '..data');
  symlinkSync('..data/app.yaml', 'app.yaml');
  const { policy } = watch('app.yaml');
  symlinkSync('v2', '..next');
  renameSync('..next', '..data');
  look();
  expect(policy().priority).toBe('high');
});

it('leaves no timer after a bad start, a stop or dispose()', () => {
  enterFolder({ 'app.yaml': '{}' });
  expect(() => watch('none.yaml')).toThrow('no such file');
  const [first, second] = [watch('app.yaml'), watch('app.yaml')];
  expect(vi.getTimerCount()).toBe(2);
  first.stop();
  second.resilience.dispose();
  expect(vi.getTimerCount()).toBe(0);
});
