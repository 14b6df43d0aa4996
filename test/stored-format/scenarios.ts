import {
  type Ask,
  designWorkflow,
  milestoneWorkflow,
  queueWorkflow,
  stepWorkflow,
  taskWorkflow,
  type WorkerRequest,
} from "@plangate/core";
import type { StartOptions } from "@plangate/runtime";
import { scriptedAdapter } from "@plangate/testing";
import {
  agreeing,
  feature,
  milestone,
  split,
  verification,
} from "../../packages/core/src/workflows/milestones/test-support.ts";
import { honestDesign } from "../../packages/testing/src/scripted/honest-design.ts";

export interface Scenario {
  start: StartOptions;
  files?: Record<string, string>;
  /** The kind of question at which one saved session waits. */
  question: string;
  /** Matches the role and task of the worker that is in flight in the other. */
  worker: RegExp;
  /** The modules that are on its branch in the end. */
  modules: string[];
}

const work = (name: string) => ({
  writes: [`src/${name}.js`, `test/${name}.test.sh`],
  verify: [`sh test/${name}.test.sh`],
});
const task = (id: string, name: string) => ({ id, title: `Add ${name}`, acceptance: ["It is there"], ...work(name) });
const goal = "Numbers";
const one = { worker: /^implement/, modules: ["one"] };

export const queueFile = ".pipeline/feature-queue.yaml";

export const scenarios: Record<string, Scenario> = {
  tasks: { ...one, start: { goal, workflow: taskWorkflow() }, question: "confirmation" },
  steps: { ...one, start: { goal, workflow: stepWorkflow() }, question: "approval" },
  design: { ...one, start: { goal, workflow: designWorkflow() }, question: "interview" },
  milestones: { ...one, start: { goal, workflow: milestoneWorkflow() }, question: "split", worker: /^audit/ },
  batch: {
    start: { goal, workflow: milestoneWorkflow(), milestones: { batch: true } },
    question: "approval",
    worker: /^implement F002/,
    modules: ["one", "two"],
  },
  imported: {
    start: { plan: "plan.json" },
    files: { "plan.json": JSON.stringify({ goal, tasks: [task("a", "one")] }) },
    question: "approval",
    worker: /^test/,
    modules: ["one"],
  },
  "queue-insert": {
    start: { goal: "Do urgent before two", workflow: queueWorkflow() },
    files: { [queueFile]: "features:\n  - { id: F001, title: one }\n  - { id: F002, title: two }\n" },
    question: "queue-edit",
    worker: /^queue/,
    modules: [],
  },
};

const answers: Record<string, string> = {
  ...agreeing,
  confirmation: "execute",
  strategy: "worktree",
  "queue-edit": "apply",
  undo: "undo",
};

/** Agrees to all that honest work asks, but leaves one kind of question open. */
export function person(except?: string): Ask {
  return (questions) =>
    questions.flatMap(({ id, kind }) =>
      kind !== except && answers[kind] ? { question: id, value: answers[kind] } : [],
    );
}

/** Honest workers that remember nothing, so that any process can go on with them. */
export function workersFor({ modules }: Scenario, act?: (request: WorkerRequest, signal: AbortSignal) => unknown) {
  const nameIn = (brief: string) => /The task: Add (\w+)/.exec(brief)?.[1];
  const realTest = (name: string) => ({ verification: { ...verification, method: `sh test/${name}.test.sh` } });
  const features = modules.map((name) => feature(name, realTest(name)));
  return scriptedAdapter({
    roles: {
      interview: ({ brief }) =>
        brief.includes("Sum up") ? { reply: { project: goal, stack: ["Node"], features } } : {},
      plan: ({ brief }) => {
        const name = /"title":"(one|two)"/.exec(brief)?.[1] ?? "one";
        const { reply } = split(milestone(name, work(name)));
        return { reply: { ...reply, ...realTest(name), design: honestDesign, tasks: [task("IMPL-1", name)] } };
      },
      queue: { act, reply: { operation: { type: "insert", feature: { title: "urgent" }, target: "F002" } } },
      test: ({ brief }) => ({
        act,
        files: { [`test/${nameIn(brief)}.test.sh`]: `grep -qs export src/${nameIn(brief)}.js\n` },
      }),
      implement: ({ brief }) => ({
        act,
        files: {
          [`src/${nameIn(brief)}.js`]: "export {};\n",
          // The same as a test worker's, for a workflow that has none.
          [`test/${nameIn(brief)}.test.sh`]: `grep -qs export src/${nameIn(brief)}.js\n`,
        },
      }),
      audit: { act },
    },
  });
}
