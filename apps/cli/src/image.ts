// Images to RGBA pixels and back, through sharp, which is loaded only here.
import { extname } from 'node:path';
import { KMeansError } from '@kmeans-kit/core';
import type { Source } from '@kmeans-kit/tables';
import type { Metadata, Sharp } from 'sharp';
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
/** Resampling can leave a sample this far out of its range. */
const OVERSHOOT = 0.5;

async function loadSharp(): Promise<typeof import('sharp').default> {
  const loaded = await import('sharp').catch((cause: unknown) => {
    throw new KMeansError('backend', 'Images need the package sharp. Install it: npm install sharp', {
      cause,
    });
  });
  return loaded.default;
}

/** As in NumPy and MATLAB, samples of a type with no set white run from 0 to 1 or, if one is larger, to 255. */
async function scaledSamples(name: string, image: Sharp, { space }: Metadata): Promise<Sharp> {
  const { data, info } = await image
    .toColourspace(space)
    .raw({ depth: 'float' })
    .toBuffer({ resolveWithObject: true });
  const samples = new Float32Array(data.buffer, data.byteOffset, data.length / 4);
  const outlier = samples.find((sample) => !(sample > -OVERSHOOT && sample < 255 + OVERSHOOT));
  if (outlier !== undefined)
    throw new KMeansError(
      'invalid-data',
      `${name} holds measurements such as ${outlier}, not colours. Scale them to between 0 and 1.`,
    );
  const white = samples.some((sample) => sample > 1 + OVERSHOOT) ? 255 : 1;
  const bytes = new Uint8ClampedArray(samples.map((sample) => (255 * sample) / white));
  return (await loadSharp())(bytes, { raw: info, limitInputPixels: false });
}

/** The image, set to give its own colours in sRGB. */
async function inSrgb(name: string, image: Sharp, metadata: Metadata): Promise<Sharp> {
  const { depth, space, hasProfile } = metadata;
  // sharp takes 16-bit colour through its profile to Display P3, and would leave it there.
  if (space === 'rgb16' && hasProfile) return image.withIccProfile('srgb');
  const hasWhite = depth === 'uchar' || depth === 'ushort' || hasProfile || space.startsWith('lab');
  return hasWhite ? image : scaledSamples(name, image, metadata);
}

export async function readImage(source: Source): Promise<Image> {
  const { name, size } = source;
  if (size === 0) throw new KMeansError('invalid-data', `${name} is empty.`);
  if (size > MOST_BYTES) throw new KMeansError('too-large', `${name} is larger than the limit of 1 GiB.`);
  const sharp = await loadSharp();
  const image = sharp(await source.read(0, size), { autoOrient: true, limitInputPixels: false });
  const unreadable = (error: Error): never => {
    if (error instanceof KMeansError) throw error;
    throw new KMeansError(
      'invalid-data',
      `${name} is damaged, cut short or not an image (${error.message.split('\n')[0]}).`,
    );
  };
  const metadata = await image.metadata().catch(unreadable);
  const { width, height, pages = 1 } = metadata;
  if (width * height > MOST_PIXELS) {
    throw new KMeansError(
      'too-large',
      `${name} is ${width}×${height}, past the limit of 100 million pixels.`,
    );
  }
  if (pages > 1)
    throw new KMeansError('invalid-data', `${name} has ${pages} frames or pages. Save one on its own.`);
  const coloured = await inSrgb(name, image, metadata).catch(unreadable);
  const raw = coloured.toColourspace('srgb').ensureAlpha().raw({ depth: 'uchar' });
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
  const sharp = await loadSharp();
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
  const sharp = await loadSharp();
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
