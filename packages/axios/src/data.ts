import { copyOfBytes, decodeText, encodeText, kindOfBody } from '@keelson/core/adapter';
import type { ResponseType } from 'axios';
import { streamOf } from './node-body.ts';

/** A copy of an adapter's untransformed `data`. `undefined` for a stream or a document. */
export async function bytesOf(data: unknown): Promise<Uint8Array<ArrayBuffer> | undefined> {
  if (data === undefined || typeof data === 'string') return encodeText(data ?? '');
  const bytes = copyOfBytes(data);
  if (bytes) return bytes;
  if (data instanceof Blob) return new Uint8Array(await data.arrayBuffer());
  if (kindOfBody(data) === 'stream' || data instanceof EventTarget || data instanceof FormData) return undefined;
  // Mock adapters hand over values that were never text.
  return encodeText(JSON.stringify(data));
}

/** The `data` that the adapter would have made of these bytes. */
export function dataOf(
  bytes: Uint8Array<ArrayBuffer>,
  contentType: string | null,
  responseType: ResponseType | undefined,
  isHttp: boolean,
): unknown {
  if (responseType === 'arraybuffer') return isHttp ? Buffer.from(bytes) : bytes.slice().buffer;
  if (responseType === 'stream') return isHttp ? streamOf(bytes) : new Blob([bytes]).stream();
  return responseType === 'blob' && !isHttp ? new Blob([bytes], { type: contentType ?? '' }) : decodeText(bytes);
}
