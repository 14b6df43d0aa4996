import { type SimulateOptions, simulate } from "@plangate/testing";
import { describe, expect, test } from "vitest";
import { digest } from "../../base/digest.ts";
import { inertMarkdown } from "../../base/inert-text.ts";
import { definePlan, type Plan, planDigest, type Task, type TaskInput } from "../../plan/plan.ts";
import { applyPlanOperations } from "../../planning/replan/apply-operations.ts";
import { designWorkflow } from "../../workflows/design/design-workflow.ts";
import { plan as planMilestones } from "../../workflows/milestones/test-support.ts";
import { stepWorkflow } from "../../workflows/steps/step-workflow.ts";
import { taskWorkflow } from "../../workflows/tasks/task-workflow.ts";
import { rewordings, squashMessage, taskMessage } from "./commit-message.ts";

const bucket = { id: "a", title: "Add a bucket", writes: ["src/a.js", "test/a.test.js"], verify: "node --test" };
const run = (options: SimulateOptions, task: Partial<TaskInput> = {}) =>
  simulate({ plan: { goal: "Goal", tasks: [{ ...bucket, ...task }] }, answers: { approval: "approve" }, ...options });
const rolesOf = ({ requests }: Awaited<ReturnType<typeof run>>) => requests.map(({ role }) => role);

/** A `commit-msg` hook that notes what it accepts. */
function requiring(pattern: RegExp) {
  const accepted: string[] = [];
  const commitMsg = (text: string) => (pattern.test(text) ? void accepted.push(text) : `It must match ${pattern}`);
  return { accepted, gitHooks: { commitMsg } };
}

describe("a task's message", () => {
  test("is its `commit`, with the worker's summary, which closes no issue and mentions nobody", async () => {
    const { accepted, gitHooks } = requiring(/./);
    const reply = { outcome: "done", summary: "Fixes #12 for @ann, with @types/node." };
    const { tasks } = await run({ gitHooks, roles: { implement: { reply } } }, { commit: "feat(api): add a bucket" });
    expect(accepted).toEqual(["feat(api): add a bucket\n\nFixes (#12) for `@ann`, with @types/node.\n\nTask: a"]);
    expect(tasks[0]).toMatchObject({
      commitMessage: "feat(api): add a bucket",
      commit: expect.stringMatching(/^commit-/),
    });
  });

  test("is mended by a worker that hears the hook, with no attempt spent and no work done again", async () => {
    const { accepted, gitHooks } = requiring(/^✨/);
    const ended = await run({ gitHooks, roles: { commit: { reply: { commit: "✨ Add a bucket" } } } });
    expect(ended).toMatchObject({ status: "completed", tasks: [{ attempts: 0, flags: [] }] });
    expect(rolesOf(ended)).toEqual(["test", "implement", "audit", "commit"]);
    expect(ended.requests.at(-1)).toMatchObject({
      access: "read",
      brief: expect.stringContaining("It must match /^✨/"),
    });
    expect(accepted).toEqual(["✨ Add a bucket"]);
  });

  test("is asked of a person when two workers could not mend it, and nothing lands until then", async () => {
    const { accepted, gitHooks } = requiring(/^ABC-7/);
    const waiting = await run({ gitHooks, roles: { commit: { reply: { commit: "Still no ticket" } } } });
    expect(waiting).toMatchObject({ status: "waiting", questions: [{ kind: "commit-message" }], files: {} });
    const ended = await waiting.resume({ answers: { "commit-message": { value: "reword", text: "ABC-7 Add it" } } });
    expect(ended).toMatchObject({ status: "completed", tasks: [{ attempts: 0, flags: [] }] });
    expect(rolesOf(ended)).toEqual(["test", "implement", "audit", "commit", "commit"]);
    expect(accepted).toEqual(["ABC-7 Add it"]);
  });

  test("lands refused only on a person's word, and is flagged", async () => {
    const { gitHooks } = requiring(/^never/);
    const { tasks } = await run({ gitHooks, answers: { approval: "approve", "commit-message": "skip" } });
    expect(tasks).toMatchObject([{ status: "completed", flags: ["hook-skipped"] }]);
  });
});

describe("a pre-commit hook", () => {
  test.each([
    ["src/a.js", ["test", "implement", "audit", "implement", "audit"]],
    ["test/a.test.js", ["test", "implement", "audit", "test", "implement", "audit"]],
  ])("that refuses %s tells the worker who may change it", async (path, roles) => {
    const preCommit = (files: Record<string, string>) =>
      files[path] === "debugger" ? `${path}: no-debugger` : undefined;
    const turns = [{ files: { [path]: "debugger" } }, { files: { [path]: "clean" } }];
    const ended = await run({ gitHooks: { preCommit }, roles: { [roles[3] as string]: turns } });
    expect(rolesOf(ended)).toEqual(roles);
    expect(ended.requests[3]?.brief).toContain(`${path}: no-debugger`);
    expect(ended).toMatchObject({ status: "completed", files: { [path]: "clean" } });
  });

  test("that rewrites the work is named, with the files", async () => {
    const preCommit = (files: Record<string, string>) => void Object.assign(files, { "src/a.js": "tidy" });
    const { status, notices } = await run({ gitHooks: { preCommit } });
    expect([status, notices.join()]).toEqual(["completed", expect.stringContaining("hook rewrote src/a.js as task a")]);
  });

  test("that breaks the work by rewriting it lands nothing", async () => {
    const preCommit = (files: Record<string, string>) => void Object.assign(files, { "src/a.js": "mangled" });
    const { tasks, files } = await run({ gitHooks: { preCommit }, attempts: 1, results: { a: { merged: "failed" } } });
    expect(tasks[0]).toMatchObject({ status: "blocked", reason: expect.stringContaining("hook rewrote src/a.js") });
    expect(files).toEqual({});
  });

  test("that fails on the base too is nobody's fault, and `hooks: false` does not run it", async () => {
    const gitHooks = { preCommit: () => "old.js is broken" };
    const { tasks, notices } = await run({ gitHooks });
    expect(tasks).toMatchObject([{ status: "completed", attempts: 0, flags: ["hook-skipped"] }]);
    expect(notices.join()).toContain("old.js is broken");
    expect((await run({ gitHooks, hooks: false })).tasks).toMatchObject([{ status: "completed", flags: [] }]);
  });

  test("does not refuse tests that are meant to land failing", async () => {
    const preCommit = (files: Record<string, string>) => (files["test/a.test.js"] ? "Tests fail" : undefined);
    const task = { writes: "test/a.test.js", approach: "tests" } as const;
    const { tasks } = await run({ gitHooks: { preCommit }, results: { a: { work: "failed" } } }, task);
    expect(tasks[0]).toMatchObject({ attempts: 0, flags: ["hook-skipped"] });
  });
});

