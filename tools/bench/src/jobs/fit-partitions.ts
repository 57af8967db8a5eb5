// Times one fit of files, in this process or on workers.
import { kmeans, type KMeansOptions, wasmBackend } from 'kmeans-kit';
import { bullmqBackend } from 'kmeans-kit/bullmq';
import { openPartitions } from 'kmeans-kit/node';
import { peakResidentBytes } from '../peak-memory.js';
import { timeOnce } from '../timing.js';

export interface PartitionFitInput {
  paths: string[];
  options: KMeansOptions;
  backend: { threads?: number } | { redis: string; shardRows?: number };
}

export interface PartitionFit {
  /** The whole call, reading included. */
  seconds: number;
  /** The time of each of Lloyd's iterations but the first, whose start is not reported. */
  iterationSeconds: number[];
  /** This process's processor time in each of them. */
  iterationCpuSeconds: number[];
  inertia: number;
  peakBytes: number;
}

const steps = (marks: number[]): number[] => marks.slice(1).map((mark, index) => mark - marks[index]);

export default async function fitPartitions({
  paths,
  options,
  backend: place,
}: PartitionFitInput): Promise<PartitionFit> {
  const backend = 'redis' in place ? bullmqBackend(place) : wasmBackend(place);
  const clock: number[] = [];
  const processor: number[] = [];
  const onProgress: KMeansOptions['onProgress'] = ({ phase }) => {
    if (phase !== 'lloyd') return;
    const { user, system } = process.cpuUsage();
    clock.push(performance.now() / 1e3);
    processor.push((user + system) / 1e6);
  };
  const { seconds, result } = await timeOnce(async () =>
    kmeans(await openPartitions(paths), { ...options, backend, onProgress }),
  );
  return {
    seconds,
    iterationSeconds: steps(clock),
    iterationCpuSeconds: steps(processor),
    inertia: result.inertia,
    peakBytes: peakResidentBytes(),
  };
}
