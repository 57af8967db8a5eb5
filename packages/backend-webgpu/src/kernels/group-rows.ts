// Lists the rows cluster by cluster. `places` comes in with where each cluster's start.
import { kernel } from '../gpu/kernel';
import { forEachIndex, ROW_LIST } from '../wgsl/common';

export const GROUP_ROWS = kernel({
  name: 'group rows',
  reads: { owners: 'array<u32>' },
  writes: { places: 'array<atomic<u32>>', list: 'Rows' },
  params: { rows: 'u32' },
  code: `${ROW_LIST}${forEachIndex(
    'params.rows',
    /* wgsl */ `
    list.items[atomicAdd(&places[owners[index]], 1u)] = index;`,
  )}`,
});
