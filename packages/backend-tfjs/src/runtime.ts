// What a fit needs of TensorFlow.js's current runtime: its limit on a tensor, and word of its loss.
import { KMeansError } from '@kmeans-kit/core';
import type { TensorFlow } from './load';

/** The part of a WebGL context that is used here, so that no DOM typings are needed. */
interface Context {
  readonly canvas: EventTarget;
  isContextLost(): boolean;
}

const LOSS_EVENT = 'webglcontextlost';

/** A restored context has none of the old one's textures, and TensorFlow.js does not make them again. */
const everLost = new WeakSet<Context>();
const watched = new WeakSet<Context>();

/** WebGL lays a tensor out in one square texture. */
export function largestTensor(tf: TensorFlow): number {
  return tf.getBackend() === 'webgl' ? tf.env().getNumber('WEBGL_MAX_TEXTURE_SIZE') ** 2 : Infinity;
}

function contextOf(tf: TensorFlow): Context | undefined {
  const context = (tf.backend() as { getGPGPUContext?(): { gl: Context } }).getGPGPUContext?.().gl;
  if (context && !watched.has(context)) {
    watched.add(context);
    context.canvas.addEventListener(LOSS_EVENT, () => everLost.add(context));
  }
  return context;
}

/**
 * Runs work on the runtime, and turns each way in which that fails into a `backend` error. On a lost WebGL
 * context, TensorFlow.js polls for ever for a read to end or, where it has no fences, reads zeros.
 */
export async function onRuntime<Result>(tf: TensorFlow, work: () => Promise<Result>): Promise<Result> {
  const context = contextOf(tf);
  const checkContext = (): void => {
    if (!context || !(everLost.has(context) || context.isContextLost())) return;
    throw new KMeansError('backend', 'The WebGL context of TensorFlow.js was lost.', {
      reason: 'device-lost',
    });
  };
  let onLoss!: () => void;
  const loss = new Promise<never>((_, reject) => (onLoss = reject));
  context?.canvas.addEventListener(LOSS_EVENT, onLoss);
  try {
    checkContext();
    const result = await Promise.race([work(), loss]);
    checkContext();
    return result;
  } catch (cause) {
    checkContext();
    if (cause instanceof KMeansError) throw cause;
    throw new KMeansError('backend', `TensorFlow.js failed: ${(cause as Error).message}`, { cause });
  } finally {
    context?.canvas.removeEventListener(LOSS_EVENT, onLoss);
  }
}
