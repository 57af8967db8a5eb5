// What the names in `--backends` stand for: our backends, tfjs on a runtime, a module's backend, or another library.
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { KMeansError, type TensorBackend } from '@kmeans-kit/core';
import { type BackendLoader, type Contender, PEER_NAMES } from '@kmeans-kit/model-selection';
import { InvalidArgumentError } from 'commander';
import { type BackendFlags, backendNames, openBackend } from '../backends';

/** The package that registers each of TensorFlow.js's runtimes in Node. */
const TFJS_RUNTIMES: Record<string, string> = {
  'tfjs:cpu': '@tensorflow/tfjs',
  'tfjs:wasm': '@tensorflow/tfjs-backend-wasm',
  'tfjs:tensorflow': '@tensorflow/tfjs-node',
};

export const CONTENDER_NAMES = [...backendNames, ...Object.keys(TFJS_RUNTIMES), ...PEER_NAMES];

export function parseContenders(text: string): string[] {
  const names = text.split(',').map((name) => name.trim());
  const unknown = names.find((name) => !CONTENDER_NAMES.includes(name) && !(name && existsSync(name)));
  if (unknown === undefined) return names;
  throw new InvalidArgumentError(`"${unknown}" is neither a file nor one of ${CONTENDER_NAMES.join(', ')}.`);
}

/** A package that lies beside ours or, for a command that is installed globally, in the user's project. */
export function importInstalled(name: string): Promise<unknown> {
  return import(name).catch(
    () => import(pathToFileURL(createRequire(resolve('index.js')).resolve(name)).href),
  );
}

async function backendAt(path: string): Promise<TensorBackend> {
  const { default: exported } = await import(pathToFileURL(resolve(path)).href);
  const backend = await (typeof exported === 'function' ? exported() : exported);
  if (typeof backend?.upload === 'function') return backend;
  throw new KMeansError('backend', 'Its default export must be a backend, or a function that gives one.');
}

/** The runtime is global, so it is set before each turn. Plain `tfjs` keeps to Node's default, whatever else loads. */
function tfjsLoader(name: string): BackendLoader {
  const choice = name === 'tfjs' ? 'tfjs:cpu' : name;
  const runtime = choice.slice('tfjs:'.length);
  let tf: { setBackend(name: string): Promise<boolean> };
  const need = (library: string): Promise<unknown> =>
    import(library).catch((cause: unknown) => {
      throw new KMeansError('backend', `Install ${library}: npm install ${library}`, { cause });
    });
  return {
    name,
    async load() {
      tf = (await need('@tensorflow/tfjs')) as typeof tf;
      await need(TFJS_RUNTIMES[choice]);
      return openBackend({ backend: 'tfjs' });
    },
    async activate() {
      if (!(await tf.setBackend(runtime)))
        throw new KMeansError('backend', `Its ${runtime} runtime did not start.`);
    },
  };
}

export function contenderOf(name: string, { threads, redis }: BackendFlags): Contender {
  const peer = PEER_NAMES.find((known) => known === name);
  if (peer) return peer;
  if (name === 'tfjs' || Object.hasOwn(TFJS_RUNTIMES, name)) return tfjsLoader(name);
  const backend = backendNames.find((known) => known === name);
  function load(): Promise<TensorBackend> {
    if (backend === 'bullmq' && redis === undefined)
      throw new KMeansError('backend', 'It needs workers, and --redis.');
    if (!backend) return backendAt(name);
    return openBackend({
      backend,
      ...(backend === 'wasm' && { threads }),
      ...(backend === 'bullmq' && { redis }),
    });
  }
  return { name, load };
}
