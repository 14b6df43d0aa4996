export { type ErrorCode, isPlangateError, PlangateError, type WorkerErrorCode } from "./errors.ts";
export type { Answer, Ask, Question, QuestionOption } from "./gates/question.ts";
export type { Finding, Rule, Severity, Verdict } from "./plan/findings.ts";
export type { Approach, Command, Plan, Task, TaskStatus } from "./plan/plan.ts";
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
