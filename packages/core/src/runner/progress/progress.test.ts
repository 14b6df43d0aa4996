import { simulate } from "@plangate/testing";
import { describe, expect, test } from "vitest";
import { overrideTask } from "../../execution/override.ts";
import { planTable } from "../../kernel/tables.ts";
import { definePlan } from "../../plan/plan.ts";
import { memoryStore } from "../../ports/memory-store.ts";
import { landingTable } from "../../session/project.ts";
import { approvalTable, revise } from "../../session/revision.ts";
import { cancellation } from "../commands.ts";
import { Ledger } from "../ledger.ts";
import { taskListOf } from "./task-list.ts";

const task = (id, ...dependsOn) => ({ id, title: `Do ${id}`, dependsOn, writes: [`src/${id}.js`] });
const planOf = (...tasks) => ({ goal: "Goal", tasks });
const run = (tasks, options = {}) => simulate({ plan: planOf(...tasks), yes: true, separation: "off", ...options });
const taking = (times) => ({ roles: { implement: ({ task }) => ({ seconds: times[task] }) } });
const stuck = { implement: { reply: { outcome: "blocked", summary: "No." } } };
const ofType = ({ events }, type) => events.filter((event) => event.type === type);
const shown = (items) => items.map(({ title, status }) => `${title} ${status}`);
const changesOf = (report) =>
  ofType(report, "task-list-changed").map(({ changes }) =>
    changes.map(({ type, item }) => `${type} ${item.step} ${item.status}`).join(", "),
  );
const diamond = [task("a"), task("b", "a"), task("c", "a"), task("d", "b", "c")];

describe("the task list", () => {
  test("moves a group together, and starts what follows in the change that completes a step", async () => {
    const report = await run(diamond, taking({ a: 10, b: 30, c: 20, d: 10 }));
    expect(changesOf(report)).toEqual([
      "added 1 in_progress, added 2 pending, added 3 pending, added 4 pending",
      "updated 1 completed, updated 2 in_progress, updated 3 in_progress",
      "updated 3 completed",
      "updated 2 completed, updated 4 in_progress",
      "updated 4 completed",
    ]);
    const types = report.events.map(({ type }) => type);
    expect(types.slice(types.indexOf("task-completed")).slice(0, 4)).toEqual([
      "task-completed",
      "task-list-changed",
      "progress-reported",
      "task-started",
    ]);
  });

  test.each([{ yes: false }, { planOnly: true }, { yes: false, strategy: "ask", answers: { approval: "approve" } }])(
    "is empty for a plan that does not start: %j",
    async (options) => {
      const report = await run(diamond, options);
      expect([report.status, report.taskList, changesOf(report)]).toEqual(["waiting", [], []]);
    },
  );

  test("lists leaves in the plan's order, under their own numbers, without secrets", async () => {
    const secret = { ...task("x", "7"), title: "Set\nAPI_KEY=abc123", parent: "group" };
    const { taskList } = await run([{ id: "group", title: "Group" }, secret, task("7"), task("2")]);
    expect(taskList.map(({ title }) => title)).toEqual([
      "Step 8: Set API_KEY=(hidden)",
      "Step 7: Do 7",
      "Step 2: Do 2",
    ]);
  });

  test("follows a new plan only once it is approved, and gives no number twice", async () => {
    const first = await run([task("1"), task("2", "1"), task("3", "2"), task("4", "2")], { tasks: { 2: stuck } });
    expect(first.taskList.map(({ status }) => status)).toEqual(["completed", "pending", "pending", "pending"]);

    const plan = planOf({ ...task("1"), title: "Renamed" }, { ...task("2", "1"), title: "Other" }, task("3", "2"));
    const unapproved = await first.resume({ plan });
    expect([unapproved.taskList, changesOf(unapproved)]).toEqual([first.taskList, changesOf(first)]);

    const approved = await unapproved.resume({ yes: true });
    expect(changesOf(approved)[changesOf(first).length]).toBe(
      "dropped 2 dropped, dropped 4 dropped, added 5 in_progress",
    );
    expect(shown(approved.taskList)).toEqual([
      "Step 1: Do 1 completed",
      "Step 5: Other pending",
      "Step 3: Do 3 pending",
    ]);
  });

  test("has nothing pending after an abort, and the same steps after resuming", async () => {
    const controller = new AbortController();
    const onEvent = ({ type }) => type === "progress-reported" && controller.abort();
    const aborted = await run(diamond, { signal: controller.signal, onEvent });
    expect(shown(aborted.taskList)).toEqual(["Step 1: Do a completed"]);
    expect(ofType(aborted, "progress-reported").map(({ closing }) => closing)).toEqual([false]);
    expect((await aborted.resume()).taskList.map(({ step }) => step)).toEqual([1, 2, 3, 4]);
  });
});

