export { type CommandAdapterOptions, commandAdapter } from "./hosts/command-adapter.ts";
export { type PlanSource, readPlan } from "./plans/read-plan.ts";
export type { ResumeOptions, RunnerOptions, StartOptions } from "./run/options.ts";
export { previewRun } from "./run/preview-run.ts";
export { type Run, resumeRun, startRun } from "./run/run.ts";
export { type FinishOptions, finishSession } from "./sessions/finish-session.ts";
export type { ProjectOptions } from "./sessions/project.ts";
export {
  answer,
  cancelSession,
  type DecisionOptions,
  listSessions,
  readSession,
  type SessionOptions,
  type SessionSummary,
  setTaskStatus,
} from "./sessions/sessions.ts";
export { fileStore } from "./store/file-store.ts";
export { askInTerminal, type TerminalOptions } from "./terminal/ask-in-terminal.ts";
