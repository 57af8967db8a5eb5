// The one way in which a file comes into the page, and the one way out.

/** A file that the user has given. Opening it again makes another, as it may have been corrected. */
export interface OpenFile {
  file: File;
  /** Tells one from another in a worker, where each message brings a new `File`. */
  id: number;
}

/** Long enough for a browser that asks where to save. */
const KEEP_MS = 60_000;

let opened = 0;

export function openFile(file: File): OpenFile {
  return { file, id: ++opened };
}

/** Saves `content` under the name of `source`, with `ending` in place of its extension. */
export function download(content: Blob, { file }: OpenFile, ending: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = file.name.replace(/\.[^.]*$/, '') + ending;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}
