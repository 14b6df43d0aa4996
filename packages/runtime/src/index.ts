export { type PlanSource, readPlan } from "./plans/read-plan.ts";