describe("`commit` in a plan", () => {
  const proposed = {
    ...bucket,
    id: "IMPL-1",
    acceptance: ["It works"],
    verify: [bucket.verify],
    commit: "feat: add it",
  };

  test.each([
    ["tasks", taskWorkflow],
    ["steps", stepWorkflow],
  ])("comes from the planner of %s", async (_name, workflow) => {
    const { tasks } = await simulate({
      goal: "Add a bucket to the API, with tests",
      workflow: workflow(),
      roles: { plan: { reply: { tasks: [proposed] } } },
    });
    expect(tasks.map(({ commitMessage }) => commitMessage)).toEqual(["feat: add it"]);
  });

  test("is asked of the planners of designs and milestones", async () => {
    const design = await simulate({ goal: "Add a bucket", workflow: designWorkflow(), yes: true, skipInterview: true });
    for (const { requests } of [design, await planMilestones({})])
      expect(JSON.stringify(requests.findLast(({ role }) => role === "plan"))).toContain("its commit's subject");
  });

  test("is set by a replan, and not handed down to the parts of a split", () => {
    const applied = (...args: Parameters<typeof applyPlanOperations>) =>
      (applyPlanOperations(...args) as { plan: Plan }).plan;
    const plan = applied(definePlan({ tasks: [bucket] }), [{ type: "update", id: "a", commit: "feat: all" }]);
    const split = applied(plan, [{ type: "split", id: "a", parts: [{ id: "b", commit: "feat: b" }, { id: "c" }] }]);
    expect([plan, split].map(({ tasks }) => tasks.map(({ commit }) => commit))).toEqual([
      ["feat: all"],
      ["feat: b", undefined],
    ]);
  });

  test("is shown at approval", async () => {
    const { questions } = await run({ answers: {} }, { commit: "feat: add it" });
    expect(questions[0]?.body).toContain("commits as: feat: add it");
  });

  test("leaves the digest of a plan without one as it was", () => {
    const lists = {
      dependsOn: [],
      writes: [],
      configures: [],
      verify: [],
      acceptance: [],
      focusPaths: [],
      artifacts: [],
    };
    const stored = { goal: "", tasks: [{ id: "a", title: "A", ...lists, techStack: [], meta: {} }] };
    expect(planDigest(definePlan({ tasks: [{ id: "a", title: "A" }] }))).toBe(digest(stored));
  });
});

test.each([
  ["Add a Bucket.", ["src/a.js"], "", "feat: add a Bucket"],
  ["API docs", ["docs/a.md"], "", "docs: api docs"],
  ["Repair: Add a", ["src/a.js"], "", "fix: repair Add a"],
  ["Feat(api)!: Drop v1", ["src/a.js"], "", "feat(api)!: drop v1"],
  ['Revert "Add a"', ["a.md"], "", 'revert: revert "Add a"'],
  ["Add docs/design.md", ["docs/design.md"], "ABC-7: Add a", "ABC-7: Add docs/design.md"],
])("%s is reworded", (subject, paths, sibling, expected) => {
  expect(rewordings(subject, paths, sibling).slice(0, 2)).toEqual([subject, expected]);
});

test("a rewording may borrow the scope of the work's other commits", () => {
  expect(rewordings("feat: limit the rate", [], "fix(api): a")).toEqual([
    "feat: limit the rate",
    "feat(api): limit the rate",
  ]);
});

test("a repair and a squash keep the convention of the commits that they follow", () => {
  const [task] = definePlan({ tasks: [{ ...bucket, commit: "feat(api): add it" }] }).tasks as [Task];
  expect(taskMessage(task, "", { repair: { checks: [], commands: [] } })).toBe('fix(api): repair "add it"\n\nTask: a');
  expect(squashMessage("Limit the rate", ["fix: a\n\nTask: a", "feat!: b\n\nBREAKING CHANGE: no v1"])).toBe(
    "feat!: limit the rate\n\n- fix: a\n- feat!: b\n\nBREAKING CHANGE: no v1",
  );
});

test.each([
  "@ann",
  "@org/team",
  "closes #1",
  "fixes a/b#1",
  "GH-1",
  "https://x.test/a/b/issues/1",
  "&#64;ann",
  "<img>",
  "/close",
])("%s does nothing in a pull request", (text) =>
  expect(inertMarkdown(text).replaceAll("&#8203;", " ")).not.toMatch(/@\w|(?<!&)#\d|(?<!\\)[<&]|GH-\d|:\/\/|^\//),
);
