// `kmeans quantize`: reduces an image to k colours.
import { counted, quantizePixels, sized, type PaletteColour } from '@kmeans-kit/tables';
import { writeWhole } from '@kmeans-kit/tables/node';
import { Command } from 'commander';
import { openBackend, type BackendFlags } from '../backends';
import { addBackendFlags, addSearchFlags, wholeNumber, type SearchFlags } from '../flags';
import { encodeImage, losslessFormat, readImage } from '../image';
import { openSource } from '../input';
import { checkOutputs } from '../outputs';
import { showFitProgress } from '../progress';
import { aligned, percent, print, printJson, warn } from '../terminal';

interface QuantizeFlags extends SearchFlags, BackendFlags {
  k: number;
  out?: string;
  json?: boolean;
}

const EXAMPLES = `
Examples:
  kmeans quantize photo.jpg -k 16 --out small.png
  kmeans quantize logo.png -k 5                      only print the palette`;

function printPalette(palette: readonly PaletteColour[]): void {
  const lines = aligned(palette.map(({ hex, share }) => [hex, percent(share)]));
  if (!process.stdout.isTTY || !process.stdout.hasColors(2 ** 24)) return print(lines);
  // The swatch is ours, not the user's text, so it goes past `print`.
  process.stdout.write(
    palette.map(({ rgb }, at) => `\x1b[48;2;${rgb.join(';')}m    \x1b[0m ${lines[at]}\n`).join(''),
  );
}

async function run(path: string, flags: QuantizeFlags): Promise<void> {
  const { k, seed, effort, out, json } = flags;
  checkOutputs([path], { out });
  const format = out === undefined ? undefined : losslessFormat(out);
  const backend = await openBackend(flags);
  const source = await sized(await openSource(path));
  const image = await readImage(source);
  const { pixels, palette } = await quantizePixels(image.pixels, {
    k,
    seed,
    effort,
    backend,
    onProgress: showFitProgress,
  });
  if (out && format) await writeWhole(out, await encodeImage({ ...image, pixels }, format, palette.length));
  if (palette.length < k) warn(`warning: ${source.name} has only ${counted(palette.length, 'colour')}.`);
  const { width, height } = image;
  if (json) return printJson({ k: palette.length, width, height, palette });
  print([`${source.name}: ${width}×${height} pixels in ${counted(palette.length, 'colour')}`]);
  printPalette(palette);
}

export function quantizeCommand(): Command {
  const command = new Command('quantize')
    .description('reduce an image to k colours, and print the palette')
    .argument('<image>', 'PNG, JPEG, WebP, GIF, AVIF or TIFF; - for standard input')
    .requiredOption('-k, --k <n>', 'the number of colours', wholeNumber(1))
    .option('--out <file.png>', 'write the image, as .png, .webp or .tiff')
    .option('--json', 'print the palette as JSON')
    .addHelpText('after', EXAMPLES)
    .action(run);
  addSearchFlags(command);
  addBackendFlags(command);
  return command;
}
