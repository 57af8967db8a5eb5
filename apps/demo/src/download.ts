// Hands a file to the user.

/** Long enough for a browser that asks where to save. */
const KEEP_MS = 60_000;

/** Saves `content` under the name of `source`, with `ending` in place of its extension. */
export function download(content: Blob, source: File, ending: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = source.name.replace(/\.[^.]*$/, '') + ending;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}
