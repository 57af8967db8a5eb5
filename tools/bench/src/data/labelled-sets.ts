// The public sets whose true clusters are known, and the published records.
import { readFileSync } from 'node:fs';
import { publicFile, readPublicRecords } from './public-sets.js';

export const CENTROID_SETS = ['s1', 's2', 's3', 's4', 'a1', 'a2', 'a3', 'unbalance', 'birch1', 'birch2'];
export const TRUE_K_SETS = [...CENTROID_SETS, 'd31', 'r15', 'hepta', 'tetra', 'twodiamonds'];

export function readPublicLabels(name: string): number[] {
  return readFileSync(publicFile(`${name}.labels`), 'utf8')
    .trim()
    .split('\n')
    .map(Number);
}

export interface PublishedRecord {
  name: string;
  k: number;
  sse: number;
  kind: 'optimum' | 'best-known' | 'breathing-mean';
}

export function readRecords(): PublishedRecord[] {
  return readPublicRecords<PublishedRecord>('records');
}
