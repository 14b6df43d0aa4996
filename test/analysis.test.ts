import { definePlan } from "@plangate/core";
import { resolveSettings } from "@plangate/core/internal";
import { scriptedAdapter } from "@plangate/testing";
import { expect, test } from "vitest";
import { asAnalysis } from "../packages/core/src/workflows/milestones/analysis.ts";
import { openProject, planOf, runs } from "./support.ts";

const [planned] = definePlan(planOf({ id: "M1", title: "Doubling", verify: "node test/old.test.js" })).tasks;
const plan = planOf(asAnalysis(planned, { question: "Does it double?" }, resolveSettings([]).settings));

test("an analysis that changes no file completes, and leaves no commit, even with generated files", async () => {
  const project = await openProject();
  const generated = [{ paths: "stamp.txt", run: "echo made > stamp.txt" }];
  const report = await project.run({ plan, adapter: scriptedAdapter(), generated });
  project.expectSmooth(report);
  expect(report.tasks[0].evidence).toMatchObject([
    { role: "implement", files: [], ledger: { hypotheses: [{ status: "confirmed" }] } },
    { kind: "command", outcome: "passed" },
    { role: "audit", outcome: "sufficient" },
  ]);
  expect(project.commits(report)).toEqual([]);
});

test("an analysis that edits the code unasked is done again, and the edit never lands", async () => {
  const project = await openProject();
  const adapter = scriptedAdapter({ roles: { implement: [runs("echo '// traced' >> src/old.js"), {}] } });
  const report = await project.run({ plan, adapter });
  expect(report).toMatchObject({ status: "completed", tasks: [{ attempts: 1 }] });
  expect(adapter.requests[1].brief).toContain("src/old.js was modified");
  expect(project.landed(report)).toEqual([]);
});
