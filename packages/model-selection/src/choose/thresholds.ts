// The figures that decide K. `pnpm bench calibrate-k` moves each of them, and counts the answers that go wrong.

export const THRESHOLDS = {
  /** A valley this many standard errors deep is real, though a sweep looks at hundreds. */
  sureDepth: 4.2,
  /** Even on flat data, the deepest dip between two clusters is often this deep. */
  chanceDepth: 2.2,
  /** A bend this sharp is a knee. */
  knee: 1.25,
  /** What a knee must score: its valleys' joint depth beyond chance, plus the logarithm of its bend. */
  convincing: 1.8,
  /** Less is asked once the data is known to have clusters. */
  convincingAmongGroups: 1.3,
  /** Clusters this many times the sum of their radii apart need no valley. The halves of a flat stretch score 1.7. */
  isolated: 2.5,
};

export type Thresholds = typeof THRESHOLDS;
