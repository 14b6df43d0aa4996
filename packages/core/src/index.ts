export { type ErrorCode, isPlangateError, PlangateError, type WorkerErrorCode } from "./errors.ts";
export type { AnalysisLedger } from "./execution/analysis-ledger.ts";
export { executePlan } from "./execution/execute-plan.ts";
export type { PlanPreview, RunPreview } from "./execution/preview.ts";
export type { CommandPurpose, CommandResult } from "./execution/repository.ts";
export type { Evidence, EvidenceDetail, TaskFlag } from "./execution/task-record.ts";
export { advanceTask } from "./execution/task-status.ts";
export { type Approval, type ApprovalOptions, approvePlan } from "./gates/approval.ts";
export { type ChoiceValue, type GateChoice, type GateRequest, gate } from "./gates/gate.ts";
export { type Decider, type Decision, decideGate, type Gate, type GateOption, openGate } from "./gates/gate-state.ts";
export type { Answer, Ask, Question, QuestionOption } from "./gates/question.ts";
export { readApproval } from "./gates/read-approval.ts";
export { checkPlan, type PlanCheck } from "./graph/check-plan.ts";
export { orderTasks, type TaskOrder } from "./graph/order-tasks.ts";
export type { TaskLinks } from "./graph/task-graph.ts";
export { contextSignature } from "./grouping/context-signature.ts";
export { groupTasks, type TaskGroups } from "./grouping/group-tasks.ts";
export { interview } from "./interview/interview.ts";
export type { Exchange, InterviewRequest, InterviewRound, ProjectFinding } from "./interview/interview-record.ts";
export { all } from "./kernel/group.ts";
export { type Job, stop } from "./kernel/job.ts";
export { definePhase, type Phase, type PhaseDefinition, type PhaseTools, type Transition } from "./kernel/phase.ts";
export type { Ending, Workflow } from "./kernel/workflow.ts";
export { type Language, loadLanguage } from "./messages/languages.ts";
export type { Message, Text } from "./messages/message.ts";
export type { Finding, Rule, Severity, Verdict } from "./plan/findings.ts";
export type { Approach, Command, OneOrMany, Plan, PlanInput, Task, TaskInput, TaskStatus } from "./plan/plan.ts";
export { definePlan } from "./plan/plan.ts";
export { proposePlan } from "./plan/revision.ts";
export type { StepCounts } from "./progress/progress-text.ts";
export type { TaskListChange, TaskListItem, TaskListUpdate, ToolCall } from "./progress/task-list.ts";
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
export { applyPlanOperations } from "./replan/apply-operations.ts";
export { diffPlans } from "./replan/diff-plans.ts";
export { type PlanOperation, PlanOperationSchema, type TaskFields } from "./replan/operation.ts";
export type { ReplanRequest, ReplanScope } from "./replan/replan.ts";
export type { RunEvent, RunEvents } from "./session/events.ts";
export { memoryStore } from "./session/memory-store.ts";
export { notify } from "./session/notice.ts";
export type { Change, Draft, RunOptions } from "./session/records.ts";
export type { SessionReport, SessionStatus, TaskReport } from "./session/report.ts";
export type { Session } from "./session/session.ts";
export type { Commit, Snapshot, Store, Tables } from "./session/store.ts";
export type { Settings, SettingsInput } from "./settings/settings.ts";
export type { Dimension, Verification, VerificationFinding } from "./verification/verification.ts";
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
} from "./workers/adapter.ts";
export { askWorker, requireReply } from "./workers/ask-worker.ts";
export { advanceWorker, type WorkerStatus } from "./workers/lifecycle.ts";
export type { Assignment } from "./workers/run-worker.ts";
export {
  type DegradedRecord,
  type ExecutionRole,
  judgeSeparation,
  type SeparationEvidence,
  type SeparationJudgement,
  type SeparationProblem,
  type SeparationWorker,
} from "./workers/separation.ts";
export type { WorkerRecord } from "./workers/worker-record.ts";
export { designWorkflow } from "./workflows/design/design-workflow.ts";
export { type ReviewTrend, reviewTrend } from "./workflows/design/review-trend.ts";
export type { VerificationContract } from "./workflows/milestones/contract.ts";
export { milestoneWorkflow } from "./workflows/milestones/milestone-workflow.ts";
export { queueWorkflow } from "./workflows/queue/queue-workflow.ts";
export { contextAdvisory } from "./workflows/steps/context-advisory.ts";
export { needsPlan, type PlanReason, type ProposedAction } from "./workflows/steps/needs-plan.ts";
export { stepWorkflow } from "./workflows/steps/step-workflow.ts";
export { taskWorkflow } from "./workflows/tasks/task-workflow.ts";
