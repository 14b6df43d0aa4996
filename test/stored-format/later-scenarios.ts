// Sessions with what format 1 has gained since its first release.
import { type ResumeOptions, resumeRun, type StartOptions, startRun, tellTask, undoTask } from "@plangate/runtime";
import { scriptedAdapter } from "@plangate/testing";
import { person } from "./scenarios.ts";

type Script = NonNullable<Parameters<typeof scriptedAdapter>[0]>;

interface LaterScenario {
  files: Record<string, string>;
  /** Leaves the session that is saved. */
  begin(options: ResumeOptions): Promise<unknown>;
  /** What its report holds once it has been resumed. */
  ends: object;
  /** What then differs from the first commit, by path. */
  landed: Record<string, string>;
}

const task = (id: string, dependsOn: string[] = []) => ({
  ...{ id, title: `Add ${id}`, dependsOn, commit: `feat: add ${id}` },
  ...{ writes: [`src/${id}.js`, `test/${id}.test.js`], verify: [`node --test test/${id}.test.js`] },
});
const planOf = (...tasks: object[]) => ({ "plan.json": JSON.stringify({ goal: "Numbers", tasks }) });
const testOf = (id: string, body: string) => ({
  [`test/${id}.test.js`]: `require("node:test")("${id}", () => ${body});\n`,
});
const remark = "Add a comment";
const [plain, remarked] = ["exports.n = 1;\n", "// One\nexports.n = 1;\n"];

/** Honest workers that remember nothing. */
export const laterWorkers = (roles: Script["roles"] = {}) =>
  scriptedAdapter({
    roles: {
      test: ({ task = "" }) => ({ files: testOf(task, `void require("../src/${task}.js")`) }),
      implement: ({ task, brief }) => ({ files: { [`src/${task}.js`]: brief.includes(remark) ? remarked : plain } }),
      ...roles,
    },
  });

const start = (options: StartOptions) => startRun({ adapter: laterWorkers(), ask: person(), ...options }).outcome;

export const laterScenarios: Record<string, LaterScenario> = {
  /** Checks with a known failure and a reviewer, then a follow-up, and an open question to undo two tasks. */
  steered: {
    files: { ...planOf(task("a"), task("b"), task("c", ["b"])), ...testOf("red", "missing()") },
    async begin(options) {
      const own = { session: "ticket-7", metadata: { tenant: "acme" } };
      const reviewers = [{ role: "security", brief: "Look for injection." }];
      await start({ ...options, ...own, plan: "plan.json", checks: ["node --test"], reviewers });
      await tellTask({ ...options, task: "a", text: remark });
      await resumeRun({ ...options, adapter: laterWorkers() }).outcome;
      await undoTask({ ...options, task: "b" });
      await resumeRun({ ...options, adapter: laterWorkers() }).outcome;
    },
    ends: {
      ...{ session: "ticket-7", metadata: { tenant: "acme" } },
      tasks: [
        { flags: ["followed-up"], remarks: [{ text: remark }] },
        ...Array(2).fill({ status: "skipped", flags: ["undone"] }),
      ],
    },
    landed: { "src/a.js": remarked },
  },
  /** A usage limit cut a turn off, and its files are kept. */
  limited: {
    files: planOf({ ...task("a"), writes: ["src", "test/a.test.js"] }),
    begin(options) {
      const error = {
        code: "rate-limited",
        message: "Limit reached",
        retryable: true,
        retryAt: Date.now() + 86_400_000,
      };
      const adapter = laterWorkers({ implement: { error, files: { "src/half.js": plain } } });
      return start({ ...options, plan: "plan.json", adapter });
    },
    ends: { tasks: [{ status: "completed", attempts: 0 }] },
    landed: { "src/a.js": plain, "src/half.js": plain },
  },
  /** A plan made from a document waits for approval. */
  document: {
    files: { "prd.json": JSON.stringify({ project: "Numbers", userStories: [{ title: "Add a", passes: false }] }) },
    begin(options) {
      const reply = { tasks: [{ ...task("a"), parts: [2] }], others: [{ parts: [1], as: "background" }] };
      return start({
        ...options,
        from: "prd.json",
        adapter: laterWorkers({ plan: { reply } }),
        ask: person("approval"),
      });
    },
    ends: { goal: "Numbers", tasks: [{ status: "completed", attempts: 0 }] },
    landed: { "src/a.js": plain },
  },
};
