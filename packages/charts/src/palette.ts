// The clusters' colours.

// Petroff's ten colours (arXiv 2107.02270), which were chosen to stay distinct under each common
// colour-vision deficiency. None is near white or black, so one palette serves light and dark pages.
const PALETTE = [
  0x3f90da, 0xffa90e, 0xbd1f01, 0x832db6, 0x94a4a2, 0xe76300, 0x92dadd, 0xa96b59, 0xb9ac70, 0x717581,
];

/** A cluster's red, green and blue, from 0 to 255. Past ten they repeat, so plots number the centroids too. */
export function clusterRgb(cluster: number): [number, number, number] {
  const colour = PALETTE[cluster % PALETTE.length];
  return [colour >> 16, (colour >> 8) & 255, colour & 255];
}

/** A cluster's colour, for CSS, SVG or a canvas. */
export function clusterColour(cluster: number): string {
  return `rgb(${clusterRgb(cluster).join(',')})`;
}
