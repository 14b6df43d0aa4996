import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { definePlan, memoryStore, proposePlan, taskWorkflow } from "@plangate/core";
import { createSession, reportSession, resolveSettings } from "@plangate/core/internal";
import { expect, test } from "vitest";
import { planTable, runTable } from "../../../core/src/kernel/tables.ts";
import { replansTable } from "../../../core/src/session/replans.ts";
import { taskTable } from "../../../core/src/session/task-record.ts";
import { workerTable } from "../../../core/src/session/worker-record.ts";
import { temporaryFolder } from "../test-support.ts";
import { keepDocuments } from "./keep-documents.ts";
import { takeEdits } from "./take-edits.ts";

const plan = definePlan({
  goal: "Add things",
  tasks: [
    { id: "a", title: "A", writes: "a.js" },
    {
      id: "b",
      title: "B",
      dependsOn: "a",
      writes: "b.js",
      writesAreHints: true,
      verify: "npm test",
      meta: { agent: "x" },
    },
  ],
});

async function setUp() {
  const project = { root: temporaryFolder(), stateDirectory: temporaryFolder(), git: false, store: memoryStore() };
  const workflow = taskWorkflow();
  const ledger = await createSession(
    project.store,
    { goal: plan.goal, workflow, createdAt: 0 },
    proposePlan({ rules: [] }, plan),
    (draft) => {
      const setup = { ...resolveSettings([]), options: {}, given: {}, planPaths: [], hasHost: false };
      draft.put(runTable, { ...setup, number: 1, owner: null, startedAt: 0, unclosed: 0 });
      draft.put(taskTable, { id: "a", status: "completed", attempts: 0, flags: [] }, "a");
    },
  );
  const store = (...changes) =>
    ledger.commit({ type: "test", at: 1 }, (draft) => {
      for (const change of changes) change(draft);
    });
  const documents = keepDocuments(project, ledger, workflow, store);
  await documents.flush();
  const folder = join(project.root, workflow.documents.folder(ledger.session));
  const file = (name) => join(folder, ".task", `${name}.json`);
  const read = (name) => JSON.parse(readFileSync(file(name), "utf8"));
  const save = (name, data) => writeFileSync(file(name), JSON.stringify(data));
  const take = () => takeEdits(project, ledger, workflow, []);
  return {
    ...{ ledger, documents, folder, file, read, save, store, take },
    edit: (name, fields) => save(name, { ...read(name), ...fields }),
    report: () => reportSession(ledger.records, false),
    async run() {
      const { changes, taken } = await take();
      await store(...changes);
      await taken();
      await documents.flush();
    },
  };
}

test("an edit is reported, then becomes a replan of only what it changed, and the file is ours again", async () => {
  const { edit, run, report, read, ledger, documents, store, take } = await setUp();
  expect((await take()).changes).toEqual([]);
  edit("b", { title: "Better", note: "Mine" });
  await documents.flush();
  expect(report().notices).toEqual([expect.stringMatching(/b\.json .*taken in by the next run/)]);
  await run();
  expect(ledger.records.get(planTable)).toMatchObject({ revision: 2 });
  expect(ledger.records.get(planTable).plan.tasks).toEqual([
    plan.tasks[0],
    { ...plan.tasks[1], title: "Better", meta: { agent: "x", note: "Mine" } },
  ]);
  expect(ledger.records.get(replansTable)).toMatchObject([{ scope: "edit" }]);
  expect(report().notices).toContainEqual(expect.stringContaining('b: title is now "Better".'));
  await store((draft) => draft.put(taskTable, { id: "b", status: "completed", attempts: 0, flags: [] }, "b"));
  await documents.flush();
  expect(read("b")).toMatchObject({ title: "Better", status: "completed" });
});

test("a new file, saved as UTF-16, is taken in once although the run is killed before the file is ours", async () => {
  const { file, folder, take, store, run, ledger, report } = await setUp();
  writeFileSync(file("my task"), '\uFEFF{ "id": "c",\r\n"title": "C", "depends_on": "b", }', "utf16le");
  await store(...(await take()).changes);
  await run();
  expect(ledger.records.get(replansTable)).toHaveLength(1);
  expect(report().tasks[2]).toMatchObject({ id: "c", dependsOn: ["b"], status: "pending" });
  expect(readdirSync(join(folder, ".task"))).toEqual(["a.json", "b.json", "c.json"]);
});

test("a second edit, made while the first is being taken in, is kept", async () => {
  const { edit, take, store, documents, run, report } = await setUp();
  edit("b", { title: "First" });
  const { changes, taken } = await take();
  edit("b", { title: "Second" });
  await store(...changes);
  await taken();
  await documents.flush();
  await run();
  expect(report().tasks[1].title).toBe("Second");
});

test("an edited status changes nothing, and says what to use", async () => {
  const { edit, run, report, read, ledger } = await setUp();
  edit("b", { status: "completed" });
  await run();
  expect([ledger.records.get(planTable).revision, read("b").status]).toEqual([1, "pending"]);
  expect(report().notices).toEqual([expect.stringContaining('b is still pending. Use "task set"')]);
});

test("a field in the wrong place is pointed out", async () => {
  const { save, run, report } = await setUp();
  save("c", { id: "c", title: "C", dependOn: ["b"], verify: "npm test" });
  await run();
  expect(report().notices.join()).toMatch(/"dependOn".*"depends_on".*"verify".*"plangate.verify"/);
});

test("a file that cannot be read stops the run with its line, and is left alone", async () => {
  const { file, run, documents } = await setUp();
  const broken = '{\n"id": "b",\n"title" "B"\n}';
  writeFileSync(file("b"), broken);
  await expect(run()).rejects.toMatchObject({
    code: "unreadable-file",
    line: 3,
    file: ".workflow/active/WFS-add-things/.task/b.json",
  });
  await documents.flush();
  expect(readFileSync(file("b"), "utf8")).toBe(broken);
});

test.each([
  ["which depends on", "a", { id: "a", depends_on: ["b"] }],
  ['unknown task "z"', "b", { id: "b", depends_on: ["z"] }],
  ["must keep its id", "a", { id: "z" }],
  ["Two files", "copy", { id: "b", title: "Other" }],
])("an edit is refused with %s", async (reason, name, data) => {
  const { save, run, read } = await setUp();
  save(name, data);
  await expect(run()).rejects.toThrow(reason);
  expect(read(name)).toEqual(data);
});

test.each([
  [1, "PROCEED_WITH_FIXES"],
  [-1, "PROCEED"],
])("only an edit made during a worker's turn needs a person (%d)", async (endsAfter, verdict) => {
  const { edit, file, store, run, report } = await setUp();
  edit("b", { plangate: { version: 1, verify: [] } });
  const endedAt = statSync(file("b")).ctimeMs + endsAfter;
  const worker = { id: "implement-1", task: "a", role: "implement", history: [], usage: {}, startedAt: 0, endedAt };
  await store((draft) => draft.put(workerTable, worker, "implement-1"));
  await run();
  expect(report().verdict).toBe(verdict);
});

test("another document stays as it was edited, until it is adopted", async () => {
  const { folder, run, report, documents } = await setUp();
  const list = join(folder, "TODO_LIST.md");
  writeFileSync(list, "Mine");
  await run();
  expect([readFileSync(list, "utf8"), report().notices]).toEqual([
    "Mine",
    [expect.stringContaining("does not follow it")],
  ]);
  await documents.adopt(["TODO_LIST.md", "absent.md"]);
  await documents.flush();
  expect(readFileSync(list, "utf8")).toContain("- [x]");
});
