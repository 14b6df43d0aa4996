export { type Client, connect, type SessionDecision } from "./client/client.ts";
export type { TemporalRun } from "./client/follow-run.ts";
export type { TemporalResumeOptions, TemporalRunOptions, TemporalStartOptions } from "./client/options.ts";
export type { ClusterOptions } from "./cluster.ts";
export { createCodec } from "./codec.ts";
export { bundleWorkflows } from "./machine/bundle-workflows.ts";
export { type Machine, type MachineOptions, startWorker } from "./machine/start-worker.ts";
