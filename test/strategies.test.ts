import { finishSession } from "@plangate/runtime";
import { describe, expect, test } from "vitest";
import { app, contents, direct, openProject, planOf, right, workers, write, wrong } from "./support.ts";

const plan = planOf(direct("a"));
const where = "git branch --show-current; git log --format=%s main; ls src";
const mess = "echo // mine >> src/old.js; echo staged > staged.txt; git add staged.txt; echo new > new.txt";
const messAsItIs = "git status --porcelain; git diff; git diff --cached; cat new.txt; git stash list";

test.each([
  ["worktree", "main\nStart\nold.js"],
  ["branch", "plangate/goal\nStart\na.js\nold.js"],
  ["current", "main\nAdd a\nStart\na.js\nold.js"],
])("strategy %s, then finish, leave the user's uncommitted work alone", async (strategy, before) => {
  const project = await openProject();
  const mine = project.user(`${mess}; ${messAsItIs}`);
  const report = await project.run({ plan, strategy });
  project.expectSmooth(report);
  expect(project.user(where)).toBe(before);
  expect(project.user(messAsItIs)).toBe(mine);
  if (report.worktree) expect(contents(project.root, `${report.worktree}/src/a.js`)).toBe(right);

  await finishSession({ cwd: project.root });
  expect(project.user(where)).toBe("main\nAdd a\nStart\na.js\nold.js");
  expect(project.user(messAsItIs)).toBe(mine);
  expect(project.user("git branch; git worktree list | wc -l").split(/\s+/)).toEqual(["*", "main", "1"]);
});

describe("a worktree's base", () => {
  const branches = "git branch develop; git branch trunk; git switch -qc mine; git commit -q --allow-empty -m Mine";
  const remote =
    "git update-ref refs/remotes/origin/trunk trunk; git symbolic-ref refs/remotes/origin/HEAD refs/remotes/origin/trunk";

  test.each([
    ["ask", "The default branch is trunk.\n- **Base branch:** `develop`.", remote, "develop"],
    ["ask", "The default branch is gone.", remote, "trunk"],
    ["ask", "", "true", "mine"],
    ["worktree", "Base branch: develop", remote, "mine"],
    ["ask and yes", "Base branch: develop", remote, "mine"],
  ])("with strategy %s and the instructions %j, after %j, is %s", async (strategy, instructions, script, base) => {
    const project = await openProject({ files: { ...app, "AGENTS.md": instructions } });
    project.user(`${branches}; ${script}`);
    const ask = async (questions) =>
      questions.map(({ id, kind }) => ({ question: id, value: kind === "approval" ? "approve" : "worktree" }));
    const report = await project.run({ plan, strategy: strategy.split(" ")[0], ask, yes: strategy.endsWith("yes") });
    expect(project.commits(report)).toEqual(base === "mine" ? ["Mine", "Add a"] : ["Add a"]);
    await finishSession({ cwd: project.root });
    expect(project.user(`git log -1 --format=%s ${base}`)).toBe("Add a");
  });
});

test.each([
  [{}, false],
  [{ "ops/compose.yaml": "services: {}" }, true],
])("with the files %j, that the strategy question speaks of Docker is %s", async (files, speaks) => {
  const project = await openProject({ files: { ...app, ...files } });
  const ask = ([{ id, kind }]) => (kind === "approval" ? [{ question: id, value: "approve" }] : undefined);
  const { questions } = await project.run({ plan, strategy: "ask", ask, yes: false });
  expect([questions[0].kind, questions[0].options[0].label.includes("Docker")]).toEqual(["strategy", speaks]);
});

