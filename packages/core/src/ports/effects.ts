import type { Repository } from "./repository.ts";
import type { Workers } from "./workers.ts";

/** What every runner can do for a workflow. A feature may declare more. Inputs and results are plain JSON. */
export interface Operations extends Repository, Workers {
  /** Looks at paths in the project's own folder, as it is now. Unless `skipText`, a file that is no text is an error. */
  look(input: { paths: string[]; skipText?: boolean }, signal: AbortSignal): Promise<FileEntry[]>;
  sleep(input: { seconds: number }, signal: AbortSignal): Promise<null>;
}

/** A file's text (cut if it is very long, empty if it is skipped), the names in a folder, or null for nothing. */
export type FileEntry = string | string[] | null;

export interface Effect {
  id: number;
  /** The name of an operation. */
  type: string;
  input: unknown;
}

export function perform(operations: object, { type, input }: Effect, signal: AbortSignal): Promise<unknown> {
  return (
    (operations as Record<string, Operation>)[type]?.(input, signal) ??
    Promise.reject(new Error(`No port has the operation "${type}".`))
  );
}

type Operation = (input: unknown, signal: AbortSignal) => Promise<unknown>;
