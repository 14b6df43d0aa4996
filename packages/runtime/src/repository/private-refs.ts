import { rm } from "node:fs/promises";
import { join } from "node:path";
import type { Context } from "./context.ts";

/**
 * Sets a ref that only this runner writes. So a lock on it that outlasts git's wait was left by a killed git, and is
 * ours to remove.
 */
export async function setPrivateRef({ git, commonDirectory }: Context, ref: string, commit: string): Promise<void> {
  const args = ["update-ref", ref, commit];
  if ((await git.attempt(args, { config: { "core.filesRefLockTimeout": "1000" } })).ok) return;
  await rm(join(commonDirectory, `${ref}.lock`), { force: true });
  await git(args);
}
