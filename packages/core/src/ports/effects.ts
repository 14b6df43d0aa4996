import type { Repository } from "./repository.ts";
import type { QueueStore } from "../queue/queue-store.ts";
import type { Workers } from "./workers.ts";
import type { PipelineReading } from "../queue/pipeline/pipeline.ts";

/** Everything that a workflow can have done in the world. Inputs and results are plain JSON. */
export interface Operations extends Repository, Workers, QueueStore {
  /** Looks at paths in the project's own folder, as it is now. Unless `skipText`, a file that is no text is an error. */
  look(input: { paths: string[]; skipText?: boolean }, signal: AbortSignal): Promise<Sight[]>;
  /** Reads `.pipeline/`. With no `context`, the sources that its cycle file names are read. */
  readPipeline(input: { context?: string[] | undefined }, signal: AbortSignal): Promise<PipelineReading>;
  sleep(input: { seconds: number }, signal: AbortSignal): Promise<null>;
}

/** A file's text (cut if it is very long, empty if it is skipped), the names in a folder, or null for nothing. */
export type Sight = string | string[] | null;

export type Operation = keyof Operations;
export type InputOf<Type extends Operation> = Parameters<Operations[Type]>[0];
export type ResultOf<Type extends Operation> = Awaited<ReturnType<Operations[Type]>>;

export type Effect = { [Type in Operation]: { id: number; type: Type; input: InputOf<Type> } }[Operation];

export function perform(operations: Operations, { type, input }: Effect, signal: AbortSignal): Promise<unknown> {
  const operation = operations[type] as (input: unknown, signal: AbortSignal) => Promise<unknown>;
  return operation.call(operations, input, signal);
}
