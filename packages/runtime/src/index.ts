export { type FinishOptions, type FinishReport, finishSession } from "./commands/finish-session.ts";
export type { PullRequest } from "./commands/pull-request.ts";
export { type DiffOptions, readDiff } from "./commands/read-diff.ts";
export { followLogs, type LogOptions, readLogs } from "./commands/read-logs.ts";
export {
  answer,
  archiveSession,
  cancelSession,
  type DecisionOptions,
  listSessions,
  readSession,
  requestReplan,
  type SessionOptions,
  type SessionSummary,
  setTaskStatus,
  tellTask,
  undoTask,
} from "./commands/sessions.ts";
export { watchSession } from "./commands/watch-session.ts";
export { type CommandAdapterOptions, commandAdapter } from "./hosts/command-adapter.ts";
export { type AdapterDefinition, defineAdapter, type OpenWorker } from "./hosts/define-adapter.ts";
export { httpError } from "./hosts/host-failures.ts";
export { type Stoppable, spawnTracked } from "./hosts/spawn-tracked.ts";
export { mayWrite } from "./hosts/write-limits.ts";
export { type PlanSource, readPlan } from "./plans/read-plan.ts";
export type { Exec, ExecRequest, ExecResult } from "./process/run-through-exec.ts";
export type { LogChoice } from "./project/choose-logs.ts";
export type { ProjectOptions } from "./project/project.ts";
export type { DiffPart, SessionDiff } from "./project/session-diff.ts";
export type { ResumeOptions, RunnerOptions, StartOptions } from "./run/options.ts";
export { previewRun } from "./run/preview-run.ts";
export { generateTasks, type Run, resumeRun, startRun, verifyPlan } from "./run/run.ts";
export { fileStore } from "./store/file-store.ts";
export type { LogEntry } from "./store/log-entry.ts";
export { askInTerminal, type TerminalOptions } from "./terminal/ask-in-terminal.ts";
