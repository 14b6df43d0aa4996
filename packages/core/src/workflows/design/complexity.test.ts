import { expect, test } from "vitest";
import { rateComplexity } from "./complexity.ts";

test.each([
  [2, [], "trivial"],
  [3, [], "standard"],
  [6, [], "complex"],
  [10, [], "complex"],
  [11, [], "massive"],
  [1, [{ kind: "feature" }], "standard"],
  [1, [{ kind: "tweak" }, { kind: "restructuring" }], "complex"],
  [1, [{ kind: "migration", reach: "none" }], "massive"],
  [1, [{ reach: "module" }, { reach: "modules" }], "complex"],
])("%i files with %j are %s", (files, reports, level) => {
  expect(rateComplexity(files, reports)).toBe(level);
});
