// How the conformance suites and tests find and stop processes. It is outside the compatibility promise.

export { identifyProcess, isAlive, type ProcessIdentity } from "./process/identity.ts";
export { readProcesses } from "./process/process-table.ts";
export { findFamily, stopFamily, stopProcessTree } from "./process/stop-process-tree.ts";
