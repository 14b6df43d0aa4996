// What the host adapters share. It is outside the compatibility promise.

export { type Environment, withoutGitRedirection } from "./git/git.ts";
export { defineAdapter, type OpenWorker } from "./hosts/define-adapter.ts";
export { askGateQuestions, type ShownQuestion } from "./hosts/gate-questions.ts";
export { HostFailure, hostFailures, httpError, longestPauseMs, notInTurn } from "./hosts/host-failures.ts";
export { javaOptions, prepareGradleHome } from "./hosts/java.ts";
export { heartbeatMs, oneLine } from "./hosts/one-line.ts";
export { packageCaches, preparePackageCaches } from "./hosts/package-caches.ts";
export * from "./hosts/programs.ts";
export { retryTimeIn, timeOfRetryAfter } from "./hosts/retry-time.ts";
export { spawnTracked } from "./hosts/spawn-tracked.ts";
export { answerWorkerQuestions, mayLeaveSandbox, noAnswer, WorkerQuestion } from "./hosts/worker-questions.ts";
export { mayWrite, refuseWrite } from "./hosts/write-limits.ts";
export { orAbort, within } from "./process/deadlines.ts";
export { outputTail } from "./process/output-tail.ts";
export { readMarkedProcesses } from "./process/process-table.ts";
export { stopChild, stopFamily, stopProcessTree } from "./process/stop-process-tree.ts";
export { startable } from "./process/windows.ts";
