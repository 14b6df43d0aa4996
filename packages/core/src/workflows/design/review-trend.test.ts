import { expect, test } from "vitest";
import { reviewTrend } from "./review-trend.ts";

const trendsOf = (counts) => counts.map((_, index) => reviewTrend(counts.slice(0, index + 1)));

test("each count is read against those before it", () => {
  expect(trendsOf([5, 3, 4, 2, 2])).toEqual([undefined, "converging", "oscillating", "converging", "stalled"]);
});

test("a rise with no earlier fall diverges", () => {
  expect(trendsOf([1, 2, 2, 3])).toEqual([undefined, "diverging", "stalled", "diverging"]);
});

test("no counts have no trend", () => {
  expect(reviewTrend([])).toBeUndefined();
});
