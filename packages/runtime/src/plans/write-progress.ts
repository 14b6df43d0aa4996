import { stat } from "node:fs/promises";
import { resolve } from "node:path";
import { PlangateError } from "@plangate/core";
import type { ReadOptions, TaskProgress } from "@plangate/core/formats";
import { replaceUnchanged } from "../files/durable-files.ts";
import { readBytes } from "../files/read-files.ts";
import { readSessionFiles } from "./read-plan.ts";

const maxRounds = 100;

/**
 * Records completed and skipped tasks in another tool's plan as it is now, and changes no other byte. `path` is
 * absolute, as `readPlan` gives it. `written` are the tasks for which this call changed a file. `missed` are those that
 * are gone, have another title, or lie in a file that cannot be read. Throws `state-unwritable` if a write fails.
 */
export async function writeProgress(
  { path, tag, everyBox }: { path: string } & ReadOptions,
  tasks: readonly TaskProgress[],
): Promise<{ written: string[]; missed: string[] }> {
  const { markProgress, markSessionProgress } = await import("@plangate/core/formats");
  const isSession = (await stat(path).catch(() => undefined))?.isDirectory();
  const written = new Set<string>();
  for (let round = 0; round < maxRounds; round++) {
    const bytes = isSession ? undefined : await readBytes(path).catch(() => undefined);
    // Where nothing can be read, no task is found.
    const files = bytes ? { [path]: bytes } : await readSessionFiles(path);
    const { changes, missed } = bytes
      ? markProgress(bytes, path, tasks, { tag, everyBox })
      : markSessionProgress(files, tasks);
    let isCurrent = true;
    for (const change of changes) {
      isCurrent &&= await replaceUnchanged(resolve(path, change.file), files[change.file] as Uint8Array, change.bytes);
      if (isCurrent) for (const id of change.tasks) written.add(id);
    }
    if (isCurrent) return { written: [...written], missed };
  }
  const message = "Something keeps changing this plan, so progress was not written to it. Stop that, then run again.";
  throw new PlangateError("state-unwritable", message, { file: path });
}
