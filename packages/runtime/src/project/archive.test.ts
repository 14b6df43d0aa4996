import { existsSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { memoryStore } from "@plangate/core";
import { archiveSession, cancelSession, finishSession, resumeRun, startRun } from "@plangate/runtime";
import { scriptedAdapter } from "@plangate/testing";
import { expect, test } from "vitest";
import { contents, createProject, write } from "../repository/test-support.ts";

const [active, archived] = [".workflow/active/WFS-add", ".workflow/archives/WFS-add"];
const manifest = ".workflow/archives/manifest.json";
const plan = { goal: "Add", tasks: [{ id: "a", title: "Add a", writes: ["a.js"] }] };
const adapter = () => scriptedAdapter({ roles: { plan: { reply: plan }, implement: { files: { "a.js": "a" } } } });

async function setUp(files = {}) {
  const { root: cwd } = await createProject({ files: { "README.md": "Hello\n", ...files } });
  const has = (path) => existsSync(join(cwd, path));
  return { cwd, has, json: (path) => JSON.parse(contents(cwd, path)) };
}

async function cancelled(files = {}, options = {}) {
  const project = await setUp(files);
  await startRun({ cwd: project.cwd, goal: "Add", adapter: adapter(), ...options }).outcome;
  await cancelSession({ cwd: project.cwd, ...options });
  return project;
}

test("an ended session moves to the archives, once, beside what the manifest held", async () => {
  const other = { session_id: "WFS-other", lessons: { successes: ["Some"] } };
  const { cwd, has, json } = await setUp({ [manifest]: JSON.stringify([other]) });
  await startRun({ cwd, goal: "Add", adapter: adapter() }).outcome;
  await expect(archiveSession({ cwd })).rejects.toMatchObject({ code: "session-unfinished" });
  const ask = async ([{ id }]) => [{ question: id, value: "execute" }];
  await resumeRun({ cwd, adapter: adapter(), strategy: "current", ask }).outcome;

  const report = await archiveSession({ cwd });
  expect(report).toMatchObject({ status: "completed", notices: expect.arrayContaining([`Archived in ${archived}.`]) });
  expect(await archiveSession({ cwd })).toEqual(report);
  expect(await resumeRun({ cwd }).outcome).toEqual(report);
  expect([active, `${archived}/.archiving`, `${archived}/TODO_LIST.md`].map(has)).toEqual([false, false, true]);
  expect(json(`${archived}/workflow-session.json`)).toMatchObject({ status: "archived", task_count: 1 });
  expect(json(manifest)).toMatchObject([
    other,
    {
      session_id: "WFS-add",
      description: "Add",
      archive_path: archived,
      metrics: { tasks_completed: 1, summaries_generated: 1 },
    },
  ]);
});

test.each(["marking", "moving", "listing", "recording"])(
  "archiving that stopped after %s is completed",
  async (step) => {
    const store = memoryStore();
    const { cwd, has, json } = await cancelled({ [manifest]: "[]" }, { store });
    if (step === "marking" || step === "moving") write(cwd, { [`${active}/.archiving`]: "" });
    if (step === "moving") renameSync(join(cwd, active), join(cwd, archived));
    if (step === "listing") {
      const full = Object.assign(Object.create(store), { append: () => Promise.reject(new Error("No space")) });
      await expect(archiveSession({ cwd, store: full })).rejects.toMatchObject({ code: "state-unwritable" });
      expect(json(manifest)).toHaveLength(1);
    }
    if (step === "recording") {
      await archiveSession({ cwd, store });
      write(cwd, { [`${archived}/.archiving`]: "" });
    }
    await archiveSession({ cwd, store });
    expect([active, `${archived}/.archiving`].map(has)).toEqual([false, false]);
    expect(json(`${archived}/workflow-session.json`).status).toBe("archived");
    expect(json(manifest)).toMatchObject([{ archive_path: archived, metrics: { tasks_completed: 0 } }]);
  },
);

test("a broken manifest or a link out of the project stops it before anything changes", async () => {
  const { cwd, has } = await cancelled();
  for (const text of ["[{", "{}"]) {
    write(cwd, { [manifest]: text });
    await expect(archiveSession({ cwd })).rejects.toMatchObject({ code: "unreadable-file", file: join(cwd, manifest) });
    expect(contents(cwd, manifest)).toBe(text);
  }
  rmSync(join(cwd, ".workflow/archives"), { recursive: true });
  symlinkSync((await setUp()).cwd, join(cwd, ".workflow/archives"));
  await expect(archiveSession({ cwd })).rejects.toMatchObject({ code: "invalid-usage" });
  expect([active, `${active}/.archiving`].map(has)).toEqual([true, false]);
});

test("a session with no folder is only recorded", async () => {
  const { cwd, has } = await cancelled({}, { plan });
  expect((await archiveSession({ cwd })).notices).toContain("Archived. It had no folder to move.");
  expect(has(".workflow/archives")).toBe(false);
});

test("an imported folder moves once its work is merged, beside an archive of its name", async () => {
  const sessionFile = (status) => `{\r\n  // Ours\r\n  "status": "${status}", "project": "Other", "v": 1.10\r\n}\r\n`;
  const { cwd, has } = await setUp({
    [`${active}/workflow-session.json`]: sessionFile("active"),
    [`${active}/.task/a.json`]: JSON.stringify({ id: "a", title: "Add a", files: ["a.js"] }),
    [`${archived}/old.md`]: "Old",
  });
  await startRun({
    cwd,
    plan: active,
    adapter: scriptedAdapter({ roles: { implement: { files: { "a.js": "a" } } } }),
    yes: true,
  }).outcome;
  await expect(archiveSession({ cwd })).rejects.toThrow(/has not reached your branch/);
  await finishSession({ cwd });
  await archiveSession({ cwd });
  expect([active, `${archived}/old.md`].map(has)).toEqual([false, true]);
  expect(contents(cwd, `${archived}-002/workflow-session.json`)).toBe(sessionFile("archived"));
});
