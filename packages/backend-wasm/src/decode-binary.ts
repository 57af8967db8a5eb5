const KEY_LENGTH = 256;

/** The bytes of a binary that the build embedded as text: a key, then one character to a byte. */
export function decodeBinary(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length - KEY_LENGTH);
  for (let at = 0; at < bytes.length; at++) bytes[at] = text.charCodeAt(text.charCodeAt(KEY_LENGTH + at));
  return bytes;
}
