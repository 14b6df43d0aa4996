import { expect, test } from "vitest";
import { Overlay, RecordSet } from "../../kernel/record-set.ts";
import { planTable } from "../../kernel/tables.ts";
import { planOf } from "../../plan/graph/test-support.ts";
import { designTable, replansTable } from "../../session/replans.ts";
import { approvalTable, revise } from "../../session/revision.ts";
import { evidenceTable, failingTestsTable, taskTable } from "../../session/task-record.ts";
import { livePlan } from "./impact.ts";
import { recordReplan } from "./record-replan.ts";

const commits = { base: "1", tests: "2", work: "2" };
const resume = {
  at: "implement",
  ...commits,
  contributors: [],
  broken: [],
  byproducts: [],
  files: [],
  summary: "",
  flags: [],
};
const underWay = { status: "active", attempts: 1, flags: [], resume, widened: ["more.js"] };

function session(tasks, records = {}, read = []) {
  const draft = new Overlay(new RecordSet(), 5);
  revise({ origin: "file", plan: planOf(tasks), rules: [], findings: read })(draft);
  for (const [id, record] of Object.entries(records)) {
    draft.put(taskTable, { id, attempts: 0, flags: [], ...record }, id);
    draft.put(evidenceTable, [{ kind: "override", at: 0, by: "ada", status: "pending" }], id);
  }
  const replan = (tasks, more = {}) =>
    recordReplan({ plan: planOf(tasks), reason: "Why", scope: "edit", ...more }, [])(draft);
  return { draft, replan, statuses: () => livePlan(draft).tasks.map(({ status }) => status) };
}

test("the history holds the plan and design as they were", () => {
  const { draft, replan } = session({ a: {}, b: {} }, { a: { status: "completed" } });
  const design = { summary: "Old", approach: "", decisions: [], risks: [] };
  draft.put(designTable, design);
  replan({ a: {} }, { design: { ...design, summary: "New" } });
  expect(draft.get(replansTable)).toMatchObject([
    {
      ...{
        at: 5,
        reason: "Why",
        design,
        removed: ["b"],
        changes: ['Removed b: "b".', 'Design: summary is now "New".'],
      },
      before: { tasks: [{ status: "completed" }, { status: "pending" }] },
    },
  ]);
  expect(draft.get(designTable).summary).toBe("New");
});

test("only a task that is unchanged, in what it inherits too, keeps its work", () => {
  const tasks = { same: {}, reworded: {}, relinked: {}, parent: {}, child: { parent: "parent" } };
  const { draft, replan } = session(tasks, { same: underWay, reworded: underWay, relinked: underWay, child: underWay });
  replan({ ...tasks, reworded: { title: "New" }, relinked: { dependsOn: "same" }, parent: { acceptance: "More" } });
  expect(draft.all(taskTable)).toEqual([
    { id: "same", ...underWay, status: "pending" },
    ...["reworded", "relinked", "child"].map((id) => ({ id, status: "pending", attempts: 0, flags: [] })),
  ]);
});

test("a removed task owes no tests, and its id starts afresh when it is used again", () => {
  const done = { status: "completed", summary: "Old" };
  const { draft, replan, statuses } = session({ a: {}, b: {} }, { a: done, b: done });
  draft.put(failingTestsTable, ["a", "b"]);
  replan({ a: { title: "Renamed" } });
  expect(draft.get(failingTestsTable)).toEqual(["a"]);
  replan({ a: {}, b: {} });
  expect(statuses()).toEqual(["completed", "pending"]);
  expect([draft.get(taskTable, "b").summary, draft.get(evidenceTable, "b")]).toEqual([undefined, []]);
  expect(draft.get(evidenceTable, "a")).toHaveLength(1);
});

test("a new task is pending, whatever it or its parent says", () => {
  const tasks = { parent: { status: "completed" }, old: { parent: "parent" } };
  const { replan, statuses } = session(tasks);
  replan({ ...tasks, child: { parent: "parent" }, other: { status: "completed" } });
  expect(statuses()).toEqual(["pending", "skipped", "pending", "pending"]);
});

test("a replan does not clear what reading the plan found, until that is approved", () => {
  const { draft, replan } = session({ a: {} }, {}, [
    { code: "missing-task", severity: "high", message: "", tasks: [] },
  ]);
  replan({ a: { title: "Two" } });
  expect(draft.get(planTable).verdict).toBe("PROCEED_WITH_FIXES");
  draft.put(approvalTable, {
    digest: draft.get(planTable).digest,
    by: { person: "ada" },
    at: 0,
    commandsAllowed: true,
  });
  replan({ a: { title: "Three" } });
  expect(draft.get(planTable).verdict).toBe("PROCEED");
});
