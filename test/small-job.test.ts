import { scriptedAdapter } from "@plangate/testing";
import { expect, test } from "vitest";
import { app, openCheckedProject, testOf } from "./support.ts";

const goal = "half(3) gives 1, and should give 1.5";
const files = { ...app, "src/half.js": "module.exports = (number) => number >> 1;\n" };
const task = {
  title: "Keep the fraction in half",
  type: "bugfix",
  description:
    "`src/half.js` halves with a bit shift, which drops the fraction. Divide by two instead, and keep the signature `(number) => number`. Add `test/half.test.js`, with node:test as in `test/old.test.js`.",
  acceptance: ["half(3) is 1.5", "half(4) is still 2"],
  writes: ["src/half.js", "test/half.test.js"],
  verify: ["node --test test/half.test.js"],
  approach: "tdd",
  commit: "fix: keep the fraction in half",
};
const roles = {
  context: { reply: { conflict_risk: "medium", conflict_areas: [], task, decisions: ["Nothing is rounded"] } },
  test: { files: { "test/half.test.js": testOf("half").replace("(2), 4", "(3), 1.5").replace("doubles", "halves") } },
  implement: { files: { "src/half.js": "module.exports = (number) => number / 2;\n" } },
};

test.each([true, false])(
  "a one-line fix takes four workers and 15 kB of briefs at most, on a host with structuredOutput %s",
  async (structuredOutput) => {
    const { run, landed, commits } = await openCheckedProject({ files });
    const adapter = Object.assign(scriptedAdapter({ roles }), { capabilities: { structuredOutput } });
    const ask = (questions) => questions.map(({ id, options }) => ({ question: id, value: options[0].id }));
    const report = await run({ goal, adapter, ask });
    expect([report.status, landed(report)]).toEqual(["completed", task.writes]);

    expect(commits(report)).toEqual([task.commit]);
    expect(adapter.requests.map(({ role }) => role)).toEqual(["context", "test", "implement", "audit"]);
    const briefs = adapter.requests.map(({ brief }) => brief);
    expect(Buffer.byteLength(briefs.join(""))).toBeLessThanOrEqual(15_000);
    expect(briefs.filter((brief) => brief.includes('"properties"'))).toHaveLength(structuredOutput ? 0 : 4);
    expect(briefs[0]).toContain("Recent commits");
    expect(briefs[3]).toContain("diff --git a/src/half.js b/src/half.js\n@@");
  },
);
