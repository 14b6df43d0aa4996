// Child processes, for the runner and for host adapters.
export { identifyProcess, isAlive, type ProcessIdentity } from "./process/identity.ts";
export { type ProcessTracker, processTracker } from "./process/process-tracker.ts";
export { type CommandOptions, type CommandResult, runCommand } from "./process/run-command.ts";
export { stopProcessTree } from "./process/stop-process-tree.ts";
