// Randomly damaged tables and models each end in a result or a clear error, within a cap on memory and time.
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { root } from './support/workspace';

const CASES = Number(process.env.DAMAGED_FILES ?? 300);

it.each(['csv', 'npy', 'json', 'packed', 'columnar', 'model', 'table-model'])(
  'a damaged %s file is read or refused',
  async (kind) => {
    const script = join(root, 'test/support/damage-files.mjs');
    const { stdout } = await promisify(execFile)(
      process.execPath,
      ['--max-old-space-size=256', script, kind, String(CASES)],
      { cwd: root, timeout: 300 * CASES },
    );
    const { read, refused, faults, peakMegabytes } = JSON.parse(stdout);
    expect(faults).toEqual([]);
    expect(Math.min(read, refused)).toBeGreaterThan(0);
    expect(peakMegabytes).toBeLessThan(600);
  },
  400 * CASES,
);
