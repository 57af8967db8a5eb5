// A first call in a process of its own: only there is it cold, and the peak of memory its alone.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import type { DenseMatrix, KMeansOptions } from '@kmeans-kit/core';
import { type FirstCall, type Setup, timeFirstCall } from '@kmeans-kit/model-selection';
import { contenderOf, importInstalled } from './contenders';

/** What the new process is told. The rows follow as bytes on its standard input, and then the weights. */
interface Order extends Setup, Pick<KMeansOptions, 'k' | 'seed' | 'metric'> {
  threads?: number;
  shape: { rows: number; cols: number; isFloat32: boolean; isWeighted: boolean };
}

const bytesOf = ({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array =>
  new Uint8Array(buffer, byteOffset, byteLength);

/** Undefined if the process fails: the call in this one has worked, so the comparison can go on. */
export async function firstCallAlone(
  { data, rows, cols }: DenseMatrix,
  weights: Float64Array | undefined,
  settings: Omit<Order, 'shape'>,
): Promise<FirstCall | undefined> {
  const isFloat32 = data instanceof Float32Array;
  const order: Order = { ...settings, shape: { rows, cols, isFloat32, isWeighted: !!weights } };
  const child = fork(process.argv[1], ['compare', '-k', String(order.k), '--alone', JSON.stringify(order)], {
    stdio: ['pipe', 'ignore', 'ignore', 'ipc'],
  });
  let measured: FirstCall | undefined;
  child.on('message', (message: FirstCall) => (measured = message));
  child.stdin?.on('error', () => child.kill());
  child.stdin?.write(bytesOf(isFloat32 || data instanceof Float64Array ? data : Float64Array.from(data)));
  child.stdin?.end(weights && bytesOf(weights));
  await once(child, 'close').catch(() => undefined);
  return measured;
}

/** On Linux `maxRSS` starts from the parent's size, and the status file's figure from nothing. */
async function peakBytes(): Promise<number> {
  if (process.platform !== 'linux') return 1024 * process.resourceUsage().maxRSS;
  return 1024 * Number(/VmHWM:\s*(\d+)/.exec(await readFile('/proc/self/status', 'utf8'))?.[1]);
}

/** The new process's side of `firstCallAlone`. */
export async function answerAlone(json: string): Promise<void> {
  const { backend, threads, shape, ...options }: Order = JSON.parse(json);
  const { rows, cols, isFloat32, isWeighted } = shape;
  const Values = isFloat32 ? Float32Array : Float64Array;
  const dataBytes = rows * cols * Values.BYTES_PER_ELEMENT;
  const bytes = new Uint8Array(dataBytes + (isWeighted ? 8 * rows : 0));
  let at = 0;
  for await (const piece of process.stdin) {
    bytes.set(piece, at);
    at += piece.length;
  }
  const seconds = await timeFirstCall(
    { data: new Values(bytes.buffer, 0, rows * cols), rows, cols },
    {
      ...options,
      weights: isWeighted ? new Float64Array(bytes.buffer.slice(dataBytes)) : undefined,
      backends: [contenderOf(backend, { threads })],
      importPeer: importInstalled,
    },
  );
  const measured = { seconds, peakBytes: await peakBytes() };
  await new Promise((resolve) => process.send?.(measured, resolve));
}
