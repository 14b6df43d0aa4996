// Runs the copy of the steps workflow: its second step is blocked, and a replan takes that one's place.
import { simulate } from "plangate/testing";
import { stepWorkflow } from "./steps/step-workflow.js";

const steps = (...titles) => ({ reply: { tasks: titles.map((title) => ({ title, writes: [`src/${title}.js`] })) } });
const { status, files } = await simulate({
  goal: "Goal",
  workflow: stepWorkflow(),
  roles: { plan: [steps("a", "b"), steps("c")] },
  tasks: { 2: { implement: { reply: { outcome: "blocked", summary: "No." } } } },
  answers: { approval: "approve", strategy: "worktree" },
});
console.log(status, ...Object.keys(files));
