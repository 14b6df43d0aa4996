export { type ErrorCode, isPlangateError, PlangateError, type WorkerErrorCode } from "./base/errors.ts";
export { markdown } from "./base/markdown.ts";
export { anyCase, listOf } from "./base/schemas.ts";
export {
  type DegradedRecord,
  type ExecutionRole,
  judgeSeparation,
  type SeparationEvidence,
  type SeparationJudgement,
  type SeparationProblem,
  type SeparationWorker,
  type TaskRole,
} from "./evidence/separation.ts";
export type { TestCase } from "./evidence/test-results.ts";
export type { VerificationContract } from "./execution/contract.ts";
export { executePlan } from "./execution/execute-plan.ts";
export { diffBranch, readUserFile, runOnBranch } from "./execution/read-project.ts";
export { all } from "./kernel/group.ts";
export { type Job, stop } from "./kernel/job.ts";
export { definePhase, type Phase, type PhaseDefinition, type PhaseTools, type Transition } from "./kernel/phase.ts";
export type { Change, Draft } from "./kernel/records.ts";
export type { RunOptions } from "./kernel/run-options.ts";
export type { Session } from "./kernel/session.ts";
export type { Ending, Workflow } from "./kernel/workflow.ts";
export { type Language, loadLanguage } from "./messages/languages.ts";
export type { Message, Text } from "./messages/message.ts";
export { diffPlans } from "./plan/diff-plans.ts";
export type { Finding, Rule, Severity, Verdict } from "./plan/findings.ts";
export { checkPlan, type PlanCheck } from "./plan/graph/check-plan.ts";
export { orderTasks, type TaskOrder } from "./plan/graph/order-tasks.ts";
export type { TaskLinks } from "./plan/graph/task-graph.ts";
export type {
  Approach,
  Command,
  GoalOrPlan,
  OneOrMany,
  Plan,
  PlanInput,
  Task,
  TaskInput,
  TaskStatus,
} from "./plan/plan.ts";
export { definePlan } from "./plan/plan.ts";
export type { ReplanRequest, ReplanScope } from "./plan/replan-request.ts";
export { advanceTask } from "./plan/task-status.ts";
export { type Approval, type ApprovalOptions, allowances, approvePlan } from "./planning/approval.ts";
export { contextAdvisory } from "./planning/context-advisory.ts";
export { contextSignature, groupTasks, type TaskGroups } from "./planning/grouping/group-tasks.ts";
export { interview } from "./planning/interview/interview.ts";
export type {
  Exchange,
  InterviewRequest,
  InterviewRound,
  ProjectFinding,
} from "./planning/interview/interview-record.ts";
export { needsPlan, type PlanReason, type ProposedAction } from "./planning/needs-plan.ts";
export { askPlanner, type PlanRequest } from "./planning/planner.ts";
export type { PlanPreview } from "./planning/preview.ts";
export { plannedTask } from "./planning/proposal.ts";
export { applyPlanOperations } from "./planning/replan/apply-operations.ts";
export { scopeLimit } from "./planning/replan/list-scope.ts";
export { type PlanOperation, PlanOperationSchema, type TaskFields } from "./planning/replan/operation.ts";
export { replan } from "./planning/replan/replan-phase.ts";
export type { Dimension, Verification, VerificationFinding } from "./planning/verification/verification.ts";
export { runVerification } from "./planning/verification/verify-plan.ts";
export type {
  Activity,
  AgentAdapter,
  Capabilities,
  Diagnosis,
  HostNeeds,
  Usage,
  Worker,
  WorkerError,
  WorkerRequest,
  WorkerResult,
} from "./ports/adapter.ts";
export { type Decider, type Decision, decideGate, type Gate, type GateOption, openGate } from "./ports/gate-state.ts";
export { latestRecords, mayAppend, memoryStore } from "./ports/memory-store.ts";
export type { Answer, Ask, Intent, Question, QuestionKind, QuestionOption } from "./ports/question.ts";
export type { ChangedFile, CommandPurpose, CommandResult, Diff } from "./ports/repository.ts";
export type { Commit, Snapshot, Store, Tables } from "./ports/store.ts";
export type { TaskListChange, TaskListItem, TaskListUpdate, ToolCall } from "./ports/task-list.ts";
export type { TestList, TestSummary } from "./ports/test-summary.ts";
export { advanceWorker, type WorkerStatus } from "./ports/worker-status.ts";
export { applyQueueOperation, type QueueEdit } from "./queue/apply-operation.ts";
export { checkQueue } from "./queue/check-queue.ts";
export { diffQueues, type QueueChange } from "./queue/diff-queues.ts";
export { endFeature, type NextFeature, nextFeature, startFeature } from "./queue/next-feature.ts";
export type { QueueOperation } from "./queue/operation.ts";
export {
  appendFeatures,
  type Feature,
  type FeatureStatus,
  type NewFeature,
  type Queue,
  type QueueDefaults,
  queueRevision,
} from "./queue/queue.ts";
export { queueGraph, queueTable } from "./queue/render-queue.ts";
export type { RunEvent, RunEvents } from "./runner/events.ts";
export type { RunPreview } from "./runner/forecast.ts";
export type { SessionEvent, WatchOptions } from "./runner/history.ts";
export type { StepCounts } from "./runner/progress/progress-text.ts";
export type { SessionReport, SessionStatus, StopCode } from "./runner/report.ts";
export type { AnalysisLedger } from "./session/analysis-ledger.ts";
export type { Check } from "./session/checks.ts";
export { type ChoiceValue, type GateChoice, type GateRequest, gate } from "./session/gate.ts";
export type { LandedCommit } from "./session/landed-commits.ts";
export { defineNotes, type Notes } from "./session/notes.ts";
export { notify } from "./session/notice.ts";
export { readApproval } from "./session/read-approval.ts";
export type { Design } from "./session/replans.ts";
export { proposePlan } from "./session/revision.ts";
export { restorePlan, savePlan } from "./session/saved-plan.ts";
export type { Remark } from "./session/steering.ts";
export type { Evidence, EvidenceDetail, TaskFlag } from "./session/task-record.ts";
export { type TaskReport, tasksOf } from "./session/task-report.ts";
export type { WorkerRecord } from "./session/worker-record.ts";
export type { Settings, SettingsInput } from "./settings/settings.ts";
export { askWorker, requireReply } from "./workers/ask-worker.ts";
export type { Assignment } from "./workers/run-worker.ts";
export { designWorkflow } from "./workflows/design/design-workflow.ts";
export { type ReviewTrend, reviewTrend } from "./workflows/design/review-trend.ts";
export { milestoneWorkflow } from "./workflows/milestones/milestone-workflow.ts";
export { queueWorkflow } from "./workflows/queue/queue-workflow.ts";
export { stepWorkflow } from "./workflows/steps/step-workflow.ts";
export { taskWorkflow } from "./workflows/tasks/task-workflow.ts";
