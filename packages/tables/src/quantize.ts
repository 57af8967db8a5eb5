// Reduces an image's pixels to a palette of k colours.
import { kmeans, type KMeansOptions } from '@kmeans-kit/core';
import { optionShape, parseOptions } from '@kmeans-kit/core/internal';
import * as z from 'zod/mini';
import { dataError } from './errors';

export type QuantizeOptions = Pick<
  KMeansOptions,
  'k' | 'seed' | 'effort' | 'backend' | 'signal' | 'onProgress'
>;

export interface PaletteColour {
  rgb: [number, number, number];
  /** Such as `#1a2b3c`. */
  hex: string;
  /** Its share of the image, with each pixel counted by its opacity. */
  share: number;
}

export interface QuantizedImage {
  /** RGBA, with each pixel's own alpha. */
  pixels: Uint8ClampedArray<ArrayBuffer>;
  /** The most used colour first. Shorter than k if the image has fewer colours. */
  palette: PaletteColour[];
}

/** Clusters the distinct colours of RGBA pixels, each weighted by how much of it shows. */
export async function quantizePixels(
  rgba: Uint8Array | Uint8ClampedArray,
  options: QuantizeOptions,
): Promise<QuantizedImage> {
  const { k, seed, effort, backend, signal, onProgress } = optionShape;
  const settings = parseOptions(z.strictObject({ k, seed, effort, backend, signal, onProgress }), options);
  if (rgba.length % 4 !== 0)
    throw dataError(`RGBA pixels take 4 bytes each, but there are ${rgba.length} bytes.`);
  const colourAt = (at: number): number => (rgba[at] << 16) | (rgba[at + 1] << 8) | rgba[at + 2];
  // One more than each colour's row. Only the pages that the image touches take memory.
  const rowOfColour = new Int32Array(2 ** 24);
  const most = Math.min(rgba.length / 4, 2 ** 24);
  const colours = new Uint8Array(3 * most);
  const opacities = new Float64Array(most);
  let rows = 0;
  for (let at = 0; at < rgba.length; at += 4) {
    if (rgba[at + 3] === 0) continue;
    const row = (rowOfColour[colourAt(at)] ||= ++rows) - 1;
    for (let channel = 0; channel < 3; channel++) colours[3 * row + channel] = rgba[at + channel];
    opacities[row] += rgba[at + 3];
  }
  if (rows === 0) throw dataError('The image has no visible pixel.');

  const weights = opacities.subarray(0, rows);
  const points = { data: colours.subarray(0, 3 * rows), rows, cols: 3 };
  const { labels, centroids } = await kmeans(points, { ...settings, k: Math.min(settings.k, rows), weights });
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const palette = centroids.map((centroid): PaletteColour => {
    const rgb = centroid.map(Math.round) as PaletteColour['rgb'];
    return { rgb, hex: `#${rgb.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`, share: 0 };
  });
  labels.forEach((label, row) => (palette[label].share += weights[row]));
  for (const colour of palette) colour.share /= total;

  const pixels = new Uint8ClampedArray(rgba.length);
  for (let at = 0; at < rgba.length; at += 4) {
    // A pixel that doesn't show takes a colour of the palette too, so that it adds none.
    const { rgb } = palette[rgba[at + 3] === 0 ? 0 : labels[rowOfColour[colourAt(at)] - 1]];
    for (let channel = 0; channel < 3; channel++) pixels[at + channel] = rgb[channel];
    pixels[at + 3] = rgba[at + 3];
  }
  return { pixels, palette: palette.sort((a, b) => b.share - a.share) };
}
