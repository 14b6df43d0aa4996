export { type ErrorCode, isPlangateError, PlangateError, type WorkerErrorCode } from "./errors.ts";
export type { Answer, Ask, Question, QuestionOption } from "./gates/question.ts";
export { checkPlan, type PlanCheck } from "./graph/check-plan.ts";
export { orderTasks, type TaskOrder } from "./graph/order-tasks.ts";
export type { TaskLinks } from "./graph/task-graph.ts";
export type { Finding, Rule, Severity, Verdict } from "./plan/findings.ts";
export type { Approach, Command, Plan, PlanInput, Task, TaskInput, TaskStatus } from "./plan/plan.ts";
export { definePlan } from "./plan/plan.ts";
export type { Commit, Snapshot, Store, Tables } from "./session/store.ts";
export type { Settings, SettingsInput } from "./settings/settings.ts";
export type {
  Activity,
  AgentAdapter,
  Capabilities,
  Usage,
  Worker,
  WorkerError,
  WorkerRequest,
  WorkerResult,
} from "./workers/adapter.ts";
export { advanceWorker, type WorkerStatus } from "./workers/lifecycle.ts";
export {
  type DegradedRecord,
  type ExecutionRole,
  judgeSeparation,
  type SeparationEvidence,
  type SeparationJudgement,
  type SeparationProblem,
  type SeparationWorker,
} from "./workers/separation.ts";
