import { join } from "node:path";
import { finishSession, setTaskStatus } from "@plangate/runtime";
import { describe, expect, test } from "vitest";
import { app, contents, openProject, workers, write } from "./support.ts";

const box = (done) => (done ? "[x]" : "[ ]");
const session = ".workflow/active/WFS-old";
const taskFile = (id, status, parent) => ({
  [`${session}/.task/${id}.json`]: JSON.stringify({ id, title: id, status, parent }),
});

/** Each has a parent 1 with a subtask 1.1, and then a task 2. The arguments say which of those are done. */
const formats = {
  "tasks.md": (one, sub, two) => ({
    "tasks.md": `- ${box(one)} Task 1: Parser\n  - ${box(sub)} 1.1 Tokens\n- ${box(two)} Task 2: Printer\n`,
  }),
  "headings.md": (...done) => {
    const [one, sub, two] = done.map((each) => `**Status**: ${each ? "✅ Done" : "⬜ Pending"}`);
    return { "headings.md": `## Task 1: Parser\n${one}\n### Task 1.1: Tokens\n${sub}\n## Task 2: Printer\n${two}\n` };
  },
  "tasks.json": (...done) => {
    const [one, sub, two] = done.map((each) => (each ? "done" : "pending"));
    const tasks = [
      { id: 1, title: "Parser", status: one, subtasks: [{ id: 1, title: "Tokens", status: sub }] },
      { id: 2, title: "Printer", status: two },
    ];
    return { "tasks.json": JSON.stringify({ tasks }) };
  },
  [session]: (...done) => {
    const [one, sub, two] = done.map((each) => (each ? "completed" : "pending"));
    const list = ["1", "1.1", "2"].map((id, place) => `- ${box(done[place])} **${id}**: Work\n`).join("");
    return {
      ...taskFile("1", one),
      ...taskFile("1.1", sub, "1"),
      ...taskFile("2", two),
      [`${session}/TODO_LIST.md`]: list,
    };
  },
};

async function setUp(plan, files) {
  const { root: cwd, run } = await openProject({ files: { ...app, ...files } });
  const implement = ({ task }) => ({ files: { [`${task}.txt`]: `Turn ${adapter.requests.length}` } });
  const adapter = workers({ roles: { plan: { reply: { tasks: [] } }, implement } });
  return {
    cwd,
    go: (options = {}) => run({ plan, adapter, yes: true, strategy: "current", separation: "off", ...options }),
    worked: () => adapter.requests.flatMap(({ task }) => task ?? []),
    onDisk: () => Object.fromEntries(Object.keys(files).map((path) => [path, contents(cwd, path)])),
  };
}

describe.each(Object.entries(formats))("%s", (plan, filesOf) => {
  test("an open subtask of a finished parent is skipped, and stays open in the file", async () => {
    const { go, worked, onDisk } = await setUp(plan, filesOf(true, false, false));
    const { status, tasks, findings } = await go();
    expect([status, tasks.map((task) => task.status), worked()]).toEqual([
      "completed",
      ["completed", "skipped", "completed"],
      ["2"],
    ]);
    expect(findings.map(({ code }) => code)).toContain("task-held");
    expect(onDisk()).toEqual(filesOf(true, false, true));
  });

  test("an open parent of subtasks that were done elsewhere stays open", async () => {
    const { go, onDisk } = await setUp(plan, filesOf(false, true, false));
    await go();
    expect(onDisk()).toEqual(filesOf(false, true, true));
  });

  test("a task that a person sets to pending is opened with its parent, and ticked once it is done again", async () => {
    const { cwd, go, worked, onDisk } = await setUp(plan, filesOf(false, false, false));
    await go({ only: ["1"] });
    expect(onDisk()).toEqual(filesOf(true, true, false));
    await setTaskStatus({ cwd, task: "1.1", status: "pending" });
    expect(onDisk()).toEqual(filesOf(false, false, false));
    expect((await go()).status).toBe("completed");
    expect([worked().sort(), onDisk()]).toEqual([["1.1", "1.1", "2"], filesOf(true, true, true)]);
  });
});

test("a person's own tick after setting a task to pending stays", async () => {
  const filesOf = formats["tasks.md"];
  const { cwd, go, onDisk } = await setUp("tasks.md", filesOf(false, false, true));
  await go({ planOnly: true });
  await setTaskStatus({ cwd, task: "2", status: "pending" });
  expect(onDisk()).toEqual(filesOf(false, false, false));
  write(cwd, filesOf(false, false, true));
  await go({ only: ["1"] });
  expect(onDisk()).toEqual(filesOf(true, true, true));
});

test("a policy's choice between a tick and a task file is written to neither", async () => {
  const files = { ...taskFile("1", "pending"), [`${session}/TODO_LIST.md`]: "- [x] **1**: Work\n" };
  const { go, onDisk } = await setUp(session, files);
  expect([(await go()).status, onDisk()]).toEqual(["completed", files]);
});

test("a skipped subtask keeps what follows it behind the open tasks before it", async () => {
  const files = { "tasks.md": "- [ ] T001 One\n- [x] T002 Two\n  - [ ] Part\n- [ ] T003 Three\n" };
  const { go } = await setUp("tasks.md", files);
  expect((await go({ only: ["T003"] })).code).toBe("only-not-ready");
});

test("`finish` ticks the file though it has to keep the worktree", async () => {
  const filesOf = formats["tasks.md"];
  const { cwd, go, onDisk } = await setUp("tasks.md", filesOf(true, true, false));
  const worktree = join(cwd, (await go({ strategy: "worktree" })).worktree);
  write(worktree, { "mine.txt": "Mine\n" });
  expect(onDisk()).toEqual(filesOf(true, true, false));
  await finishSession({ cwd });
  expect([onDisk(), contents(worktree, "mine.txt")]).toEqual([filesOf(true, true, true), "Mine\n"]);
});
