import { expect, it } from "vitest";
import { Overlay, RecordSet } from "../../kernel/record-set.ts";
import { viewSession } from "../../kernel/session.ts";
import { planOf } from "../../plan/graph/test-support.ts";
import { SettingsSchema } from "../../settings/settings.ts";
import { renderDocuments } from "./documents.ts";

function setUp(run = {}) {
  const records = new Overlay(new RecordSet(), 0);
  records.put("session", { id: "WFS-a", goal: "A", createdAt: 0 });
  records.put("run", { settings: SettingsSchema.parse({}), options: {}, owner: null, startedAt: 0, ...run });
  records.put("plan", { plan: planOf({ a: {} }), digest: "now" });
  return { records, render: () => renderDocuments(viewSession(records)) };
}

it("shows a verification only while it is of this plan", () => {
  const { records, render } = setUp();
  const reported = (digest) => {
    records.put("verification", { digest, at: 0, verdict: "PROCEED", findings: [], dimensions: {}, reviewed: true });
    return ".process/PLAN_VERIFICATION.md" in render();
  };
  expect(["now", "earlier"].map(reported)).toEqual([true, false]);
});

it("keeps the first start of execution through a later approval, and stamps the resumption", () => {
  const { records, render } = setUp({ startedAt: 5000, owner: { pid: 1 } });
  records.put("worker", { id: "planner", startedAt: 0 }, "planner");
  records.put("worker", { id: "first", task: "a", startedAt: 1000 }, "first");
  records.put("approval", { digest: "now", at: 6000 });
  expect(JSON.parse(render()["workflow-session.json"])).toMatchObject({
    status: "active",
    execution_started_at: "1970-01-01T00:00:01.000Z",
    resumed_at: "1970-01-01T00:00:05.000Z",
  });
});

it("never brings an archived session's folder back", () => {
  const { records, render } = setUp();
  records.put("archive", { at: 0, folder: ".workflow/archives/WFS-a" });
  expect(render()).toEqual({});
});