describe("uncommitted work that a task also writes", () => {
  const lines = `${"// Line\n".repeat(9)}${right}`;
  const plan = planOf(direct("old", { verify: "node test/old.test.js" }));
  const adapter = () => workers({ roles: { implement: { files: { "src/old.js": `${lines}// Task\n` } } } });
  async function dirtyProject() {
    const project = await openProject({ files: { ...app, "src/old.js": lines } });
    write(project.root, { "src/old.js": `// Mine\n${lines}`, "other.txt": "" });
    return project;
  }

  test("is listed at approval, holds the run up, and is merged with the task once it is committed", async () => {
    const project = await dirtyProject();
    const [{ body }] = (await project.run({ plan, strategy: "current", ask: undefined })).questions;
    expect(body).toMatch(/uncommitted files that tasks may write\s+- `src\/old.js`\n\n/);

    const waiting = await project.resume({ adapter: adapter() });
    expect(waiting).toMatchObject({
      status: "waiting",
      code: "git-refused",
      reason: expect.stringContaining("src/old.js"),
    });
    expect(contents(project.root, "src/old.js")).toBe(`// Mine\n${lines}`);
    expect(project.user("git status --porcelain; git stash list")).toBe(" M src/old.js\n?? other.txt");
    expect(await project.resume()).toMatchObject({ code: "git-refused" });

    project.user("git commit -qam Mine");
    const report = await project.resume();
    project.expectSmooth(report);
    expect(report.usage.workers).toBe(2);
    expect(project.commits(report)).toEqual(["Mine", "Add old"]);
    expect(contents(project.root, "src/old.js")).toBe(`// Mine\n${lines}// Task\n`);
  });

  test("holds up only finish when the work lands in a worktree", async () => {
    const project = await dirtyProject();
    project.expectSmooth(await project.run({ plan, adapter: adapter() }));
    await expect(finishSession({ cwd: project.root })).rejects.toMatchObject({ code: "merge-refused" });
    expect(contents(project.root, "src/old.js")).toBe(`// Mine\n${lines}`);
    project.user("git commit -qam Mine");
    await finishSession({ cwd: project.root });
    expect(contents(project.root, "src/old.js")).toBe(`// Mine\n${lines}// Task\n`);
  });
});

describe("a commit by the user during the run", () => {
  const plan = planOf(direct("a", { verify: "node test/old.test.js" }));
  async function runWhileUserCommits(files, strategy) {
    const project = await openProject();
    const act = () => {
      write(project.root, files);
      project.user("git add -A; git commit -qm Mine");
    };
    const report = await project.run({ plan, strategy, attempts: 1, adapter: workers({ roles: { audit: { act } } }) });
    return { project, report, task: report.tasks[0] };
  }

  test("is merged with, and the result verified again", async () => {
    const { project, report, task } = await runWhileUserCommits({ "mine.txt": "" }, "current");
    expect(project.commits(report)).toEqual(["Mine", "Add a"]);
    expect(task.evidence.at(-1)).toMatchObject({ purpose: "merged", outcome: "passed", commit: task.commit });
  });

  test.each([
    ["conflicts", { "src/a.js": wrong }, "conflicts with newer commits on the branch, in src/a.js"],
    ["breaks the task's command", { "src/old.js": wrong }, "once the work was merged with newer commits"],
  ])("that %s keeps the task off the branch, and its work is kept", async (_name, files, reason) => {
    const { project, report, task } = await runWhileUserCommits(files, "current");
    expect(task).toMatchObject({ status: "blocked", reason: expect.stringContaining(reason) });
    expect(project.commits(report)).toEqual(["Mine"]);
    expect(project.user(`git status --porcelain; git show ${task.commit}:src/a.js`)).toBe(right.trim());
  });

  test("is verified with the session's branch at finish", async () => {
    const { project } = await runWhileUserCommits({ "mine.txt": "" }, "worktree");
    const { notices } = await finishSession({ cwd: project.root });
    expect(notices.at(-1)).toContain("its commands passed again");
    expect(project.user("git log --format=%s")).toBe("Add a\nMine\nStart");
  });

  test.each([
    ["merge-conflict", { "src/a.js": wrong }],
    ["verify-failed", { "src/old.js": wrong }],
  ])("can end finish with %s, and the branch is kept", async (code, files) => {
    const { project, report } = await runWhileUserCommits(files, "worktree");
    await expect(finishSession({ cwd: project.root })).rejects.toMatchObject({ code });
    expect(project.user("git log --format=%s; git status --porcelain")).toBe("Mine\nStart");
    expect(project.commits(report)).toEqual(["Add a"]);
  });
});
