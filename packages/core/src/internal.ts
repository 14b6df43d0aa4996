// What the sibling packages share. It is outside the compatibility promise.

export { jsonOf } from "./base/data.ts";
export { digest } from "./base/digest.ts";
export { documentEssence, isSameDocument } from "./base/document-essence.ts";
export { messageOf } from "./base/errors.ts";
export { limits, megabyte } from "./base/limits.ts";
export { globFault, isInsideProject, isWithin, matchesPath, nameOf, parentOf, pathsOverlap } from "./base/paths.ts";
export { plainText } from "./base/plain-text.ts";
export { Mask } from "./base/secrets/mask.ts";
export { requireSession, sessionId } from "./base/session-id.ts";
export { shellWord } from "./base/shell-word.ts";
export { shellWords } from "./base/shell-words.ts";
export { closest, quote } from "./base/suggest.ts";
export {
  type Addition,
  type Collector,
  mostTests,
  type Note,
  type Sources,
  shorten,
  tooManyTests,
} from "./evidence/collector.ts";
export { runsWholeSuite } from "./evidence/commands.ts";
export type { Manifest } from "./evidence/ecosystems/ecosystem.ts";
export { hookInstallers } from "./evidence/ecosystems/git-hooks.ts";
export { ecosystems, gathered } from "./evidence/ecosystems/index.ts";
export { pythonEnvironment } from "./evidence/ecosystems/python-environment.ts";
export { watchOutput } from "./evidence/expected-output.ts";
export { impossibleTasks } from "./evidence/impossible-tasks.ts";
export { judgeChanges } from "./evidence/judge-changes.ts";
export { junitReader } from "./evidence/junit.ts";
export { cannotStart, lackOf, passedNothing } from "./evidence/lacks.ts";
export { isLockfile, isManifest } from "./evidence/manifests.ts";
export { namedPaths } from "./evidence/named-paths.ts";
export { isProgramCode, isTestAsset, isToolCache } from "./evidence/patterns.ts";
export { describeResult, ranNoTest } from "./evidence/proof.ts";
export { passes, type RawResult, type RawRun, runAndCompare } from "./evidence/run-and-compare.ts";
export { approachOf, namedFiles } from "./evidence/scope.ts";
export { secretsInEnvironment, secretsInFile } from "./evidence/secret-values.ts";
export { executionRoles } from "./evidence/separation.ts";
export { surveyTests } from "./evidence/survey-tests.ts";
export type { TestResults } from "./evidence/test-results.ts";
export { adviceOn } from "./execution/checks/obstacles.ts";
export { overallSubject, rewordings, squashMessage, subjectOf } from "./execution/landing/commit-message.ts";
export { hooksOf } from "./execution/landing/make-commit.ts";
export { overrideTask, requireLeaves } from "./execution/override.ts";
export { remarking } from "./execution/tell.ts";
export { undoing } from "./execution/undo.ts";
export { contextOf } from "./formats/workflow-session/context-package.ts";
export { Overlay, RecordSet } from "./kernel/record-set.ts";
export { defineTable, need, type Reader, type Table } from "./kernel/records.ts";
export { viewSession } from "./kernel/session.ts";
export {
  headTable,
  type Owner,
  planTable,
  type RunSetup,
  runTable,
  type SessionRecord,
  sessionTable,
} from "./kernel/tables.ts";
export { unitOf } from "./kernel/workflow.ts";
export type { Unit } from "./messages/en/words.ts";
export { loadLanguage } from "./messages/languages.ts";
export { message, render } from "./messages/message.ts";
export { runs } from "./plan/graph/leaves.ts";
export { sortGraph } from "./plan/graph/order-tasks.ts";
export { buildGraph } from "./plan/graph/task-graph.ts";
export { planDigest } from "./plan/plan.ts";
export { taskStatuses } from "./plan/plan-schema.ts";
export { isFinished } from "./plan/task-status.ts";
export { carryOver } from "./planning/carry-over.ts";
export { brainstormTable, ContextPackage, inherit } from "./planning/context.ts";
export { adoptReading, coversReading, markedTable, type Reading, readOptionsOf } from "./planning/source.ts";
export { adoptTaskFileEdits, isTaskFile } from "./planning/task-file-edits.ts";
export { translateFindings } from "./planning/translate-findings.ts";
export { reportPath } from "./planning/verification/render-verification.ts";
export { dimensionNames } from "./planning/verification/verification.ts";
export type { HostNeeds } from "./ports/adapter.ts";
export type { FileEntry, Operations } from "./ports/effects.ts";
export { checkAppend, isSessionId, latestRecords } from "./ports/memory-store.ts";
export { questionKinds } from "./ports/question-kinds.ts";
export type * from "./ports/repository.ts";
export { CommandPurposeSchema, HookFailure, Project } from "./ports/repository.ts";
export type { Closed, Spawn, Workers } from "./ports/workers.ts";
export { decisionKeys } from "./queue/pipeline/decisions.ts";
export { editEntry, type QueueStore, queuePath } from "./queue/queue-store.ts";
export { changeRows, queueRows } from "./queue/render-queue.ts";
export {
  cancellation,
  createSession,
  decide,
  extending,
  labelling,
  requesting,
  sessionTaken,
} from "./runner/commands.ts";
export { Driver } from "./runner/driver/driver.ts";
export { forecast } from "./runner/forecast.ts";
export { checkAfter, History, isClosed } from "./runner/history.ts";
export { Ledger } from "./runner/ledger.ts";
export { changesBetween, checkpointsTable, taskListTable } from "./runner/progress/task-list.ts";
export { pullRequestBody } from "./runner/pull-request-body.ts";
export { freshNotices, reportSession } from "./runner/report.ts";
export { checksOf, unallowedChecks } from "./session/checks.ts";
export { documentTable, keepDocument, type PlanDocument } from "./session/document.ts";
export { questionTable } from "./session/gate.ts";
export { amended, distinctCommands, isWriter, sessionLeaves } from "./session/leaves.ts";
export { answerGate, openGates } from "./session/open-gates.ts";
export { archiveTable, landingTable, projectTable } from "./session/project.ts";
export { optionTyped } from "./session/read-approval.ts";
export type { Request } from "./session/requests.ts";
export { approvalTable } from "./session/revision.ts";
export { type Remark, wasFinished } from "./session/steering.ts";
export { taskTable } from "./session/task-record.ts";
export { hasEnded, reportTasks } from "./session/task-report.ts";
export { interruptWorker, isOpen, workerTable } from "./session/worker-record.ts";
export { mergeSettings, type ResolvedSettings, resolveSettings } from "./settings/resolve-settings.ts";
export { builtInRoles, reviewerRoles } from "./settings/roles.ts";
export { SettingsSchema } from "./settings/settings.ts";
export { preferencesFile } from "./settings/settings-files.ts";
export { type SettingsLayer, settingsFromFile } from "./settings/settings-layer.ts";
export { withReplyFormat } from "./workers/brief.ts";
export { documentWorkflow } from "./workflows/document/document-workflow.ts";
export { importedWorkflow } from "./workflows/imported/imported-workflow.ts";
export { type BuiltInOperations, builtInWorkflow, findWorkflow } from "./workflows/index.ts";
