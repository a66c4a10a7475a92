import type { Readable } from 'node:stream';
import type { BodyWatch, Flight } from '@keelson/core/adapter';
import axios, { type AxiosResponse } from 'axios';

/**
 * Gathers a body as the http adapter would. Left to itself, that adapter does not tell when a response has started,
 * except through a progress listener, which costs a third of its throughput.
 */
export function gatherBody(response: AxiosResponse<Readable>, flight: Flight): Promise<AxiosResponse> {
  const { data: stream, config, request } = response;
  const { responseType, responseEncoding = 'utf8' } = config;
  const chunks: Buffer[] = [];
  const report = (): void => flight.receiving(0, response.status);
  report();
  return new Promise((resolve, reject) => {
    stream.on('data', (chunk: Buffer) => {
      chunks.push(chunk);
      report();
    });
    stream.on('error', (error) => {
      const partial = { ...response, data: undefined };
      reject(axios.AxiosError.from(error, 'ERR_BAD_RESPONSE', config, request, partial));
    });
    stream.on('end', () => {
      try {
        const bytes = chunks.length === 1 ? (chunks[0] as Buffer) : Buffer.concat(chunks);
        const text = responseType === 'arraybuffer' ? undefined : bytes.toString(responseEncoding as BufferEncoding);
        (response as AxiosResponse).data = text?.replace(/^\uFEFF/, '') ?? bytes;
        resolve(response);
      } catch (error) {
        reject(axios.AxiosError.from(error, undefined, config));
      }
    });
  });
}

/** Reports a stream's demand and its end. The stream stays the same object, so that it keeps its headers and socket. */
export function watchStream(stream: Readable & { complete?: boolean }, watch: BodyWatch): void {
  const { read, push } = stream;
  // A response holds its socket until it is read, even when all of it has arrived.
  watch.onDiscard = () => stream.resume();
  watch.onFailure = (error) => stream.destroy(error as Error);
  if (stream.complete || stream.destroyed) {
    watch.end();
    return;
  }
  stream.read = (size) => {
    const chunk = read.call(stream, size);
    // `read(0)` is the stream filling its own buffer.
    if (size !== 0) watch.expect(chunk === null ? 'stream' : 'nobody');
    return chunk;
  };
  stream.push = (chunk, encoding) => {
    const wantsMore = push.call(stream, chunk, encoding);
    if (chunk === null) watch.end();
    else watch.expect(stream.readableFlowing ? 'stream' : 'nobody');
    return wantsMore;
  };
  stream.on('pause', () => watch.expect('nobody'));
  stream.on('error', (error) => watch.end(error));
  stream.on('close', () => watch.end());
  watch.expect('nobody');
}

export function streamOf(bytes: Uint8Array): Readable {
  // Not an import, which would break browser bundles.
  return process.getBuiltinModule('node:stream').Readable.from(Buffer.from(bytes), { objectMode: false });
}
