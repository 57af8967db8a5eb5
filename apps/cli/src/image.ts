// Images to RGBA pixels and back, through sharp, which is loaded only here.
import { extname } from 'node:path';
import { KMeansError } from '@kmeans-kit/core';
import type { Source } from '@kmeans-kit/tables';
import type { Sharp } from 'sharp';
import { usageError } from './notices';

export interface Image {
  /** RGBA, upright, in sRGB. */
  pixels: Uint8Array | Uint8ClampedArray;
  width: number;
  height: number;
}

const MOST_PIXELS = 100_000_000;
const MOST_BYTES = 2 ** 30;
const PALETTE_SIZE = 256;

export async function readImage(source: Source): Promise<Image> {
  const { name, size } = source;
  if (size === 0) throw new KMeansError('invalid-data', `${name} is empty.`);
  if (size > MOST_BYTES) throw new KMeansError('too-large', `${name} is larger than the limit of 1 GiB.`);
  const { default: sharp } = await import('sharp');
  const image = sharp(await source.read(0, size), { autoOrient: true, limitInputPixels: false });
  const unreadable = (error: Error): never => {
    throw new KMeansError(
      'invalid-data',
      `${name} is damaged, cut short or not an image (${error.message.split('\n')[0]}).`,
    );
  };
  const { width, height, pages = 1 } = await image.metadata().catch(unreadable);
  if (width * height > MOST_PIXELS) {
    throw new KMeansError(
      'too-large',
      `${name} is ${width}×${height}, past the limit of 100 million pixels.`,
    );
  }
  if (pages > 1)
    throw new KMeansError('invalid-data', `${name} has ${pages} frames or pages. Save one on its own.`);
  const raw = image.toColourspace('srgb').ensureAlpha().raw({ depth: 'uchar' });
  const { data, info } = await raw.toBuffer({ resolveWithObject: true }).catch(unreadable);
  return { pixels: data, width: info.width, height: info.height };
}

/** The format for a path. A lossy one would bring back the colours that were taken out. */
export function losslessFormat(path: string): 'png' | 'webp' | 'tiff' {
  const extension = extname(path).toLowerCase();
  if (extension === '.png') return 'png';
  if (extension === '.webp') return 'webp';
  if (extension === '.tif' || extension === '.tiff') return 'tiff';
  throw usageError(`--out ${path} must end in .png, .webp or .tiff, which keep colours exactly.`);
}

/** An indexed PNG is the smallest, but its encoder picks its own palette, so the result is checked. */
async function indexedPng(open: () => Sharp, { pixels }: Image): Promise<Buffer | undefined> {
  const { default: sharp } = await import('sharp');
  const png = await open().png({ palette: true, colours: PALETTE_SIZE, dither: 0, effort: 4 }).toBuffer();
  const back = await sharp(png, { limitInputPixels: false })
    .toColourspace('srgb')
    .ensureAlpha()
    .raw()
    .toBuffer();
  return pixels.every((value, at) => value === back[at] || pixels[at | 3] + back[at | 3] === 0)
    ? png
    : undefined;
}

/** Encodes an image of few colours without changing a visible pixel. */
export async function encodeImage(
  image: Image,
  format: ReturnType<typeof losslessFormat>,
  colours: number,
): Promise<Buffer> {
  const { default: sharp } = await import('sharp');
  const { pixels, width, height } = image;
  let isOpaque = true;
  for (let at = 3; at < pixels.length && isOpaque; at += 4) isOpaque = pixels[at] === 255;
  const open = (): Sharp => {
    const raw = sharp(pixels, { raw: { width, height, channels: 4 }, limitInputPixels: false });
    return isOpaque ? raw.removeAlpha() : raw;
  };
  if (format === 'tiff') return open().tiff({ compression: 'deflate' }).toBuffer();
  if (format === 'webp') {
    if (Math.max(width, height) > 16_383)
      throw usageError('WebP holds at most 16,383 pixels a side. Use .png.');
    return open().webp({ lossless: true }).toBuffer();
  }
  const indexed = colours <= PALETTE_SIZE ? await indexedPng(open, image) : undefined;
  return indexed ?? open().png().toBuffer();
}
