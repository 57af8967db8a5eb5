// The work behind the Colours view.
import { encode } from 'fast-png';
import { KMeansError, type PaletteColour, quantizePixels } from 'kmeans-kit';
import type { OpenFile } from '../files';
import { keepLast } from '../worker/keep-last';
import { onProgress } from '../worker/progress';

/** A larger photo is scaled down to this, so that the slider keeps up. */
const MAX_PIXELS = 2_000_000;

export interface Repainting {
  photo: OpenFile;
  k: number;
}

export interface Repainted {
  before: ImageData;
  after: ImageData;
  palette: PaletteColour[];
}

/** The photo's pixels, upright. */
const pixelsOf = keepLast(async ({ file }: OpenFile) => {
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new KMeansError(
      'invalid-data',
      `${file.name} is not an image that this browser can read. Try a JPEG, PNG or WebP.`,
    );
  });
  const scale = Math.min(1, Math.sqrt(MAX_PIXELS / (bitmap.width * bitmap.height)));
  const [width, height] = [bitmap.width, bitmap.height].map((length) =>
    Math.max(1, Math.round(length * scale)),
  );
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return context.getImageData(0, 0, width, height);
});

export const repaint = keepLast(async ({ photo, k }: Repainting): Promise<Repainted> => {
  const before = await pixelsOf(photo);
  const { pixels, palette } = await quantizePixels(before.data, { k, onProgress });
  return { before, after: new ImageData(pixels, before.width), palette };
});

/** Not through a canvas, which multiplies each colour by its alpha, and so rounds a soft edge to new colours. */
export async function png(repainting: Repainting): Promise<{ content: Blob; colours: number }> {
  const { after, palette } = await repaint(repainting);
  const bytes = encode({ width: after.width, height: after.height, data: after.data });
  return { content: new Blob([bytes as BlobPart], { type: 'image/png' }), colours: palette.length };
}
