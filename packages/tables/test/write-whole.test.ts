import {
  lstatSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeAllWhole, writeWhole } from '@kmeans-kit/tables/node';
import { expect, it, onTestFinished } from 'vitest';

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'write-whole-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return (name = '') => join(folder, name);
}

it('changes no file if any of them fails midway', async () => {
  const at = scratch();
  writeFileSync(at('a'), 'old');
  function* failing() {
    yield 'half';
    throw new Error('midway');
  }
  const files = [
    { path: at('a'), content: 'new' },
    { path: at('b'), content: failing() },
  ];
  await expect(writeAllWhole(files)).rejects.toThrow('midway');
  expect(readdirSync(at())).toEqual(['a']);
  expect(readFileSync(at('a'), 'utf8')).toBe('old');
});

it('keeps a private file private, and a link a link', async () => {
  const at = scratch();
  writeFileSync(at('a'), 'old', { mode: 0o600 });
  symlinkSync(at('a'), at('link'));
  await writeWhole(at('link'), 'new');
  expect([readFileSync(at('a'), 'utf8'), statSync(at('a')).mode & 0o777]).toEqual(['new', 0o600]);
  expect(lstatSync(at('link')).isSymbolicLink()).toBe(true);
});
