// Some systems reset a GPU that spends two seconds on one submission, so each has a budget of work.

/** In multiplications of the tiled kernel: about a second on a weak GPU. */
export const MOST_WORK = 2 ** 37;
/** What a term of a distance counts for in float32 without tiles, where it waits for memory. */
export const DIRECT_COST = 32;
/** The same in float64, whose subtraction, product and sum are each some eighty integer operations. */
export const EXACT_COST = 256;
/** Fewer threads than this leave even a weak GPU part idle, and take as long. */
export const LEAST_THREADS = 4096;
