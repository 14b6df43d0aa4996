import { simulate } from "@plangate/testing";
import { expect, test } from "vitest";

const hinted = {
  id: "a",
  title: "A",
  writes: ["src/a.js", "test/a.test.js"],
  writesAreHints: true,
  verify: "npm test",
};
const other = { id: "b", title: "B", writes: ["src/b.js"], verify: "npm test" };
const run = (path) => {
  const tasks = { a: { implement: { files: { "src/a.js": "a", [path]: "x" } } }, b: { implement: { seconds: 9999 } } };
  return simulate({ plan: { goal: "Goal", tasks: [hinted, other] }, yes: true, attempts: 1, tasks });
};

test("a change beyond a task's hints lands, flagged, and the auditor is told", async () => {
  const { tasks, requests, files } = await run("src/index.js");
  expect([tasks[0].flags, files["src/index.js"]]).toEqual([["beyond-hints"], "x"]);
  expect(requests.find(({ role }) => role === "audit").brief).toMatch(/guessed paths.*\n\n- `src\/index.js`/);
});

test.each(["test/a.test.js", "test/other.test.js", ".workflow/active/x/plan.json", "src/b.js", "vitest.config.ts"])(
  "hints do not free %s",
  async (path) => {
    expect((await run(path)).tasks[0]).toMatchObject({ status: "blocked", reason: expect.stringContaining(path) });
  },
);
