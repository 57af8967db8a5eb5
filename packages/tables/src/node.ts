// `@kmeans-kit/tables/node`: what needs a file system.
export { withCheckpoint } from './files/checkpoint-file';
export { fileError, fileSource, spooled, streamSource } from './files/file-source';
export { filesIn, fileSources } from './files/parquet-folder';
export { type Content, writeAllWhole, writeWhole } from './files/write-whole';
export { openPartitions, type PartitionOptions } from './partitions/open-partitions';
export { planSources, type PrepareFilesOptions, prepareSources } from './partitions/prepare-sources';
export type { PreparedPartitions } from './partitions/prepare-partitions';
export { readBatches } from './partitions/scan';
export { partitionFiles } from './partitions/tasks';
export { joinedCsv, npyFile, writeLabelledFolder } from './partitions/write-labels';
