import { expect, test } from "vitest";
import { rateComplexity } from "./complexity.ts";

test.each([
  ["Fix a typo", 2, [], "trivial"],
  ["Add a flag", 3, [], "standard"],
  ["Add a flag", 6, [], "complex"],
  ["Add a flag", 10, [], "complex"],
  ["Add a flag", 11, [], "massive"],
  ["Create a page", 1, [], "standard"],
  ["Fix and refactor it", 1, [], "complex"],
  ["Migrate it", 1, ["none"], "massive"],
  ["Show the recreated rewrites", 1, [], "trivial"],
  ["Fix it", 1, ["module", "modules"], "complex"],
])("%s, with %i files and the reach %j, is %s", (goal, files, reach, level) => {
  expect(rateComplexity(goal, files, reach)).toBe(level);
});
