// `@kmeans-kit/tables/node`: what needs a file system.
export { fileError, fileSource, streamSource } from './files/file-source';
export { type TablePiece, tablePieces, thinnedFile } from './files/table-pieces';
export { type Content, writeAllWhole, writeWhole } from './files/write-whole';
export { withCheckpoint } from './files/checkpoint-file';
export * from './partitions/index';
