import { appendFileSync, chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { open } from "node:fs/promises";
import { join } from "node:path";
import { planDigest } from "@plangate/core/internal";
import { expect, it, vi } from "vitest";
import { temporaryFolder } from "../test-support.ts";
import { readPlan } from "./read-plan.ts";
import { writeProgress } from "./write-progress.ts";

vi.mock("node:fs/promises", { spy: true });

/** Writes statuses by id, and holds that the plan stays the same and that a second write does nothing. */
async function progress(path, statuses, tag?) {
  const source = await readPlan(path, { tag });
  const tasks = source.plan.tasks.map((task) => ({ ...task, status: statuses[task.id] ?? "pending" }));
  const result = await writeProgress(source, tasks);
  expect(planDigest((await readPlan(path, { tag })).plan)).toBe(planDigest(source.plan));
  expect(await writeProgress(source, tasks)).toEqual({ ...result, written: [] });
  return result;
}

const fileWith = (name, content) => join(temporaryFolder({ [name]: content }), name);
const done = (id, title) => ({ id, title, status: "completed" as const });

const list = (mark) =>
  `## Phase 1: Café\n- [X] T001 Été\n\`\`\`\n- [ ] T002 B\n\`\`\`\n-  [${mark}]  T002 B  \n- [ ] T003 C`;

it.each([
  ["UTF-8", (text) => Buffer.from(`😀\n${text}\n`)],
  ["a byte-order mark and CRLF", (text) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`)],
  ["mixed line ends", (text) => Buffer.from(text.replace("\n", "\r\n").replace("Été\n", "Été\r"))],
  ["UTF-16 LE", (text) => Buffer.from(`\uFEFF😀\r\n${text}`, "utf16le")],
  ["UTF-16 BE", (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16()],
])("ticks one box as the file does, and leaves a skipped one open, in %s", async (_, encode) => {
  const file = fileWith("tasks.md", encode(list(" ")));
  const statuses = { "phase-1": "completed", T001: "completed", T002: "completed", T003: "skipped" };
  expect(await progress(file, statuses)).toEqual({ written: ["T002"], missed: [] });
  expect(readFileSync(file)).toEqual(encode(list("X")));
});

it("leaves a plan alone that was saved in a code page meanwhile", async () => {
  const bytes = Buffer.from(list(" "), "latin1");
  const path = fileWith("tasks.md", bytes);
  expect(await writeProgress({ path }, [done("T002", "B")])).toEqual({ written: [], missed: ["T002"] });
  expect(readFileSync(path)).toEqual(bytes);
});

it.each([
  ["**Status**: Pending", "completed", "**Status**: Done"],
  ["- **Status:** ⬜ NOT STARTED (since May)", "completed", "- **Status:** ✅ DONE (since May)"],
  [
    "**Size**: S | **Status**: `in progress` | **Owner**: Ops",
    "skipped",
    "**Size**: S | **Status**: `skipped` | **Owner**: Ops",
  ],
  ["Status: [ ]", "completed", "Status: [x]"],
  ["Status: [ ]", "skipped", "Status: [ ] Skipped"],
  ["Status: Todo\n### Task 2: B\nStatus: Complete", "completed", "Status: Complete\n### Task 2: B\nStatus: Complete"],
])("rewrites %j as %s", async (before, status, after) => {
  const file = fileWith("tasks.md", `### Task 1: A\n${before}\n- [ ] Works\n`);
  await progress(file, { 1: status });
  expect(readFileSync(file, "utf8")).toBe(`### Task 1: A\n${after}\n- [ ] Works\n`);
  expect((await readPlan(file)).plan.tasks[0].status).toBe(status);
});

it("sets and inserts Task Master's statuses in one tag, in its own words", async () => {
  const text = (parent, first, second) =>
    `{ "master": { "tasks": [{ "id": 2, "title": "A", "status": "pending" }] },
  "shop": { "tasks": [{ "id": 11, "title": "Z", "status": "Done" }, {
\t"id": 2, /* "status": "pending" */
\t"title": "A", "subtasks": [
\t  {"id":1,"title":"B"${first}},
\t  { "id": 2, "title": "C", "Status" : "${second}", "dependencies": [11], },
\t],
\t"priority": 1.50${parent} // last
  }] } }`.replaceAll("\n", "\r\n");
  const file = fileWith("tasks.json", text("", "", "in-progress"));
  const result = await progress(file, { 11: "skipped", 2: "completed", 2.1: "skipped", 2.2: "completed" }, "shop");
  expect(result).toEqual({ written: ["2", "2.1", "2.2"], missed: [] });
  expect(readFileSync(file, "utf8")).toBe(text(',\n\t"status": "done"', ',"status":"cancelled"', "done"));
  expect((await readPlan(file, { tag: "shop" })).plan.tasks.at(-1).dependsOn).toEqual(["11"]);
});

it("sets a session's task files and rows, and leaves a container one", async () => {
  const files = (status, inserted, mark) => ({
    "workflow-session.json": "{}",
    ".task/IMPL-1.json": '{ "id": "IMPL-1", "status": "container" }',
    ".task/IMPL-1.1.json": `{ "steps": [{ "status": "pending" }], "status": "${status}" }`,
    ".task/IMPL-2.json": `{\n  "id": "IMPL-2"${inserted}\n}\n`,
    ".task/IMPL-3.json": '{ "status": { "phase": 2 } }',
    ".task/IMPL-4.json": "{ broken",
    "TODO_LIST.md": `- [${mark}] **IMPL-1.1**: A\n- [ ] IMPL-2\n- [ ] IMPL-3\n`,
  });
  const folder = temporaryFolder(files("pending", "", " "));
  const statuses = { "IMPL-1": "completed", "IMPL-1.1": "completed", "IMPL-2": "skipped", "IMPL-3": "completed" };
  expect(await progress(folder, statuses)).toEqual({ written: ["IMPL-1.1", "IMPL-2"], missed: ["IMPL-3"] });
  for (const [file, text] of Object.entries(files("completed", ',\n  "status": "skipped"', "x"))) {
    expect(readFileSync(join(folder, file), "utf8")).toBe(text);
  }
});

it("misses a task that is gone, renamed or has no place for a status", async () => {
  const path = fileWith("tasks.md", "- [ ] T001 Other\n- [ ] T003 C\n## Task 4: D");
  const tasks = [done("T001", "A"), done("T002", "B"), done("T003", "C"), done("4", "D")];
  expect(await writeProgress({ path }, tasks)).toEqual({ written: ["T003"], missed: ["T001", "T002", "4"] });
  const nothing = { written: [], missed: ["T001", "T002", "T003", "4"] };
  expect(await writeProgress({ path: `${path}.gone` }, tasks)).toEqual(nothing);
  expect(await writeProgress({ path: fileWith("tasks.json", "{ half") }, tasks)).toEqual(nothing);
});

it.each(["plan.yaml", "plan.json"])("never writes %s", async (name) => {
  const text = '{ "tasks": [{ "id": "a", "title": "A", "status": "pending" }] }';
  const file = fileWith(name, text);
  expect(await progress(file, { a: "completed" })).toEqual({ written: [], missed: [] });
  expect(readFileSync(file, "utf8")).toBe(text);
});

it.skipIf(process.platform === "win32")("keeps a link and the file's mode, and leaves nothing behind", async () => {
  const folder = temporaryFolder({ "real.md": "- [ ] T001 A" });
  const [real, link] = [join(folder, "real.md"), join(folder, "tasks.md")];
  chmodSync(real, 0o764);
  symlinkSync("real.md", link);
  await progress(link, { T001: "completed" });
  expect(readFileSync(real, "utf8")).toBe("- [x] T001 A");
  expect([lstatSync(link).isSymbolicLink(), statSync(real).mode & 0o777]).toEqual([true, 0o764]);
  expect(readdirSync(folder).sort()).toEqual(["real.md", "tasks.md"]);
});

it("keeps an edit that lands while it writes", async () => {
  const path = fileWith("tasks.md", "- [ ] T001 A\n");
  vi.mocked(open).mockImplementationOnce((...given) => {
    appendFileSync(path, "- [ ] T002 Added\n");
    return open(...given);
  });
  expect(await writeProgress({ path }, [done("T001", "A")])).toEqual({ written: ["T001"], missed: [] });
  expect(readFileSync(path, "utf8")).toBe("- [x] T001 A\n- [ ] T002 Added\n");
});

it("keeps all of many writes at once", async () => {
  const ids = Array.from({ length: 10 }, (_, index) => `T10${index}`);
  const text = (mark) => ids.map((id) => `- [${mark}] ${id} A`).join("\n");
  const path = fileWith("tasks.md", text(" "));
  await Promise.all(ids.map((id) => writeProgress({ path }, [done(id, "A")])));
  expect(readFileSync(path, "utf8")).toBe(text("x"));
});

it("names the file and leaves it whole when the disk refuses", async () => {
  const path = fileWith("tasks.md", "- [ ] T001 A");
  vi.mocked(open).mockRejectedValueOnce(new Error("ENOSPC: no space left on device, open"));
  await expect(writeProgress({ path }, [done("T001", "A")])).rejects.toMatchObject({
    code: "state-unwritable",
    file: path,
  });
  expect(readFileSync(path, "utf8")).toBe("- [ ] T001 A");
});
