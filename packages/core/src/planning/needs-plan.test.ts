import { contextAdvisory, needsPlan } from "@plangate/core";
import { expect, test } from "vitest";

const command = (command) => ({ kind: "command", command });

test.each([
  [{ kind: "answer" }, false, "reads-only"],
  [command("git status && grep -r limit src"), false, "reads-only"],
  [{ kind: "edit", requestedTypo: true, lines: 1 }, false, "typo"],
  [{ kind: "edit", requestedTypo: true }, true, "changes-files"],
  [{ kind: "edit", lines: 1 }, true, "changes-files"],
  [{ kind: "edit", requestedTypo: true, lines: 1, steps: 2 }, true, "several-steps"],
  [{ kind: "delete" }, true, "changes-files"],
  ...[
    "npm install",
    "git commit",
    "cat a > b",
    "ls; rm a",
    "ls $(rm a)",
    "git diff --output=a",
    "lsof",
    "",
    undefined,
  ].map((line) => [command(line), true, "changes-state"]),
  [{ kind: "design" }, true, "design"],
  [{ kind: "document" }, true, "document"],
  [{ kind: "delegate" }, true, "delegates"],
  [{ kind: "unheard-of" }, true, "doubt"],
])("%j needs a plan: %s, for %s", (action, needed, reason) => {
  expect(needsPlan(action)).toMatchObject({ needed, reason });
});

test("a request to skip the plan gets an explanation, and the plan", () => {
  expect(needsPlan({ kind: "create", skipRequested: true })).toMatchObject({
    needed: true,
    explanation: expect.stringContaining("the plan comes first"),
  });
});

test("the context advisory shows from any one threshold on", () => {
  expect(contextAdvisory({ fileReads: 4, largeOutputs: 2, turns: 19 })).toBeUndefined();
  for (const use of [{ fileReads: 5 }, { largeOutputs: 3 }, { turns: 20 }])
    expect(contextAdvisory(use)).toMatch(/compact/);
});
