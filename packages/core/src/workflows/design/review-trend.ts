export type ReviewTrend = "converging" | "stalled" | "oscillating" | "diverging";

/**
 * Where the latest of a series of error counts is heading. A rise is `oscillating` if the count has ever fallen, and
 * otherwise `diverging`. Fewer than two counts have no trend.
 */
export function reviewTrend(counts: readonly number[]): ReviewTrend | undefined {
  const changes = counts.slice(1).map((count, index) => count - (counts[index] ?? count));
  const latest = changes.at(-1);
  if (latest === undefined) return undefined;
  if (latest <= 0) return latest < 0 ? "converging" : "stalled";
  return changes.some((change) => change < 0) ? "oscillating" : "diverging";
}
