// The bytes of .npy and Parquet files for tests of partitions.
import { parquetWriteBuffer } from 'hyparquet-writer';
import { dump } from 'npyjs';

export function npy(values: Float32Array | Float64Array, cols: number) {
  return new Uint8Array(dump(values, [values.length / cols, cols]));
}

export function parquet(columns: Record<string, unknown[] | Float32Array>, rowGroupSize: number) {
  const columnData = Object.entries(columns).map(([name, data]) => ({ name, data }));
  return new Uint8Array(parquetWriteBuffer({ columnData, rowGroupSize }));
}
