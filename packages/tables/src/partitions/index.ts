// Files of .npy and Parquet that are too large to read as one table.
export { openPartitions, openRowFiles, type PartitionOptions } from './open-partitions';
export { partitionFiles } from './partition-files';
export { areLarge, type PreparedPartitions, preparePartitions, surveyFiles } from './prepare-partitions';
export { isRowFile, type RowFile } from './row-file';
export { sampleTable } from './sample-table';
export { runHere, type TaskRunner } from './tasks';
export { joinedLabelledCsv, labelsAsNpy, tryOutput, writeLabelledFolder } from './write-labels';
