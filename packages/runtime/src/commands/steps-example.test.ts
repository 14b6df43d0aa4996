import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

// Like every example, it imports the built package.
test("the example's write tool refuses until the plan is approved, and the work is then merged", () => {
  const example = fileURLToPath(new URL("../../../../examples/steps.js", import.meta.url));
  const { status, stdout, stderr } = spawnSync(process.execPath, [example], {
    env: { PATH: process.env.PATH },
    encoding: "utf8",
    timeout: 100_000,
  });
  expect(status, stderr).toBe(0);
  expect(stdout.match(/^(Refused|Wrote|> \w+|Merged.*)/gm)).toEqual([
    ...["Refused", "> Yes", "Refused", "> Looks", "Wrote", "Wrote"],
    "Merged site/add-greeting into main.",
  ]);
});
