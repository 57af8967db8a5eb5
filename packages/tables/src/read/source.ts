// Bytes that can be read in ranges, from wherever they are kept.

/** A named run of bytes. */
export interface Source {
  name: string;
  size: number;
  /** The bytes from `start` up to `end`, or up to the last one, in a buffer of their own. */
  read(start: number, end: number): Promise<Uint8Array<ArrayBuffer>>;
}

/** What `readTable` reads: a browser's File, bytes, the text of a file, or a Source. */
export type TableInput = Source | Blob | Uint8Array | string;

/** Any input as a Source. */
export function toSource(input: TableInput, name = 'the input'): Source {
  if (typeof input === 'string') return toSource(new TextEncoder().encode(input), name);
  if (input instanceof Uint8Array) {
    return {
      name,
      size: input.length,
      read: async (start, end) => new Uint8Array(input.subarray(start, end)),
    };
  }
  if ('read' in input) return input;
  return {
    name: 'name' in input ? String(input.name) : name,
    size: input.size,
    read: async (start, end) => new Uint8Array(await input.slice(start, end).arrayBuffer()),
  };
}
