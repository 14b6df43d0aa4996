import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileStore } from "@plangate/runtime";
import { expect, test } from "vitest";
import { repairSteps, stopGitAt } from "../packages/runtime/src/repository/test-support.ts";
import { direct, openProject, planOf, workers, write } from "./support.ts";

const plan = planOf(direct("a"));
const check = planOf({ id: "a", title: "Check", approach: "check", verify: "test -s src/old.js" });

test("a worktree that git was killed in making is reported, and the run keeps its branch after the repair", async () => {
  const project = await openProject();
  // One git makes the worktree, and another under it writes the files.
  project.user(stopGitAt("src/old.js", "kill -9 $(ps -o ppid= -p $PPID) $PPID"));
  await project.run({ plan: check, branch: "work" });
  const waiting = await project.resume();
  expect(waiting).toMatchObject({
    status: "waiting",
    code: "git-refused",
    reason: expect.stringContaining("cut short"),
  });
  project.user(repairSteps(waiting.reason));
  const report = await project.resume();
  project.expectSmooth(report);
  expect([report.branch, project.user(`git -C "${report.worktree}" status --porcelain`)]).toEqual(["work", ""]);
});

test("a worktree that git gave up on is made by the next run, on the same branch", async () => {
  const project = await openProject();
  project.user(stopGitAt("src/old.js"));
  expect(await project.run({ plan: check, branch: "work" })).toMatchObject({ status: "waiting", code: "git-refused" });
  expect(await project.resume()).toMatchObject({
    status: "completed",
    worktree: expect.stringMatching(/worktrees.*work$/),
  });
});

test("a run whose disk fills up stops its workers, says so, and goes on when there is room", async () => {
  const project = await openProject();
  const files = fileStore(join(project.root, ".git/plangate"));
  const adapter = workers();
  const full = Object.assign(new Error("No space left"), { code: "ENOSPC" });
  const append = (...commit) => (adapter.requests.length > 0 ? Promise.reject(full) : files.append(...commit));
  await expect(project.run({ plan, adapter, store: { ...files, append } })).rejects.toBe(full);
  expect(adapter.open).toEqual([]);
  const report = await project.resume();
  project.expectSmooth(report);
  expect(project.commits(report)).toEqual(["Add a"]);
});

test("a plan whose session is damaged is not started afresh, and another plan still runs", async () => {
  const project = await openProject();
  write(project.root, { "plan.json": JSON.stringify(plan), "other.json": JSON.stringify({ ...plan, goal: "Other" }) });
  const run = (plan: string) => project.run({ plan, ask: undefined });
  const { session } = await run("plan.json");
  const file = join(project.root, ".git/plangate/sessions", session, "00000001.json");
  const text = readFileSync(file, "utf8");
  writeFileSync(file, text.replace("Add a", "Add b"));
  await expect(run("plan.json")).rejects.toMatchObject({ code: "state-damaged", file });
  expect(await run("other.json")).toMatchObject({ status: "waiting" });
  writeFileSync(file, text);
  expect(await run("plan.json")).toMatchObject({ session });
});
