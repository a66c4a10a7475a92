import { decodeText } from '../body/bytes.ts';
import type { ResponseView } from '../hooks.ts';
import type { Answered } from './outcome.ts';
import type { Transport } from './transport.ts';

export function viewOf(transport: Transport, { response, status }: Answered): ResponseView {
  const text = async (): Promise<string> => {
    const bytes = await transport.copyBody(response, Infinity);
    if (!bytes) throw new TypeError('This response is a stream, which only the caller can read');
    return decodeText(bytes);
  };
  return {
    status,
    get headers() {
      return transport.headers(response);
    },
    text,
    json: async () => JSON.parse(await text()),
  };
}
