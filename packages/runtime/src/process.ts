// What host adapters and the command line share with the runner: child processes, and text that is safe to print.

export { plainText } from "@plangate/core/internal";
export { identifyProcess, isAlive, type ProcessIdentity } from "./process/identity.ts";
export { readProcesses } from "./process/process-table.ts";
export { type CommandOptions, type CommandResult, runCommand } from "./process/run-command.ts";
export { findFamily, stopFamily, stopProcessTree } from "./process/stop-process-tree.ts";
export { type ProcessTracker, processTracker } from "./store/process-tracker.ts";
