// Messages as bytes. Typed arrays go beside the body, raw and once each, however many shards share them.
import { decode, encode, ExtensionCodec } from '@msgpack/msgpack';
import * as z from 'zod/mini';

const ARRAY_TYPES = [Float64Array, Float32Array, Int32Array, Uint8Array];
const envelope = z.tuple([z.instanceof(Uint8Array), z.array(z.instanceof(Uint8Array))]);
const reference = z.tuple([z.int().check(z.gte(0), z.lt(ARRAY_TYPES.length)), z.int().check(z.gte(0))]);

export function toBytes(message: unknown): Buffer {
  const places = new Map<ArrayBufferView, number>();
  const extensionCodec = new ExtensionCodec();
  extensionCodec.register({
    type: 0,
    encode(value) {
      if (!ArrayBuffer.isView(value)) return null;
      if (!places.has(value)) places.set(value, places.size);
      return encode([ARRAY_TYPES.findIndex((type) => value instanceof type), places.get(value)]);
    },
    decode: () => undefined,
  });
  const body = encode(message, { extensionCodec, ignoreUndefined: true });
  const arrays = [...places.keys()];
  const initialBufferSize = arrays.reduce((size, array) => size + array.byteLength + 5, body.length + 16);
  const bytes = encode([body, arrays], { initialBufferSize });
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** Throws unless the bytes are a message that fits the schema. */
export function fromBytes<Schema extends z.ZodMiniType>(bytes: Uint8Array, schema: Schema): z.output<Schema> {
  const [body, arrays] = z.parse(envelope, decode(bytes));
  const copies: ArrayBufferView[] = [];
  const extensionCodec = new ExtensionCodec();
  extensionCodec.register({
    type: 0,
    encode: () => null,
    decode(data) {
      const [type, place] = z.parse(reference, decode(data));
      // A copy is aligned, and does not keep the whole message alive.
      return (copies[place] ??= new ARRAY_TYPES[type](new Uint8Array(arrays[place]).buffer));
    },
  });
  return z.parse(schema, decode(body, { extensionCodec }));
}

/** Copies an argument or an answer. Unlike `structuredClone`, it copies only the part of a buffer that an array views. */
export function copyData(data: unknown): unknown {
  if (ArrayBuffer.isView(data)) return (data as Uint8Array).slice();
  if (typeof data !== 'object' || data === null || Array.isArray(data)) return data;
  return Object.fromEntries(Object.entries(data).map(([name, value]) => [name, copyData(value)]));
}
