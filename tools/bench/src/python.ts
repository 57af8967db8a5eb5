// Runs the Python peers. Each call is a process that has ended on return, so none of its threads linger.
import { execa } from 'execa';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { BENCH_ROOT, settings, SetupError } from './settings.js';
import { condaProgram } from './tools.js';

const PEER_PACKAGES = [
  'python=3.12',
  'scikit-learn',
  'faiss-cpu',
  'scikit-learn-intelex',
  // With the pthreads build of OpenBLAS, faiss is several times slower.
  'libopenblas=*=*openmp*',
  'libblas=*=*openblas',
  'pandas',
];

/** Overrides for a peer's environment: these variables would hold it below its best. */
export const PEER_ENV = {
  OPENBLAS_CORETYPE: undefined,
  OPENBLAS_L2_SIZE: undefined,
  OPENBLAS_NUM_THREADS: undefined,
  OMP_NUM_THREADS: undefined,
};

export async function peersPython(): Promise<string> {
  if (!settings.python) return condaProgram('peers', 'python', PEER_PACKAGES);
  if (!existsSync(settings.python)) throw new SetupError(`There is no Python at ${settings.python}.`);
  return settings.python;
}

export interface PythonReply<Output> {
  output: Output;
  /** Of the peers that the script imported. */
  versions: Record<string, string>;
}

/** Calls the function that `python/NAME.py` hands to `harness.serve`, with `input` as keyword arguments. */
export async function runPython<Output>(
  name: string,
  input: object,
  python?: string,
): Promise<PythonReply<Output>> {
  const { stdout } = await execa(
    python ?? (await peersPython()),
    [join(BENCH_ROOT, 'python', `${name}.py`)],
    {
      input: JSON.stringify(input),
      env: PEER_ENV,
      stderr: 'inherit',
    },
  );
  return JSON.parse(stdout.slice(stdout.lastIndexOf('\n') + 1));
}

/** As `runPython`, but under `--no-peers` it runs nothing and has no output. */
export async function runPeers<Output>(
  name: string,
  input: object,
): Promise<PythonReply<Output | undefined>> {
  return settings.peers ? runPython<Output>(name, input) : { output: undefined, versions: {} };
}
