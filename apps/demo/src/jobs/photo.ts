// The work behind the Colours view.
import { type PaletteColour, quantizePixels } from 'kmeans-kit';
import { onProgress } from '../worker/progress';

/** A larger photo is scaled down to this, so that the slider keeps up. */
const MAX_PIXELS = 2_000_000;

export interface Repainted {
  image: ImageData;
  palette: PaletteColour[];
}

function canvasOf(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const canvas = new OffscreenCanvas(width, height);
  return canvas.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
}

/** The photo's pixels, upright. */
export async function decode(file: File): Promise<ImageData> {
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Error(`${file.name} is not an image that this browser can read. Try a JPEG, PNG or WebP.`);
  });
  const scale = Math.min(1, Math.sqrt(MAX_PIXELS / (bitmap.width * bitmap.height)));
  const [width, height] = [bitmap.width, bitmap.height].map((length) =>
    Math.max(1, Math.round(length * scale)),
  );
  const context = canvasOf(width, height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return context.getImageData(0, 0, width, height);
}

export async function repaint({ image, k }: { image: ImageData; k: number }): Promise<Repainted> {
  const { pixels, palette } = await quantizePixels(image.data, { k, onProgress });
  return { image: new ImageData(pixels, image.width), palette };
}

/** The image as a PNG. */
export function encode(image: ImageData): Promise<Blob> {
  const context = canvasOf(image.width, image.height);
  context.putImageData(image, 0, 0);
  return context.canvas.convertToBlob();
}
