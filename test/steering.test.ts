import { readFileSync } from "node:fs";
import { join } from "node:path";
import { answer, finishSession, readSession, tellTask, undoTask } from "plangate";
import { describe, expect, test } from "vitest";
import {
  direct,
  openCheckedProject,
  openProject,
  planOf,
  right,
  tdd,
  testOf,
  workers,
  write,
  wrong,
} from "./support.ts";

const rolesOf = ({ requests }) => requests.map(({ role }) => role);
const remarked = `// Doubles a number.\n${right}`;
const words = "Add a comment";
/** Writes the comment once it has been asked to. */
const obliging = ({ task, brief }) => ({ files: { [`src/${task}.js`]: brief.includes(words) ? remarked : right } });

describe("a remark to a running task", () => {
  /** The first worker of `role` is told in mid-turn, and ends its turn once the runner has taken that in. */
  async function toldDuring(role: string, host: (adapter, heard: () => void) => object) {
    const project = await openProject();
    let heard = () => {};
    const act = async (_, signal) => {
      const taken = new Promise<void>((resolve) => {
        heard = resolve;
        signal.addEventListener("abort", () => resolve());
      });
      await tellTask({ cwd: project.root, task: "a", text: words });
      await taken;
    };
    const first = { act, files: role === "implement" ? { "src/a.js": right, "src/a.txt": "Sound work" } : {} };
    const later = { files: { "src/a.js": remarked } };
    const roles = role === "audit" ? { audit: [first, {}], implement: obliging } : { implement: [first, later] };
    const adapter = workers({ roles });
    const plan = planOf(direct("a", { writes: ["src/a.js", "src/a.txt"] }));
    const report = await project.run({ plan, adapter: { ...adapter, ...host(adapter, () => heard()) } });
    project.expectSmooth(report);
    expect(project.commits(report)).toHaveLength(1);
    expect(adapter.requests.at(-1).brief).toContain(words);
    return { adapter, file: (path) => project.user(`git show ${report.branch}:${path}`).trim() };
  }
  const cannot = (heard) => async () => {
    heard();
    throw new Error("The turn is over.");
  };

  test("reaches the worker at once where the host allows, and costs no further turn", async () => {
    const said = [];
    const { adapter } = await toldDuring("implement", (_, heard) => ({
      async steer(_worker, message) {
        said.push(message);
        setTimeout(heard, 50);
      },
    }));
    expect(said).toEqual([expect.stringContaining(words)]);
    expect([rolesOf(adapter), adapter.messages]).toEqual([["implement", "audit"], []]);
  });

  test("is otherwise its next turn", async () => {
    const { adapter, file } = await toldDuring("implement", (_, heard) => ({ steer: cannot(heard) }));
    expect([rolesOf(adapter), adapter.messages]).toEqual([["implement", "audit"], [expect.stringContaining(words)]]);
    expect(file("src/a.js")).toBe(remarked.trim());
  });

  test("goes with the files to a new worker on a host of single turns", async () => {
    const { adapter, file } = await toldDuring("implement", (_, heard) => ({ steer: cannot(heard), send: undefined }));
    expect(rolesOf(adapter)).toEqual(["implement", "implement", "audit"]);
    expect([file("src/a.js"), file("src/a.txt")]).toEqual([remarked.trim(), "Sound work"]);
  });

  test("during the audit sends the work back, with no attempt spent", async () => {
    const { adapter, file } = await toldDuring("audit", () => ({}));
    expect(rolesOf(adapter)).toEqual(["implement", "audit", "implement", "audit"]);
    expect(file("src/a.js")).toBe(remarked.trim());
  });
});

test("a remark gives a blocked task fresh attempts from its sound work, and says why it failed", async () => {
  const { run, resume, root, asked } = await openProject();
  const failing = workers({ roles: { implement: { files: { "src/a.js": wrong } } } });
  expect((await run({ plan: planOf(tdd("a")), adapter: failing, attempts: 1 })).status).toBe("blocked");
  await tellTask({ cwd: root, task: "a", text: "Multiply by two" });
  const adapter = workers();
  expect(await resume({ adapter })).toMatchObject({
    status: "completed",
    tasks: [{ remarks: [{ text: "Multiply by two" }] }],
  });
  expect([rolesOf(adapter), asked]).toEqual([["implement", "audit"], ["approval"]]);
  expect(adapter.requests[0].brief).toMatch(/Multiply by two[\s\S]*Why the last attempt was refused[\s\S]*a doubles/);
});

