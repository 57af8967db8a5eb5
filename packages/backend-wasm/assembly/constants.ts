// Numbers that the kernels and the host both need. This file is valid in both languages.

/** No int16 copy is longer than this, so the squared distance between two of them fits in 31 bits. */
export const RADIUS = 23170;

/** No real score is lower, and it stands for a distance that still fits. */
export const WORST_SCORE = -(((3 * RADIUS * RADIUS) >> 1) + 1);

/** A bound that stands for "no other centroid". Infinity would not shrink when one arrives. */
export const FAR_BOUND = 1e30;

/** Rows go through the steps of a pass this many at a time, so that their lists stay in the first cache. */
export const BATCH_ROWS = 1024;

/** Elkan's bounds are scanned for this many rows before any is searched. Their bits then fit in one list of centroids. */
export const WINDOW_ROWS = 32;

/** The silhouette's kernel takes this many probes at a time. */
export const PANEL_PROBES = 16;

/** The predictor's kernel takes this many centroids at a time. */
export const SCAN_PANEL = 16;

/** A panel of neighbouring centroids takes this much for each four. */
export const PANEL_BLOCK_BYTES = 64;

/** A survey gives each task this many centroids. */
export const TASK_CLUSTERS = 32;

/** The room that each task has for its results. */
export const RESULT_BYTES = 128;

/** One of a thread's lists for a batch, with room for padding. */
export const BATCH_LIST_BYTES = 4 * (BATCH_ROWS + 16);

/** Elkan's bounds count distance in steps of this many int16 units. */
export const BOUND_STEP = 2;

/** A group's accumulated drift may reach this before it is taken out of the bounds, which would overflow. */
export const GROUP_DRIFT_LIMIT = 32768;

/** As core's, and the room for one row's. */
export const SHORTLIST_LENGTH = 8;
export const SHORTLIST_BYTES = 4 * SHORTLIST_LENGTH;

/** To find a row's n nearest, its scores are folded into this many times n maxima. */
export const MAXIMA_PER_PLACE = 4;

// The words, at the start of memory, through which threads share out a pass. Busy words are a cache line apart.
export const UNCLAIMED_AT = 1024;
export const UNFINISHED_AT = 1088;
export const JOB_AT = 1152;
export const WORKING_AT = 2048;
export const STRIPES_AT = 6144;
export const MOST_THREADS = 64;
export const HEAP_START = 10240;

// The kernels that threads can run.
export const INGEST = 0;
export const PREPARE_CENTROIDS = 1;
export const SURVEY_NEIGHBOURS = 2;
export const ASSIGN = 3;
export const MOVE_ROWS = 4;
export const REBASE_BOUNDS = 5;
export const MEASURE_OWN = 6;
export const MEASURE_RUNNER_UP = 7;
export const SEARCH = 8;
export const PROBE = 9;
export const ADOPT = 10;
export const ALL_SQUARES = 31;
export const SUM_DISTANCES = 11;
export const SURVEY_OWNERS = 12;
export const MERGE_SUMS = 15;
export const REASSIGN = 17;
export const MEASURE_LISTED_RUNNER_UP = 18;
export const SPARSE_MULTIPLY = 13;
export const SPARSE_MAGNITUDES = 14;
export const LOWER_BOUNDS = 32;
