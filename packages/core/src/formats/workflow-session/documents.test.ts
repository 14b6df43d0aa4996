import { expect, it } from "vitest";
import { Overlay, RecordSet } from "../../kernel/record-set.ts";
import { viewSession } from "../../kernel/session.ts";
import { planTable, runTable, sessionTable } from "../../kernel/tables.ts";
import { planOf } from "../../plan/graph/test-support.ts";
import { verificationTable } from "../../planning/verification/verification.ts";
import { archiveTable } from "../../session/project.ts";
import { approvalTable } from "../../session/revision.ts";
import { workerTable } from "../../session/worker-record.ts";
import { SettingsSchema } from "../../settings/settings.ts";
import { renderDocuments } from "./documents.ts";

const dimensions = Object.fromEntries([..."ABCDEFGHIJ"].map((name) => [name, "PASS"]));
const worker = { role: "plan", history: [], usage: {} };

function setUp(run = {}) {
  const records = new Overlay(new RecordSet(), 0);
  const setup = {
    settings: SettingsSchema.parse({}),
    options: {},
    given: {},
    sources: {},
    planPaths: [],
    hasHost: true,
  };
  const checked = { read: [], reviewed: [], findings: [], verdict: "PROCEED" };
  records.put(sessionTable, { id: "WFS-a", goal: "A", createdAt: 0, workflow: { name: "tasks", version: 1 } });
  records.put(runTable, { ...setup, number: 1, unclosed: 0, owner: null, startedAt: 0, ...run });
  records.put(planTable, { revision: 1, plan: planOf({ a: {} }), digest: "now", ...checked });
  return { records, render: () => renderDocuments(viewSession(records)) };
}

it("shows a verification only while it is of this plan", () => {
  const { records, render } = setUp();
  const reported = (digest) => {
    records.put(verificationTable, { digest, at: 0, verdict: "PROCEED", findings: [], dimensions, reviewed: true });
    return ".process/PLAN_VERIFICATION.md" in render();
  };
  expect(["now", "earlier"].map(reported)).toEqual([true, false]);
});

it("keeps the first start of execution through a later approval, and stamps the resumption", () => {
  const { records, render } = setUp({ startedAt: 5000, owner: { pid: 1 } });
  records.put(workerTable, { ...worker, id: "planner", startedAt: 0 }, "planner");
  records.put(workerTable, { ...worker, id: "first", task: "a", startedAt: 1000 }, "first");
  records.put(approvalTable, { digest: "now", at: 6000, by: { person: "ada" }, commandsAllowed: true });
  expect(JSON.parse(render()["workflow-session.json"])).toMatchObject({
    status: "active",
    execution_started_at: "1970-01-01T00:00:01.000Z",
    resumed_at: "1970-01-01T00:00:05.000Z",
  });
});

it("never brings an archived session's folder back", () => {
  const { records, render } = setUp();
  records.put(archiveTable, { at: 0, folder: ".workflow/archives/WFS-a" });
  expect(render()).toEqual({});
});
