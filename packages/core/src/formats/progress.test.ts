import fc from "fast-check";
import { expect, it } from "vitest";
import { decodeText } from "../base/decode-text.ts";
import { planDigest } from "../plan/plan.ts";
import { parsePlan } from "./parse-plan.ts";
import { ifReadable, markProgress } from "./progress.ts";

const starts = [
  "- [ ] ",
  "  - [] ",
  "- [X] ",
  "- [~] ",
  "## ",
  "### Task 1: ",
  "### [ ] ",
  "### Task 2 ",
  "- ",
  "",
  "**Status**: ",
  "Status: ",
];
const words = [
  "T001 ",
  "1.1 ",
  "[P] ",
  "after T001 ",
  "src/a.ts ",
  "Pending ",
  "⬜ ",
  "✅ ",
  "(é) ",
  "**",
  "~~",
  "| ",
  "[ ] ",
  "<!-- -->",
  "---",
];
const line = fc.tuple(fc.constantFrom(...starts), fc.array(fc.constantFrom(...words), { maxLength: 3 }));
const list = fc
  .array(line, { minLength: 3, maxLength: 10 })
  .map((lines) => lines.map((parts) => parts.flat().join("")).join("\r\n"));

it("completes the tasks of any list without changing what it asks for", () => {
  let changed = 0;
  fc.assert(
    fc.property(list, (text) => {
      const before = ifReadable(() => parsePlan(text, "tasks.md").plan);
      const tasks = before?.tasks.map((task) => ({ ...task, status: "completed" as const })) ?? [];
      const [change] = markProgress(new TextEncoder().encode(text), "tasks.md", tasks).changes;
      if (!before || !change) return;
      changed++;
      const after = parsePlan(decodeText(change.bytes), "tasks.md").plan;
      expect(planDigest(after)).toBe(planDigest(before));
      expect(after.tasks.filter(({ id, status }) => change.tasks.includes(id) && status !== "completed")).toEqual([]);
      expect(markProgress(change.bytes, "tasks.md", tasks).changes).toEqual([]);
    }),
    { seed: 1, numRuns: 400 },
  );
  expect(changed).toBeGreaterThan(100);
});
