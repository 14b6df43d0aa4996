import { fileURLToPath } from "node:url";
import { designWorkflow } from "@plangate/core";
import { finishSession } from "@plangate/runtime";
import { expect, test } from "vitest";
import { honestDesign } from "../packages/testing/src/scripted/honest-design.ts";
import { direct, openCheckedProject, workers } from "./support.ts";

const prettier = `node "${fileURLToPath(new URL("../node_modules/prettier/bin/prettier.cjs", import.meta.url))}"`;
const files = { "README.md": "# App\n" };
const tasks = [direct("one", { verify: `${prettier} --check .` })];

test("no command sees the documents, nor does `git status`, and formatting them is no edit", async () => {
  const project = await openCheckedProject({ files });
  const adapter = workers({ roles: { plan: { reply: { tasks } } } });
  await project.run({ goal: "Numbers", adapter, planOnly: true });
  expect(
    project.user(`${prettier} --list-different --write --use-tabs --print-width 30 --prose-wrap always .`),
  ).toMatch(/TODO_LIST.md/);

  expect(project.user("git status --porcelain")).toBe("");

  const report = await project.resume({ adapter, yes: true, commands: { allow: [tasks[0].verify] } });
  expect([report.reason, report.status, report.tasks[0].attempts]).toEqual([null, "completed", 0]);
  expect(report.notices.join()).not.toMatch(/TODO_LIST|\.json/);
  expect(project.user("cat .workflow/archives/*/TODO_LIST.md")).toContain("[x]");
  expect(project.user("test -f .workflow/archives/manifest.json; git status --porcelain")).toBe("");
});

async function design(strategy: "worktree" | "current", more = {}) {
  const project = await openCheckedProject({ files: { ...files, ...more } });
  const adapter = workers({ roles: { plan: { reply: { design: honestDesign, tasks } } } });
  const options = { workflow: designWorkflow(), adapter, skipInterview: true, strategy };
  await project.run({ ...options, goal: "Numbers", planOnly: true });
  expect(project.user("git status --porcelain")).toBe("");
  return { ...project, go: () => project.resume(options) };
}

test("a design lands with the work, also after a formatter and on a base that has moved", async () => {
  const project = await design("worktree");
  expect(project.user(`${prettier} --list-different --write --prose-wrap always docs`)).toContain("design.md");
  const report = await project.go();
  project.expectSmooth(report);
  expect(project.landed(report)).toEqual([expect.stringMatching(/^docs\/plans\/.*design\.md$/), "src/one.js"]);

  project.user("touch mine; git add mine; git commit -qm Mine; cp docs/plans/* ~/design");
  project.user('for file in docs/plans/*design.md; do echo "My note" >> "$file"; done');
  await expect(finishSession({ cwd: project.root })).rejects.toMatchObject({ code: "merge-refused" });
  project.user('grep -q "My note" docs/plans/*; cp ~/design docs/plans/*');
  await finishSession({ cwd: project.root });
  expect(project.user("git branch; git status --porcelain; git ls-files docs")).toMatch(/^\* main\ndocs.*design\.md$/);
});

test.each([
  [{}, 2],
  [{ ".gitignore": "docs\n" }, 1],
])("a design lands once on the user's own branch, unless the project ignores it: %j", async (more, commits) => {
  const project = await design("current", more);
  const report = await project.go();
  project.expectSmooth(report);
  await project.resume({ session: report.session });
  expect([project.commits(report).length, project.user("git status --porcelain")]).toEqual([commits, ""]);
});
