// `kmeans-kit/node`: what needs a file system.
export { fileSources, openPartitions, type PartitionOptions, withCheckpoint } from '@kmeans-kit/tables/node';
