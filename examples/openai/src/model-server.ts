import { type FaultServer, sequence, slowBody, stalledBody, startFaultServer } from 'keelson/testing';

const ANSWER = 'A keelson is the beam that runs above the keel and ties the frames of a hull together.';

/** A local stand-in for the API. It is rate limited, then overloaded, then answers slowly; its next answer stalls. */
export function startModelServer(): Promise<FaultServer> {
  const chunks = ANSWER.split(/(?= )/).map((content) => ({
    object: 'chat.completion.chunk',
    choices: [{ index: 0, delta: { content } }],
  }));
  const events = [...chunks.map((chunk) => JSON.stringify(chunk)), '[DONE]'];
  const completion = {
    headers: { 'content-type': 'text/event-stream' },
    body: events.map((data) => `data: ${data}\n\n`).join(''),
  };
  return startFaultServer(
    sequence(
      { status: 429, headers: { 'retry-after-ms': '200' } },
      503,
      slowBody(completion, { chunks: events.length, gapMs: 50 }),
      stalledBody(completion),
    ),
  );
}