describe("with no runner", () => {
  async function started(...tasks) {
    const store = memoryStore();
    const commit = async (change) => {
      const ledger = new Ledger(store, "session");
      await ledger.refresh();
      await ledger.commit({ type: "test", at: 0 }, change);
      return { items: taskListOf(ledger.records), stored: (await store.read("session", 0)).at(-1).records };
    };
    await commit((draft) => {
      revise({ origin: "planner", plan: definePlan(planOf(...tasks)), rules: [] })(draft);
      draft.put(approvalTable, {
        digest: draft.get(planTable).digest,
        by: { person: "ada" },
        at: 0,
        commandsAllowed: true,
      });
      draft.put(landingTable, { strategy: "current", branch: "main", base: null, tip: "1" });
    });
    await commit(overrideTask("a", "completed", "person"));
    return commit;
  }

  test("a cancel drops what is unfinished", async () => {
    const commit = await started(...diamond);
    expect(shown((await commit(cancellation("person"))).items)).toEqual(["Step 1: Do a completed"]);
  });

  test("a task that is opened again becomes a new step", async () => {
    const commit = await started(task("a"));
    const { items } = await commit(overrideTask("a", "pending", "person"));
    expect(shown(items)).toEqual(["Step 1: Do a completed", "Step 2: Do a pending"]);
  });

  test("a finished task stores one item, and not the list", async () => {
    const commit = await started(...diamond);
    const { stored } = await commit(overrideTask("b", "completed", "person"));
    expect([Object.keys(stored.listItem), stored.taskList]).toEqual([["2"], undefined]);
  });
});

describe("progress messages", () => {
  test("give measured times, and close when nothing is unfinished", async () => {
    const reports = ofType(await run([task("a"), task("b")], taking({ a: 3725, b: 222 })), "progress-reported");
    expect(reports).toMatchObject([
      {
        ...{ done: 1, remaining: 1, total: 2, closing: false },
        text: "✅ Step 2 completed (1 of 2): Do b\n⏱️ 3m 42s\n\nPending 1/2\n[] Step 1: Do a\n[x] Step 2: Do b (3m 42s)",
      },
      {
        ...{ done: 2, remaining: 0, closing: true, item: { step: 1 } },
        text: "✅ Plan complete: 2 steps done, and nothing remains.\n⏱️ 1h 5m 47s summed over the steps, 1h 2m 5s from start to finish",
      },
    ]);
  });

  test("tell of a skipped step, which leaves the count", async () => {
    const blocked = await run([task("a"), task("b", "a")], { tasks: { a: stuck } });
    expect(ofType(blocked, "progress-reported")).toEqual([]);
    expect(ofType(await blocked.resume({ statuses: { a: "skipped" } }), "progress-reported")).toMatchObject([
      { text: expect.stringContaining("Step 1 skipped"), total: 1 },
      { closing: true, done: 1 },
    ]);
  });

  test("show only the steps near the work in a long plan", async () => {
    const tasks = Array.from({ length: 120 }, (_, index) => task(`t${index + 1}`));
    const { text } = ofType(await run(tasks, { concurrency: 1 }), "progress-reported")[69];
    expect(text.match(/^\[x?\]/gm)).toHaveLength(50);
    expect(text).toMatch(/Pending 70\/120\n.*\[x\] Step 70: .*\n\[\] Step 71: .*70 other steps not shown$/s);
  });
});

describe("check-ins", () => {
  const chain = [task("a"), { ...task("b", "a"), title: "b | c" }, task("c", "b")];

  test("come once an interval, and end with a table in which all is done", async () => {
    const checkIns = ofType(await run(chain, taking({ a: 10, b: 700, c: 10 })), "checked-in");
    expect(checkIns.map(({ done, closing }) => [done, closing])).toEqual([
      [1, false],
      [1, false],
      [3, true],
    ]);
    expect(checkIns[1].text.replace(/\d+\.\d+\.\d+/, "1.2.3")).toBe(
      "## plangate 1.2.3\n\nStarted 2030-01-01 00:00 UTC, 10m 0s elapsed\n\n| # | Task | Status |\n|---|---|---|\n" +
        "| 1 | Do a | ✅ done |\n| 2 | b \\| c | ⏳ running |\n| 3 | Do c | 🕐 waiting |",
    );
  });

  test.each([
    [{ workFeedbackIntervalMinutes: -3 }, 150, 3],
    [{ workFeedbackIntervalMinutes: 999 }, 3700, 2],
    [{ workFeedbackActive: false }, 3700, 0],
    [{}, 100, 0],
  ])("with %j, a step of %i seconds brings %i", async (settings, seconds, count) => {
    expect(ofType(await run([task("a")], { ...settings, ...taking({ a: seconds }) }), "checked-in")).toHaveLength(
      count,
    );
  });

  test("stop when a listener fails the run", async () => {
    const onEvent = ({ type }) => {
      if (type === "checked-in") throw new Error("No screen");
    };
    const report = await run(chain, { ...taking({ a: 3000 }), onEvent });
    expect([report.status, ofType(report, "checked-in").length]).toEqual(["failed", 1]);
  });
});
