import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { stepWorkflow } from "@plangate/core";
import { parseQueue } from "@plangate/core/formats";
import { answer, readDiff, readLogs, readSession } from "@plangate/runtime";
import { describe, expect, test } from "vitest";
import { format as currentFormat } from "../../packages/runtime/src/store/session-files.ts";
import { writeFiles } from "../../packages/runtime/src/test-support.ts";
import { contents, openProject } from "../support.ts";
import { laterScenarios, laterWorkers } from "./later-scenarios.ts";
import { storedNames } from "./names.ts";
import { folderOf, readSaved } from "./saved-session.ts";
import { person, queueFile, scenarios, workersFor } from "./scenarios.ts";

const sets = readdirSync(import.meta.dirname).flatMap((name) => /(?<=^format-).*/.exec(name) ?? []);

async function restore(set, name) {
  const { files, bundle, worktrees } = readSaved(set, name);
  const project = await openProject({ files: {}, init: "git init -q" });
  writeFiles(project.home, { bundle: Buffer.from(bundle, "base64") });
  writeFiles(project.root, files);
  project.user(`git fetch -qu ~/bundle 'refs/*:refs/*'; git reset -q
    for branch in ${worktrees.join(" ")}; do git worktree add -q .worktrees/$branch $branch; done`);
  return project;
}

test("every format has saved sessions", () => {
  expect(new Set(sets.map((set) => Number.parseInt(set, 10))).size).toBe(currentFormat);
});

describe.each(sets)("format %s", (set) => {
  describe.each(Object.keys(scenarios))("%s", (name) => {
    const scenario = scenarios[name];

    test.each(["question", "worker"])("is finished from a session saved at a %s", async (stop) => {
      const { root, resume, user } = await restore(set, `${name}-${stop}`);
      const before = await readSession({ cwd: root });
      const inFlight = before.workers.filter(({ history }) => history.at(-1) === "started");
      expect([
        before.questions.slice(0, 1).map(({ kind }) => kind),
        inFlight.map(({ role, task }) => `${role} ${task}`),
      ]).toEqual(stop === "question" ? [[scenario.question], []] : [[], [expect.stringMatching(scenario.worker)]]);

      const adapter = workersFor(scenario);
      const after = await resume({ adapter, ask: person(), takeOver: true });
      expect(after).toMatchObject({ session: before.session, status: "completed", reason: null });
      expect(after.tasks.filter(({ status, attempts }) => status !== "completed" || attempts > 0)).toEqual([]);
      expect(after.notices.filter((notice) => /edited|could not/.test(notice))).toEqual([]);

      const isUnrun = after.notices.some((notice) => notice.includes("names no command or person for its real test"));
      expect(isUnrun).toBe(set === "1" && (name === "milestones" || name === "batch"));

      // It goes on where it was. A phase that no longer knew its state would start again.
      const [first] = adapter.requests;
      if (stop === "worker") expect(`${first.role} ${first.task}`).toMatch(scenario.worker);
      const done = before.workers
        .filter(({ history }) => history.at(-1) === "closed")
        .map(({ role, task }) => `${role} ${task}`);
      const again = adapter.requests.map(({ role, task }) => `${role} ${task}`).filter((each) => done.includes(each));
      expect(again.filter((each) => !each.startsWith("interview"))).toEqual([]);

      if (name === "queue-insert") {
        const { features } = parseQueue(contents(root, queueFile), queueFile);
        expect(features.map(({ title }) => title)).toEqual(["one", "urgent", "two"]);
      } else {
        const landed = user(`git ls-tree --name-only ${after.branch} src/`).split("\n");
        expect(landed).toEqual(scenario.modules.map((module) => `src/${module}.js`));
        const { patch } = await readDiff({ cwd: root });
        for (const path of landed) expect(patch).toContain(`+++ b/${path}\n`);
      }
    });
  });

  test.each(set === "1" ? [] : Object.keys(laterScenarios))("the session %s is finished", async (name) => {
    const { ends, landed } = laterScenarios[name];
    const { root, resume, user } = await restore(set, name);
    expect((await readLogs({ cwd: root })).map(({ kind }) => kind)).toEqual(expect.arrayContaining(["brief", "reply"]));

    const after = await resume({ adapter: laterWorkers(), ask: person(), takeOver: true });
    expect(after).toMatchObject({ ...ends, status: "completed" });
    expect(after.tasks[0].proof).toContain("1 new test failed, then passed");
    const paths = user(`git diff --name-only main ${after.branch} -- src`).split("\n");
    expect(Object.fromEntries(paths.map((path) => [path, `${user(`git show ${after.branch}:${path}`)}\n`]))).toEqual(
      landed,
    );
  });

  test("every table, phase and message that it may hold still has its name", () => {
    const today = storedNames();
    const frozen = readFileSync(new URL("names.txt", folderOf(set)), "utf8")
      .trim()
      .split(/\r?\n/);
    const names = frozen.map((line) => line.split(" "));
    expect(new Set(names.map(([kind]) => kind))).toEqual(new Set(Object.keys(today)));
    expect(names.filter(([kind, name]) => !today[kind].includes(name))).toEqual([]);
  });
});

test("no two phases share a name, by which alone a stored state finds its own", () => {
  const { phases } = storedNames();
  expect(phases).toEqual([...new Set(phases)]);
});

test("an answer outlives the options that its question has gained since", async () => {
  const { root, resume } = await restore("1", "tasks-question");
  const [{ id }] = (await readSession({ cwd: root })).questions;
  const [waiting] = (await resume({ ask: () => undefined, takeOver: true })).questions;
  expect([waiting.id, waiting.options.at(-1)]).toEqual([id, { id: "cancel", label: "Cancel", intent: "stop" }]);

  const other = await restore("1", "tasks-question");
  await answer({ cwd: other.root, question: id, value: "execute", by: "Ada" });
  const report = await other.resume({ ask: () => undefined, takeOver: true, planOnly: true });
  expect(report).toMatchObject({ approvedBy: { person: "Ada" }, code: "plan-only" });
});

test("a newer format is refused by name", async () => {
  const { root, resume } = await restore("1", "steps-question");
  const path = `.git/plangate/sessions/${(await readSession({ cwd: root })).session}/00000001.json`;
  writeFiles(root, { [path]: contents(root, path).replace('"format":1', `"format":${currentFormat + 1}`) });
  await expect(resume()).rejects.toMatchObject({
    code: "state-too-new",
    file: join(root, path),
    message: expect.stringContaining(`has format ${currentFormat + 1}`),
  });
});

test("a newer version of a workflow is refused by name, and its session still waits", async () => {
  const { root, run, resume } = await openProject();
  const known = stepWorkflow();
  const workflow = { ...known, version: known.version + 1 };
  await run({ goal: "Numbers", workflow, adapter: workersFor(scenarios.steps), ask: person("approval") });
  await expect(resume()).rejects.toMatchObject({
    code: "invalid-workflow",
    message: expect.stringContaining(`"steps" version ${workflow.version}, not "steps" version ${known.version}`),
  });
  expect(await readSession({ cwd: root })).toMatchObject({ status: "waiting", questions: [{ kind: "approval" }] });
});
