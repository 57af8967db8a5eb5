// The centroids that a ranking compares a row with, and how it weighs their squared distances.
import { SHORTLIST_LENGTH } from '@kmeans-kit/core';
import { WEIGHTED } from '../wgsl/common';

export const SHORTLIST_BYTES = 4 * SHORTLIST_LENGTH;

export interface Pool<Buffers extends string> {
  name: string;
  /** Four at most, which is what the kernels have room for. */
  reads: Record<Buffers, string>;
  /**
   * It defines `poolSize(row)`; `candidateAt(row, place)`, where any index from k up is a gap;
   * `isPassedOver(row, place, cluster)`; and `correction(row, cluster)`, a factor from ½ to 1½.
   */
  code: string;
}

const NONE_PASSED_OVER = 'fn isPassedOver(row: u32, place: u32, cluster: u32) -> bool { return false; }';
const UNCORRECTED = 'fn correction(row: u32, cluster: u32) -> Float64 { return ONE; }';

const LIST_BUFFERS = { owners: 'array<u32>', shortlists: `array<array<u32, ${SHORTLIST_LENGTH}>>` };
const LIST_ALONE = /* wgsl */ `
fn poolSize(row: u32) -> u32 { return ${SHORTLIST_LENGTH}u; }
fn candidateAt(row: u32, place: u32) -> u32 { return shortlists[row][place]; }`;

export const EVERY_CENTROID: Pool<never> = {
  name: 'every centroid',
  reads: {},
  code: /* wgsl */ `${NONE_PASSED_OVER}${UNCORRECTED}
fn poolSize(row: u32) -> u32 { return params.k; }
fn candidateAt(row: u32, place: u32) -> u32 { return place; }`,
};

/** A row's list, then the offers to its cluster. `offers` begins with where in itself each cluster's start. */
export const LIST_AND_OFFERS: Pool<'owners' | 'shortlists' | 'offers'> = {
  name: 'list and offers',
  reads: { ...LIST_BUFFERS, offers: 'array<u32>' },
  code: /* wgsl */ `${UNCORRECTED}
const LISTED = ${SHORTLIST_LENGTH}u;

fn poolSize(row: u32) -> u32 { return LISTED + offers[owners[row] + 1u] - offers[owners[row]]; }

fn candidateAt(row: u32, place: u32) -> u32 {
  if (place < LISTED) { return shortlists[row][place]; }
  return offers[offers[owners[row]] + place - LISTED];
}

fn isPassedOver(row: u32, place: u32, cluster: u32) -> bool {
  var isListed = false;
  for (var at = 0u; at < LISTED; at++) { isListed |= shortlists[row][at] == cluster; }
  return isListed && place >= LISTED;
}`,
};

/** A row's list, by core's `correctedSquare`. */
export const CORRECTED_LIST: Pool<'owners' | 'shortlists' | 'weights' | 'mobility'> = {
  name: 'corrected list',
  reads: { ...LIST_BUFFERS, weights: 'array<Float64>', mobility: 'array<Float64>' },
  code: /* wgsl */ `${LIST_ALONE}${NONE_PASSED_OVER}${WEIGHTED}
const HALF = Float64(0u, 0x3fe00000u);

fn correction(row: u32, cluster: u32) -> Float64 {
  let full = weighted(mobility[cluster], row);
  let pull = select(HALF, full, below(full, HALF));
  return add(ONE, select(negated(pull), pull, cluster == owners[row]));
}`,
};

/** A row's list, but for its own centroid. */
export const REST_OF_LIST: Pool<'owners' | 'shortlists'> = {
  name: 'rest of list',
  reads: LIST_BUFFERS,
  code: /* wgsl */ `${LIST_ALONE}${UNCORRECTED}
fn isPassedOver(row: u32, place: u32, cluster: u32) -> bool { return cluster == owners[row]; }`,
};
