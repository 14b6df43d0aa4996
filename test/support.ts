import type { PlanInput, SessionReport, TaskInput, WorkerRequest } from "@plangate/core";
import { type ResumeOptions, resumeRun, type StartOptions, startRun } from "@plangate/runtime";
import { scriptedAdapter } from "@plangate/testing";
import { expect } from "vitest";
import { createProject, shell } from "../packages/runtime/src/repository/test-support.ts";

export { contents, shell, write } from "../packages/runtime/src/repository/test-support.ts";

type Script = NonNullable<Parameters<typeof scriptedAdapter>[0]>;

type Fixture = Parameters<typeof createProject>[0];

export const manifest = (fields: object = {}): string =>
  `${JSON.stringify({ name: "app", version: "1.0.0", scripts: { test: "node --test" }, ...fields }, null, 2)}\n`;

/** A test that `src/<name>.js` doubles a number. Plain `node` can run it too. */
export const testOf = (name: string, more = ""): string =>
  `${more}\nrequire("node:test")("${name} doubles", () => require("node:assert").equal(require("../src/${name}.js")(2), 4));\n`;
export const right = "module.exports = (number) => number * 2;\n";
export const wrong = "module.exports = (number) => number;\n";

export const app = { "package.json": manifest(), "src/old.js": right, "test/old.test.js": testOf("old") };

/** A task that adds `src/<id>.js` with its test. */
export const tdd = (id: string, fields: Partial<TaskInput> = {}): TaskInput => ({
  id,
  title: `Add ${id}`,
  writes: [`src/${id}.js`, `test/${id}.test.js`],
  verify: `node test/${id}.test.js`,
  ...fields,
});

/** The same without a test, so with one worker fewer. */
export const direct = (id: string, fields: Partial<TaskInput> = {}): TaskInput =>
  tdd(id, { writes: [`src/${id}.js`], verify: `grep -q number src/${id}.js`, ...fields });

export const planOf = (...tasks: TaskInput[]): PlanInput => ({ goal: "Goal", tasks });

/** A worker's turn that runs a shell script in its folder. */
export const runs = (script: string) => ({ act: ({ cwd }: WorkerRequest) => shell(cwd, script) });

export const asks = (...needs: string[]) => ({ reply: { outcome: "blocked", summary: "I need more.", needs } });

/** Does `tdd` and `direct` tasks honestly, wherever the script says nothing else. */
export function workers({ roles, tasks }: Script = {}) {
  const honest: Script["roles"] = {
    test: ({ task = "" }) => ({ files: { [`test/${task}.test.js`]: testOf(task) } }),
    implement: ({ task }) => ({ files: { [`src/${task}.js`]: right } }),
  };
  return scriptedAdapter({ roles: { ...honest, ...roles }, tasks });
}

/** A real project, by default `app` in a repository. Its plans are approved by a person who answers nothing else. */
export async function openCheckedProject(fixture: Fixture = {}, settings: StartOptions = {}) {
  const { root, home, temporary, user, start: first, options } = await createProject({ files: app, ...fixture });
  const asked: string[] = [];
  const defaults: StartOptions = {
    ...settings,
    cwd: root,
    env: options.env,
    async ask(questions) {
      asked.push(...questions.map(({ kind }) => kind));
      return questions.flatMap(({ id, kind }) => (kind === "approval" ? { question: id, value: "approve" } : []));
    },
  };
  const lines = (script: string) => user(script).split("\n").filter(Boolean);
  const commits = ({ branch }: SessionReport) => lines(`git log --reverse --format=%s ${first}..${branch ?? "HEAD"}`);

  const start = (more: StartOptions) => startRun({ ...defaults, adapter: workers(), ...more });
  const restart = (more: ResumeOptions = {}) => resumeRun({ ...defaults, adapter: workers(), ...more });

  return {
    ...{ root, home, temporary, user, asked, commits, start, restart, env: options.env },
    run: (more: StartOptions) => start(more).outcome,
    resume: (more?: ResumeOptions) => restart(more).outcome,
    /** The files in which the session's branch differs from the first commit. */
    landed: ({ branch }: SessionReport) => lines(`git diff --name-only --no-renames ${first} ${branch ?? "HEAD"}`),

    /** Every task completed at its first attempt, and nobody was asked anything after the approval. */
    expectSmooth(report: SessionReport): void {
      expect(report.tasks.flatMap(({ reason }) => reason ?? [])).toEqual([]);
      expect({ status: report.status, reason: report.reason }).toEqual({ status: "completed", reason: null });
      expect(report.tasks.filter(({ attempts }) => attempts > 0)).toEqual([]);
      expect(asked).toEqual(["approval"]);
    },
  };
}

/** The same without the project's checks, which would double the time of a test that is about something else. */
export const openProject = (fixture?: Fixture) => openCheckedProject(fixture, { checks: [] });

/** The same with `app`'s suite as the check, but not behind npm, which takes longer to start than the suite to run. */
export const openTestedProject = (fixture?: Fixture) => openCheckedProject(fixture, { checks: ["node --test"] });
