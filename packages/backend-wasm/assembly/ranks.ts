// Steps for finding the two highest scores in each lane.

/** Entries come in ascending order, so the latest to lead has the highest number. */
// @inline
export function leaderAfter(leader: v128, first: v128, score: v128, entry: v128): v128 {
  return i32x4.max_s(leader, v128.and(i32x4.gt_s(score, first), entry));
}

// @inline
export function secondAfter(second: v128, first: v128, score: v128): v128 {
  return i32x4.max_s(second, i32x4.min_s(first, score));
}

// @inline
export function bestOfFour(a: v128, b: v128, c: v128, d: v128): v128 {
  return i32x4.max_s(i32x4.max_s(i32x4.max_s(a, b), c), d);
}

/** The second best of four scores, or `outside` if that is higher. */
// @inline
export function secondOfFour(outside: v128, a: v128, b: v128, c: v128, d: v128): v128 {
  const bestOfTwo = i32x4.max_s(a, b);
  return secondAfter(secondAfter(secondAfter(outside, a, b), bestOfTwo, c), i32x4.max_s(bestOfTwo, c), d);
}

/** Which of four scores is the best, given the first three. A true comparison is −1, so this counts those before it. */
// @inline
export function placeOfBest(best: v128, a: v128, b: v128, c: v128): v128 {
  const bestOfTwo = i32x4.max_s(a, b);
  const before = i32x4.add(i32x4.gt_s(best, a), i32x4.gt_s(best, bestOfTwo));
  return i32x4.neg(i32x4.add(before, i32x4.gt_s(best, i32x4.max_s(bestOfTwo, c))));
}
