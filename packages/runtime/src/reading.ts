// Reading and showing a plan, for a program that must start fast: nothing here loads the runner.

export { readPlan } from "./plans/read-plan.ts";
export { fold, wrapText } from "./terminal/wrap.ts";
