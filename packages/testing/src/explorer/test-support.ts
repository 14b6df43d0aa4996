import { designWorkflow, milestoneWorkflow, stepWorkflow, taskWorkflow } from "@plangate/core";
import { honestDiscovery } from "../scripted/honest-milestones.ts";
import type { ExploreOptions } from "./explore.ts";

export function task(id: string, fields: object = {}) {
  const writes = [`src/${id}.js`, `test/${id}.test.js`];
  return {
    id,
    title: `Add ${id}`,
    writes,
    verify: [`node --test test/${id}.test.js`],
    acceptance: ["It works"],
    ...fields,
  };
}

export const planOf = (...tasks: ReturnType<typeof task>[]) => ({ goal: "Notes", tasks });

const planner = { plan: { reply: { tasks: [task("IMPL-1")] } } };
const [feature] = honestDiscovery.features;
const features = [feature, { ...feature, title: "Go further", after: [1] }];
const goal = "Notes";

export const scenarios = {
  tasks: { workflow: taskWorkflow(), goal, roles: planner },
  design: { workflow: designWorkflow(), goal },
  steps: { workflow: stepWorkflow(), goal, roles: planner },
  milestones: { workflow: milestoneWorkflow(), goal },
  "milestones as a batch": {
    workflow: milestoneWorkflow(),
    goal,
    milestones: { batch: true, decomposeMode: "just_in_time" },
    roles: { interview: ({ brief }) => (brief.includes("Sum up") ? { reply: { ...honestDiscovery, features } } : {}) },
  },
  "a plan with tasks side by side": { plan: planOf(task("a"), task("b", { writes: ["docs/b.md"] })) },
} satisfies Record<string, ExploreOptions>;
