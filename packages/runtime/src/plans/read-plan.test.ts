import { join } from "node:path";
import { expect, it } from "vitest";
import { temporaryFolder } from "../test-support.ts";
import { readPlan } from "./read-plan.ts";

const plan = "goal: Café\r\ntasks:\r\n  - { id: a, title: A }\r\n";
const session = (folder) => ({
  [`${folder}/workflow-session.json`]: '{ "project": "Goal" }',
  [`${folder}/plan.json`]: '{ "task_ids": ["IMPL-1"] }',
  [`${folder}/.task/IMPL-1.json`]: '{ "id": "IMPL-1", "title": "A" }',
});
const active = ".workflow/active/WFS-a";

it.each(["plan.yaml", "."])("reads a plan file saved as UTF-16, given %s", async (path) => {
  const cwd = temporaryFolder({ "plan.yaml": Buffer.from(`\uFEFF${plan}`, "utf16le"), ...session(active) });
  expect(await readPlan(path, { cwd })).toMatchObject({
    format: "plangate",
    path: join(cwd, "plan.yaml"),
    plan: { goal: "Café", tasks: [{ id: "a" }] },
    findings: [],
  });
});

it.each([
  ".",
  ".workflow",
  ".workflow/active",
  active,
  `${active}/plan.json`,
  `${active}/workflow-session.json`,
  `${active}/.task/IMPL-1.json`,
])("finds the one active session, given %s", async (path) => {
  const cwd = temporaryFolder({
    ...session(active),
    ...session(".workflow/archives/WFS-old"),
    ".task/checksum/build": "",
  });
  expect(await readPlan(path, { cwd })).toMatchObject({
    format: "ccw",
    path: join(cwd, active),
    plan: { goal: "Goal", tasks: [{ id: "IMPL-1" }] },
    findings: [],
  });
});

it("names the choices when there are several", async () => {
  const cwd = temporaryFolder({ ...session(active), ...session(".workflow/WFS-b") });
  await expect(readPlan(cwd)).rejects.toMatchObject({
    code: "invalid-usage",
    message: expect.stringMatching(/WFS-a\n.*WFS-b/),
  });
});

it("reports a task file that does not open, and passes over an editor's leftovers", async () => {
  const cwd = temporaryFolder({
    ...session("s"),
    "s/.task/IMPL-2.json/x": "",
    "s/.task/._IMPL-1.json": "\0",
    "s/.task/a.json~": "",
  });
  expect(await readPlan("s", { cwd })).toMatchObject({
    plan: { tasks: [{ id: "IMPL-1" }] },
    findings: [{ code: "unreadable-file", severity: "critical", file: join(cwd, "s/.task/IMPL-2.json") }],
  });
});

it.each([
  ["gone.yaml", "unreadable-file", undefined],
  ["empty", "unreadable-file", undefined],
  ["empty/notes.md", "unreadable-file", undefined],
  ["broken.json", "unreadable-file", 2],
  ["misspelt.yaml", "invalid-plan", 4],
])("refuses %s with one error that names the place", async (path, code, line) => {
  const cwd = temporaryFolder({
    "empty/notes.md": "",
    "broken.json": '{\n"tasks" []}',
    "misspelt.yaml": `${plan}  - { id: b, title: B, dependOn: a }`,
  });
  await expect(readPlan(path, { cwd })).rejects.toMatchObject({ code, file: join(cwd, path), line });
});

const taskMaster = '{ "master": { "tasks": [] }, "shop": { "tasks": [{ "id": 1, "title": "A" }] } }';

it.each([
  [".taskmaster/tasks/tasks.json", taskMaster, "taskmaster", [".", ".taskmaster", ".taskmaster/tasks"]],
  ["specs/001-shop/tasks.md", "- [ ] T001 A", "speckit", [".", "specs", "specs/001-shop"]],
  ["openspec/changes/shop/tasks.md", "- [ ] 1.1 A", "openspec", [".", "openspec", "openspec/changes"]],
  [".kiro/specs/shop/tasks.md", "- [ ] 1. A", "kiro", [".", ".kiro", ".kiro/specs"]],
  [
    "docs/superpowers/plans/shop.md",
    "### Task 1: A\n- [ ] **Step 1: B**",
    "superpowers",
    [".", "docs", "docs/superpowers/plans"],
  ],
])("finds %s from any folder above it", async (file, content, format, folders) => {
  const cwd = temporaryFolder({
    [file]: content,
    "openspec/changes/archive/old/tasks.md": "",
    ".vscode/tasks.json": "{}",
  });
  const tag = format === "taskmaster" ? "shop" : undefined;
  for (const path of [file, ...folders]) {
    const source = await readPlan(path, { cwd, tag });
    expect([source.format, source.path, source.tag]).toEqual([format, join(cwd, file), tag]);
  }
});

it("does not choose between a session and another tool's plan", async () => {
  const cwd = temporaryFolder({ ...session(active), "specs/001-shop/tasks.md": "- [ ] T001 A" });
  await expect(readPlan(cwd)).rejects.toThrow(/WFS-a\n.*tasks.md/);
  await expect(readPlan(active, { cwd, tag: "shop" })).rejects.toThrow(/no tags/);
});
