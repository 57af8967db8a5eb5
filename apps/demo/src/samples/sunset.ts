// A painted stand-in for a photo, with smooth gradients for a small palette to struggle with.
import { randomLcg } from 'd3-random';

const WIDTH = 960;
const HEIGHT = 640;
const SHORE = 440;

type Context = OffscreenCanvasRenderingContext2D;

function withStops(gradient: CanvasGradient, colours: string[]): CanvasGradient {
  colours.forEach((colour, i) => gradient.addColorStop(i / (colours.length - 1), colour));
  return gradient;
}

function paintSky(context: Context): void {
  const sky = ['#14285e', '#4a4a9c', '#c4629a', '#ff9a62', '#ffd98a'];
  context.fillStyle = withStops(context.createLinearGradient(0, 0, 0, SHORE - 70), sky);
  context.fillRect(0, 0, WIDTH, SHORE);
  context.fillStyle = withStops(context.createRadialGradient(620, 250, 0, 620, 250, 300), [
    '#ffe9a8d0',
    '#ffb06a40',
    '#ff906000',
  ]);
  context.fillRect(0, 0, WIDTH, SHORE);
  context.fillStyle = '#fff8dc';
  context.arc(620, 250, 42, 0, 2 * Math.PI);
  context.fill();
}

function paintRidge(context: Context, top: number, colours: string[], random: () => number): void {
  const waves = [1, 2.3, 5.1, 11, 23].map((frequency) => ({ frequency, phase: random() * 2 * Math.PI }));
  context.beginPath();
  context.moveTo(0, SHORE);
  for (let x = 0; x <= WIDTH; x += 3) {
    const rise = waves.reduce(
      (sum, { frequency, phase }) => sum + Math.sin((x * frequency) / 130 + phase) / frequency,
      0,
    );
    context.lineTo(x, top + rise * (SHORE - top) * 0.2);
  }
  context.lineTo(WIDTH, SHORE);
  context.fillStyle = withStops(context.createLinearGradient(0, top - 30, 0, SHORE), colours);
  context.fill();
}

function paintLake(context: Context, random: () => number): void {
  for (let depth = 0; depth < HEIGHT - SHORE; depth += 2) {
    const ripple = (random() - 0.5) * depth * 0.2;
    context.drawImage(
      context.canvas,
      0,
      SHORE - 2 - depth * 1.6,
      WIDTH,
      2,
      ripple - 20,
      SHORE + depth,
      WIDTH + 40,
      2,
    );
  }
  context.fillStyle = withStops(context.createLinearGradient(0, SHORE, 0, HEIGHT), [
    '#1a1c5030',
    '#101c50a0',
  ]);
  context.fillRect(0, SHORE, WIDTH, HEIGHT);
}

export async function sampleSunset(): Promise<File> {
  const canvas = new OffscreenCanvas(WIDTH, HEIGHT);
  const context = canvas.getContext('2d', { willReadFrequently: true }) as Context;
  const random = randomLcg(0.42);
  paintSky(context);
  paintRidge(context, 300, ['#a85a8c', '#ffb584'], random);
  paintRidge(context, 350, ['#54407e', '#c47890'], random);
  paintRidge(context, 398, ['#0f2c44', '#27596a'], random);
  paintLake(context, random);
  return new File([await canvas.convertToBlob()], 'sunset.png', { type: 'image/png' });
}