test("a completed session takes follow-ups until it is finished, each proved like other work", async () => {
  const { run, resume, root, asked, commits, user } = await openProject();
  const { session } = await run({ plan: planOf(tdd("a")) });
  const tell = (text: string, task = "a") => tellTask({ cwd: root, task, text });
  await expect(tell("Hello", "b")).rejects.toMatchObject({ code: "unknown-task" });
  await expect(tell(" ")).rejects.toMatchObject({ code: "invalid-usage" });
  expect((await readSession({ cwd: root })).status).toBe("completed");

  expect(await tell("Null gives null")).toMatchObject({ status: "waiting", ended: false });
  const stricter = testOf(
    "a",
    'require("node:test")("null", () => require("node:assert").strictEqual(require("../src/a.js")(null), null));',
  );
  const mended = "module.exports = (number) => number && number * 2;\n";
  const implement = [{ files: { "src/a.js": remarked } }, { files: { "src/a.js": mended } }];
  const first = await resume({
    adapter: workers({ roles: { test: { files: { "test/a.test.js": stricter } }, implement } }),
  });
  expect(first).toMatchObject({ session, status: "completed", tasks: [{ attempts: 1, flags: ["followed-up"] }] });
  expect(first.tasks[0].proof).toContain("1 new test failed, then passed");

  // No test can fail for a comment, and nobody is asked about that.
  await tell(words);
  const second = await resume({
    adapter: workers({ roles: { test: {}, implement: { files: { "src/a.js": `// Hi\n${mended}` } } } }),
  });
  expect([second.status, asked, commits(second).length]).toEqual(["completed", ["approval"], 3]);

  expect(second.tasks[0].proof).toBe(first.tasks[0].proof);

  await finishSession({ cwd: root });
  expect(user("cat src/a.js")).toContain("// Hi");
  await expect(tell("More")).rejects.toMatchObject({ code: "session-ended" });
  await expect(undoTask({ cwd: root, task: "a" })).rejects.toMatchObject({ code: "session-ended" });
});

describe("undo", () => {
  const plan = planOf(direct("a"), direct("b", { dependsOn: ["a"] }), direct("c"));

  test("names the dependants and asks, then reverts them on the user's branch without rewriting it", async () => {
    const { run, resume, root, landed, user } = await openProject();
    await run({ plan, strategy: "current" });
    const before = user("git rev-parse HEAD").trim();
    async function undoAnd(value: string) {
      await undoTask({ cwd: root, task: "a" });
      const { questions } = await resume();
      expect(questions).toMatchObject([{ kind: "undo", text: "Undo a, and with it b?" }]);
      expect(user("git rev-parse HEAD").trim()).toBe(before);
      await answer({ cwd: root, question: questions[0].id, value });
      return resume();
    }
    const kept = await undoAnd("keep");
    expect([kept.status, landed(kept)]).toEqual(["completed", ["src/a.js", "src/b.js", "src/c.js"]]);

    const undone = await undoAnd("undo");
    const gone = { status: "skipped", flags: ["undone"] };
    expect(undone).toMatchObject({ status: "completed", tasks: [gone, gone, { status: "completed" }] });
    expect(landed(undone)).toEqual(["src/c.js"]);
    expect(user(`git merge-base --is-ancestor ${before} HEAD && git status --short && ls src`)).toMatch(
      /^c.js\nold.js/,
    );
    await expect(undoTask({ cwd: root, task: "a" })).rejects.toThrow("is undone already");

    await tellTask({ cwd: root, task: "a", text: words });
    expect(landed(await resume())).toEqual(["src/a.js", "src/c.js"]);
  });

  test("runs the end checks again, and does not complete on a broken project", async () => {
    const { run, resume, root } = await openCheckedProject();
    const adapter = workers({
      tasks: { b: { implement: { files: { "src/b.js": 'module.exports = require("./a.js");\n' } } } },
    });
    expect((await run({ plan: planOf(direct("a"), tdd("b")), adapter, concurrency: 1 })).status).toBe("completed");
    await undoTask({ cwd: root, task: "a" });
    expect(await resume()).toMatchObject({ status: "blocked", code: "end-checks-failed" });
  });

  test("that conflicts changes nothing", async () => {
    const { run, resume, root, user } = await openProject();
    await run({ plan: planOf(direct("a")), strategy: "current" });
    const before = user("echo mine > src/a.js; git commit -qam Mine; git rev-parse HEAD");
    await undoTask({ cwd: root, task: "a" });
    const report = await resume({ attempts: 1 });
    expect(report.notices).toContainEqual(expect.stringMatching(/cannot be undone.*src\/a.js/));
    expect([report.tasks[0].status, user("git rev-parse HEAD")]).toEqual(["completed", before]);
  });

  test("leaves the task open in the user's plan file", async () => {
    const { run, resume, root } = await openProject({ git: false });
    write(root, { "openspec/changes/a/tasks.md": "## 1. A\n- [ ] 1.1 Add src/a.js\n" });
    const ticks = () => readFileSync(join(root, "openspec/changes/a/tasks.md"), "utf8");
    await run({
      plan: "openspec/changes/a",
      adapter: workers({ roles: { implement: { files: { "src/a.js": right } } } }),
    });
    expect(ticks()).toContain("[x] 1.1");
    await undoTask({ cwd: root, task: "1.1" });
    expect((await resume()).status).toBe("completed");
    expect(ticks()).toContain("[ ] 1.1");
    expect(() => readFileSync(join(root, "src/a.js"))).toThrow("ENOENT");
  });
});

test("a new plan warns of another session's unmerged work", async () => {
  const { run, root } = await openProject();
  const { session } = await run({ plan: planOf(direct("a")) });
  const notices = async () => (await run({ plan: planOf(direct("b")), planOnly: true })).notices.join();
  expect(await notices()).toContain(`Session ${session} has work on`);
  await finishSession({ cwd: root, session });
  expect(await notices()).not.toContain("has work on");
});
