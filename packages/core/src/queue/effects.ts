import { effectsOf } from "../kernel/job.ts";
import type { PipelineReading } from "./pipeline/pipeline.ts";
import type { QueueStore } from "./queue-store.ts";

export interface QueueOperations extends QueueStore {
  /** Reads `.pipeline/`. With no `context`, the sources that its cycle file names are read. */
  readPipeline(input: { context?: string[] | undefined }, signal: AbortSignal): Promise<PipelineReading>;
}

export const queueEffect = effectsOf<QueueOperations>();
