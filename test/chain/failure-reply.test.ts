import { failureReply, withDeadline } from 'keelson/node';
import { networkError, retryAfter, type Script } from 'keelson/testing';
import { expect, it } from 'vitest';
import { freezeClock } from '../support/clock.ts';
import { forEachClient } from '../support/rig.ts';

const advising = (seconds: string, ms: string) => ({
  status: 503,
  headers: { 'retry-after': seconds, 'retry-after-ms': ms },
});
const plain = (status: number) => ({ status, headers: {} });

forEachClient((setUp) => {
  it.each<[string, Script, unknown]>([
    ['a success', 200, undefined],
    ['a 404', 404, undefined],
    ['a 500', 500, plain(502)],
    ['a 503', 503, plain(503)],
    ['a 504', 504, plain(504)],
    ['a reset', networkError(), plain(502)],
    ['a 429 with advice', retryAfter(7), advising('7', '7000')],
    ['absurd advice', { status: 503, headers: { 'retry-after': '9'.repeat(400) } }, advising('86400', '86400000')],
  ])('translates %s, also as the cause of another error', async (_, script, reply) => {
    const { call } = await setUp(script, { retry: false });
    const { native } = await call();
    expect(failureReply(native)).toEqual(reply);
    expect(failureReply(Object.assign(new Error('Wrapped', { cause: native }), { status: 400 }))).toEqual(reply);
  });

  it('passes a refusal on as 503, with its wait rounded up', async () => {
    const { call, resilience } = await setUp(200);
    freezeClock();
    resilience.forceOpen('api', { for: '2.5s' });
    expect(failureReply((await call()).native)).toEqual(advising('3', '2500'));
  });

  it('passes a timeout on as 504', async () => {
    const { call } = await setUp(200);
    expect(failureReply((await withDeadline(0, call)).native)).toEqual(plain(504));
  });

  it('has nothing to say about a fallback', async () => {
    const { call } = await setUp(503, { fallback: { response: { body: [] } } });
    expect(failureReply((await call()).native)).toBeUndefined();
  });
});

it.each([new TypeError('A bug'), { status: 503 }, 'text', null, undefined])('leaves %j to the application', (error) => {
  expect(failureReply(error)).toBeUndefined();
});
